package check

import (
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// A program can build a tree that no text stands for, such as one with a kernel named "my.kernel". Only the
// grammar says what a name or a literal is, so such a tree is found by printing it and parsing the text.
// Most statements are plainly as they were parsed, and are left out of that; see [checker.isPlain].

// reparse reports the statements of m that would not be read back as they are.
func (c *checker) reparse(m *ast.Module) {
	var suspects, heads []ast.Stmt // a head is a suspect without the statements of its body
	for _, stmt := range m.Stmts {
		stmt = unwrap(stmt)
		c.outermost = stmt
		if stmt == nil {
			c.errorf(codeMalformed, nil, "a statement is nil")
		} else if !c.isPlain(stmt) {
			suspects, heads = append(suspects, stmt), append(heads, c.headOf(stmt))
		}
	}
	if readBack(heads...) == "" {
		return
	}
	for i, stmt := range suspects {
		c.outermost = stmt
		c.malformed(stmt, heads[i], readBack(heads[i]))
	}
}

// headOf tries the body of a function or a section, and returns the rest of the statement.
func (c *checker) headOf(stmt ast.Stmt) ast.Stmt {
	switch stmt := stmt.(type) {
	case *ast.Function:
		head := *stmt
		head.Body = c.reparseBody(stmt.Body, func(body *ast.Block) ast.Stmt {
			return &ast.Function{Name: &ast.Ident{Name: "f"}, Body: body}
		})
		return &head
	case *ast.Section:
		head := *stmt
		head.Body = c.reparseBody(stmt.Body, func(body *ast.Block) ast.Stmt {
			return &ast.Section{Name: &ast.Ident{Name: ".s"}, Body: body}
		})
		return &head
	}
	return stmt
}

// reparseBody tries the statements of a body inside what within makes, and returns the body without them.
func (c *checker) reparseBody(body *ast.Block, within func(*ast.Block) ast.Stmt) *ast.Block {
	if body == nil {
		return nil
	}
	suspects := c.suspects(nil, body, 1)
	if len(suspects) > 0 && readBack(within(&ast.Block{Stmts: suspects})) != "" {
		for i, stmt := range suspects {
			c.malformed(stmt, stmt, readBack(within(&ast.Block{Stmts: suspects[i : i+1]})))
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
		case nil:
			c.errorf(codeMalformed, block, "a statement of this block is nil")
		case *ast.Block:
			if !c.hasPlainComments(stmt) || !c.arePlainComments(stmt.Head) || !c.arePlainComments(stmt.Tail) {
				list = append(list, emptied(stmt))
			}
			list = c.suspects(list, stmt, depth+1)
		case ast.Stmt:
			if !c.isPlain(stmt) {
				list = append(list, stmt)
			}
		}
	}
	return list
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

func (c *checker) malformed(stmt, shown ast.Stmt, fault string) {
	if fault == "" {
		return
	}
	const longest = 60
	text := printer.Line(shown)
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	c.errorf(codeMalformed, stmt, "%s does not parse back", phrase.Code(text)).note(nil, "%s", fault)
}
