package check

import (
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// A program can build a tree that no text stands for, such as one with a kernel named "my.kernel". Only the
// grammar says what a name or a literal is, so such a tree is found by printing it and parsing the text.
// Most statements are plainly as they were parsed, and are left out of that.

// reparse reports the statements of m that would not be read back as they are.
func (c *checker) reparse(m *ast.Module) {
	var heads []ast.Stmt
	for _, stmt := range m.Stmts {
		c.outermost = stmt
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Function:
			head := *stmt
			head.Body = c.reparseBody(stmt.Body, func(body *ast.Block) ast.Stmt {
				return &ast.Function{Name: &ast.Ident{Name: "f"}, Body: body}
			})
			heads = append(heads, &head)
		case *ast.Section:
			head := *stmt
			head.Body = c.reparseBody(stmt.Body, func(body *ast.Block) ast.Stmt {
				return &ast.Section{Name: &ast.Ident{Name: ".s"}, Body: body}
			})
			heads = append(heads, &head)
		case ast.Stmt:
			heads = append(heads, stmt)
		default:
			heads = append(heads, &ast.Pragma{Strings: []*ast.StringLit{{}}}) // keeps the indices of both lists alike
		}
	}
	if readBack(heads...) == "" {
		return
	}
	for i, head := range heads {
		c.outermost = m.Stmts[i]
		c.malformed(m.Stmts[i], readBack(head))
	}
}

// reparseBody tries the statements of a body inside what within makes, and returns the body without them.
func (c *checker) reparseBody(body *ast.Block, within func(*ast.Block) ast.Stmt) *ast.Block {
	if body == nil {
		return nil
	}
	suspects := c.suspects(nil, body, 1)
	if len(suspects) > 0 && readBack(within(&ast.Block{Stmts: suspects})) != "" {
		for i, stmt := range suspects {
			c.malformed(stmt, readBack(within(&ast.Block{Stmts: suspects[i : i+1]})))
		}
	}
	return emptied(body)
}

func emptied(block *ast.Block) *ast.Block {
	empty := *block
	empty.Stmts = nil
	return &empty
}

// suspects appends the statements of a block, and of those in it, that may have been built or changed.
func (c *checker) suspects(list []ast.Stmt, block *ast.Block, depth int) []ast.Stmt {
	if depth > ast.MaxDepth {
		c.errorf(codeTooLarge, block, "blocks nest more than %d deep", ast.MaxDepth)
		return list
	}
	for _, stmt := range block.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			if hasComments(stmt) || len(stmt.Head)+len(stmt.Tail) > 0 {
				list = append(list, emptied(stmt))
			}
			list = c.suspects(list, stmt, depth+1)
		case ast.Stmt:
			if hasComments(stmt) || !c.isPlain(stmt) {
				list = append(list, stmt)
			}
		}
	}
	return list
}

func hasComments(stmt ast.Stmt) bool {
	trivia := stmt.Base().Trivia
	return trivia != nil && len(trivia.Before)+len(trivia.Within().Comments)+len(trivia.After) > 0
}

// isPlain reports whether stmt is of a common, simple kind, and is made of tokens that the parser read.
// The check itself has seen to the rest of such a statement.
func (c *checker) isPlain(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		known := !c.lenient || stmt.Form() != isa.Untyped
		return known && (stmt.Guard == nil || c.isPlainName(stmt.Guard.Pred)) && all(stmt.Operands, c.isPlainOperand)
	case *ast.Label:
		return c.isPlainName(stmt.Name)
	case *ast.Loc:
		if stmt.Inlined == nil {
			return true
		}
		function, _ := stmt.Inlined.Function.(*ast.Ident)
		return c.isPlainName(function)
	case *ast.DataRows:
		return len(stmt.Values) > 0
	}
	return false
}

func (c *checker) isPlainOperand(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Address:
		return e != nil && c.isPlainName(e.Base) && (e.Offset == nil || c.isPlainLiteral(e.Offset))
	case *ast.Vector:
		return e != nil && len(e.Elems) > 0 && all(e.Elems, c.isPlainScalar)
	}
	return c.isPlainScalar(e)
}

func (c *checker) isPlainScalar(e ast.Expr) bool {
	if name, ok := e.(*ast.Ident); ok {
		return c.isPlainName(name)
	}
	return c.isPlainLiteral(e)
}

// isPlainName leaves out the names with a dot, which the parser reads only in debug data.
func (c *checker) isPlainName(name *ast.Ident) bool {
	return name != nil && c.wasRead(name.Span, name.Name) && strings.IndexByte(name.Name, '.') < 0 && name.Name != "_"
}

func (c *checker) isPlainLiteral(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.IntLit:
		return e != nil && c.wasRead(e.Span, e.Text)
	case *ast.FloatLit:
		return e != nil && c.wasRead(e.Span, e.Text)
	case *ast.Unary:
		return e != nil && e.Op == ast.Minus && c.isPlainLiteral(e.X)
	}
	return false
}

// wasRead reports whether the source has text at that span.
func (c *checker) wasRead(span ast.Span, text string) bool {
	return c.source != nil && 0 < span.From && span.From < span.To && span.To.Offset() <= len(c.source.Text) &&
		c.source.Text[span.From.Offset():span.To.Offset()] == text
}

// readBack prints statements of module scope and parses the text. It says what went wrong, if anything did.
func readBack(stmts ...ast.Stmt) (fault string) {
	built := &ast.Module{Stmts: stmts}
	var text strings.Builder
	if err := printer.Fprint(&text, built); err != nil {
		return err.Error()
	}
	parsed, err := parser.ParseDirectives(text.String(), parser.Lenient(), parser.MaxErrors(1))
	if d, failed := errors.AsType[*diag.Diagnostic](err); failed {
		return d.Message
	}
	if err != nil || !ast.Equal(built, &ast.Module{Stmts: parsed}) {
		return "it is read as something else, since a name, a literal or a comment is not one token of its kind"
	}
	return ""
}

func (c *checker) malformed(stmt ast.Stmt, fault string) {
	if fault == "" {
		return
	}
	const longest = 60
	text := printer.Line(stmt)
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	c.errorf(codeMalformed, stmt, "%s does not parse back", phrase.Code(text)).note(nil, "%s", fault)
}
