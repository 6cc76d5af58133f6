package main

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// cursor is a position in a file, with the statement and the name that are there.
type cursor struct {
	*view
	pos  ast.Pos
	stmt ast.Stmt  // the last statement that starts at or before pos, or nil
	ref  check.Ref // the name at pos, if the tree has one there
}

func (f *file) cursorAt(pos ast.Pos) *cursor {
	c := &cursor{view: f.viewAt(pos), pos: pos}
	var enclosing *check.Unit
	for unit := range c.units() {
		if unit.Stmt.Pos() <= pos {
			enclosing = unit
		}
	}
	if enclosing == nil {
		return c
	}
	for _, statement := range enclosing.Statements {
		if statement.Stmt.Pos() > pos {
			break
		}
		c.stmt = statement.Stmt
		for _, ref := range statement.Refs {
			if touches(ref.Name.Span, pos) && !isMissing(ref.Name) {
				c.ref = ref
			}
		}
	}
	return c
}

// isMissing reports whether name is the placeholder that the parser gives a function whose name is not typed yet.
func isMissing(name *ast.Ident) bool { return name == nil || name.Name == "" }

// wordAt returns the span of the letters, digits and extra bytes around pos, which may be empty.
// A "%" can only start a word.
func (f *file) wordAt(pos ast.Pos, extra string) ast.Span {
	text := f.source.Text
	inside := func(i int) bool { return syntax.IsWordByte(text[i]) || strings.IndexByte(extra, text[i]) >= 0 }
	from, to := pos.Offset(), pos.Offset()
	if from < len(text) && text[from] == '%' {
		to++
	} else {
		for from > 0 && inside(from-1) {
			from--
		}
		if from > 0 && text[from-1] == '%' {
			from--
		}
	}
	for to < len(text) && inside(to) {
		to++
	}
	return ast.Span{From: posAt(from), To: posAt(to)}
}

// dottedWordAt returns the span of the modifier or directive whose dot is at pos.
func (f *file) dottedWordAt(pos ast.Pos) ast.Span {
	word := ast.Span{From: pos, To: pos + 1}
	for _, c := range []byte(f.source.Text[word.To.Offset():]) {
		if !syntax.IsWordByte(c) && c != ':' {
			break
		}
		word.To++
	}
	return word
}

// symbol returns what the name at the cursor stands for, or nil, and the name's span.
func (c *cursor) symbol() (*check.Symbol, ast.Span) {
	if c.ref.Name != nil {
		return c.ref.Resolved(), c.ref.Name.Span
	}
	word := c.wordAt(c.pos, "")
	if _, halfTyped := c.stmt.(*ast.Bad); !halfTyped || c.inCommentOrString() {
		return nil, word
	}
	return c.lookUp(word), word
}

// lookUp resolves a word of a half-typed statement, whose names are not in the tree. It returns nil if the word is
// empty, a modifier, or not declared.
func (v *view) lookUp(word ast.Span) *check.Symbol {
	if word.From == word.To || strings.HasSuffix(v.source.Text[:word.From.Offset()], ".") {
		return nil
	}
	return v.names().At(word.From).Lookup(v.textOf(word))
}

// textBefore returns the text from the start of the cursor's statement up to the cursor.
func (c *cursor) textBefore() string {
	from := ast.Pos(1)
	if c.stmt != nil {
		from = c.stmt.Pos()
	}
	return c.textOf(ast.Span{From: from, To: c.pos})
}

// commentOrStringSize is [syntax.CommentSize] for strings too, in which "//" starts no comment. A string that is not
// closed ends with its line.
func commentOrStringSize(text string) (size int, closed bool) {
	if !strings.HasPrefix(text, `"`) {
		return syntax.CommentSize(text)
	}
	if end := strings.IndexAny(text[1:], "\"\n"); end >= 0 {
		return end + 2, true
	}
	return len(text), false
}

// codeOnly returns text with white space in place of each comment and string, and reports whether it ends inside one.
func codeOnly(text string) (code string, endsInside bool) {
	var kept strings.Builder
	for text != "" {
		size, closed := commentOrStringSize(text)
		switch {
		case size == 0:
			size = 1
			kept.WriteByte(text[0])
		case strings.Contains(text[:size], "\n"):
			kept.WriteByte('\n')
			endsInside = !closed
		default:
			kept.WriteByte(' ')
			endsInside = !closed
		}
		text = text[size:]
	}
	return kept.String(), endsInside
}

func (c *cursor) inCommentOrString() bool {
	_, inside := codeOnly(c.textBefore())
	return inside
}

// scope returns the names that are visible at the cursor. In a half-typed statement it looks from the statement's
// start, because the cursor may be past the end of a function that has no closing brace yet.
func (c *cursor) scope() check.Place {
	if c.partialInstruction() != (partialInstruction{}) {
		return c.names().At(c.stmt.Pos())
	}
	return c.names().At(c.pos)
}
