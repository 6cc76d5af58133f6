package ast

import (
	"slices"
	"strings"
)

// Trivia is the layout and the comments that belong to a statement, and move with it.
type Trivia struct {
	BlankBefore bool      // an empty line stands directly above the statement
	BlankAtEnd  bool      // an empty line stands directly above the closing brace of a [Block]
	Before      []Comment // above the statement, or in front of it on its line
	After       []Comment // after it, starting on its last line
	Inner       *Inner    // nil in most statements, which keeps this struct small; see [Trivia.Within]
}

// Inner holds the comments and line breaks within a statement. Nested statements and parameters have their own.
type Inner struct {
	Comments []Comment

	// Breaks lists where the author wrapped the statement, in increasing order. The points where a line can break are
	// numbered from 0. There is one before each variable, each target, and each operand other than a [Paired]. Within
	// an operand, there is one before each element and before the closing bracket of a [Vector] or a [List], and one
	// before each part of [Coords] except the first.
	Breaks []int32
}

// HasBlankLine reports whether an empty line stands anywhere between the statement and the one above it.
// t may be nil.
func (t *Trivia) HasBlankLine() bool {
	return t != nil && (t.BlankBefore || slices.ContainsFunc(t.Before, func(c Comment) bool { return c.BlankBefore }))
}

// Within returns the comments and line breaks within the statement. t may be nil.
func (t *Trivia) Within() Inner {
	if t == nil || t.Inner == nil {
		return Inner{}
	}
	return *t.Inner
}

// SetWithin replaces the comments and line breaks within the statement.
func (t *Trivia) SetWithin(inner Inner) {
	t.Inner = nil
	if len(inner.Comments)+len(inner.Breaks) > 0 {
		t.Inner = new(inner)
	}
}

// Comment is a // comment, a /* */ comment, or a #line marker, which PTX skips like one.
type Comment struct {
	Span
	Text string // with its delimiters

	// Anchor gives the position of a comment that is inside a statement, as the number of tokens before it. The tokens
	// of nested statements and parameters do not count.
	Anchor      int32
	StartsLine  bool // it is inside a statement, and the first thing on its line
	EndsLine    bool // it is a /* */ comment, and the last thing on its line
	BlankBefore bool // an empty line stands directly above it
}

// AddComment puts a // comment on a line of its own above s, or several if text has several lines.
func (s *StmtBase) AddComment(text string) {
	trivia := s.trivia()
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		trivia.Before = append(trivia.Before, Comment{Text: "// " + line, BlankBefore: trivia.BlankBefore})
		trivia.BlankBefore = false
	}
}

func (s *StmtBase) trivia() *Trivia {
	if s.Trivia == nil {
		s.Trivia = new(Trivia)
	}
	return s.Trivia
}
