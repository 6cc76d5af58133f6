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

// Inner is the layout within a statement, but not within a statement or parameter that it holds.
type Inner struct {
	Comments []Comment

	// Breaks is where the author wrapped the statement, as rising numbers of places. From 0, there is a place in
	// front of each operand (but a [Paired]), variable or target. Within an operand, there is one in front of
	// each element and of the closing bracket of a [Vector] or [List], and of each part of [Coords] but the first.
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

	// Anchor places a comment that is inside a statement: it is the number of words and punctuation
	// marks before it. Those of the statements and parameters that the statement holds do not count.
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
