package main

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/token"
)

// cursor is a place in a file, with what stands there.
type cursor struct {
	*file
	pos  ast.Pos
	stmt ast.Stmt  // the innermost that starts at or before pos; nil above the first
	ref  check.Ref // of the name at pos, if the tree has one there
}

func (f *file) cursorAt(pos ast.Pos) *cursor {
	c := &cursor{file: f, pos: pos}
	var holder *check.Unit
	for unit := range f.names().Units() {
		if unit.Stmt.Pos() <= pos {
			holder = unit
		}
	}
	if holder == nil {
		return c
	}
	for _, statement := range holder.Statements {
		if statement.Stmt.Pos() > pos {
			break
		}
		c.stmt = statement.Stmt
		if pos > statement.Stmt.End() {
			continue
		}
		for _, ref := range statement.Refs {
			if touches(ref.Name.Span, pos) {
				c.ref = ref
			}
		}
	}
	return c
}

// touches counts the place just after a span as part of it, since a cursor is there when a word has been typed.
func touches(span ast.Span, pos ast.Pos) bool { return span.From <= pos && pos <= span.To }

// word returns the span of the letters, digits and extra bytes round the cursor. A "%" can only start it.
func (c *cursor) word(extra string) ast.Span {
	text := c.source.Text
	inside := func(i int) bool { return token.IsWordByte(text[i]) || strings.IndexByte(extra, text[i]) >= 0 }
	from, to := c.pos.Offset(), c.pos.Offset()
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
	return ast.Span{From: ast.Pos(from + 1), To: ast.Pos(to + 1)}
}

// symbol returns what the name at the cursor stands for, or nil, and the name's span.
func (c *cursor) symbol() (*check.Symbol, ast.Span) {
	if c.ref.Name != nil {
		return c.ref.Resolved(), c.ref.Name.Span
	}
	// A statement that is half typed has no names in the tree.
	span := c.word("")
	if _, bad := c.stmt.(*ast.Bad); !bad || c.inComment() || c.isModifier(span) {
		return nil, span
	}
	return c.names().At(span.From).Lookup(c.textOf(span)), span
}

func (f *file) isModifier(word ast.Span) bool {
	return strings.HasSuffix(f.source.Text[:word.From.Offset()], ".")
}

// sinceStatement returns the text from the start of the cursor's statement up to the cursor.
func (c *cursor) sinceStatement() string {
	from := ast.Pos(1)
	if c.stmt != nil {
		from = c.stmt.Pos()
	}
	return c.textOf(ast.Span{From: from, To: c.pos})
}

func (c *cursor) inComment() bool {
	text := c.sinceStatement()
	for {
		line, block := strings.Index(text, "//"), strings.Index(text, "/*")
		start, end := line, "\n"
		if block >= 0 && (line < 0 || block < line) {
			start, end = block, "*/"
		}
		if start < 0 {
			return false
		}
		_, rest, ends := strings.Cut(text[start+2:], end)
		if !ends {
			return true
		}
		text = rest
	}
}

// typed is the part of an instruction that stands before the cursor.
type typed struct {
	mnemonic   string
	inOperands bool // or in the guard
	operand    int  // how many commas stand between the mnemonic and the cursor, outside brackets
}

// typing returns what has been typed of the instruction at the cursor, which is nothing between statements.
func (c *cursor) typing() typed {
	text := c.sinceStatement()
	switch c.stmt.(type) {
	case *ast.Instruction:
		if c.pos >= c.stmt.End() {
			return typed{}
		}
	case *ast.Bad:
		// One that lacks its ";" ends with its line, unless that ends in a comma.
		gap := text[len(strings.TrimRight(text, " \t\n")):]
		if strings.Contains(text, ";") || strings.Contains(gap, "\n") && !strings.HasSuffix(strings.TrimSpace(text), ",") {
			return typed{}
		}
	default:
		return typed{}
	}
	if strings.HasPrefix(text, "@") {
		end := strings.IndexAny(text, " \t\n")
		if end < 0 {
			return typed{inOperands: true}
		}
		text = strings.TrimLeft(text[end:], " \t\n")
	}
	end := strings.IndexAny(text, " \t\n")
	if end < 0 {
		return typed{mnemonic: text}
	}
	return typed{mnemonic: text[:end], inOperands: true, operand: outerCommas(text[end:])}
}

func outerCommas(text string) (commas int) {
	depth := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			commas++
		}
	}
	return commas
}
