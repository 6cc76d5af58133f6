package check

import (
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/reparse"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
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
		stmt = resolve.Unwrap(stmt)
		c.outermost = stmt
		if stmt == nil {
			c.errorf(code.Malformed, nil, "a statement is nil")
		} else if !c.isPlain(stmt) {
			suspects, heads = append(suspects, stmt), append(heads, c.reparseBody(stmt))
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

// reparseBody reports the faulty statements in the body of a function or a section, and returns stmt without them.
func (c *checker) reparseBody(stmt ast.Stmt) ast.Stmt {
	head, body, wrap := reparse.Split(stmt)
	if body == nil {
		return head
	}
	suspects := c.suspects(nil, body, 1)
	if len(suspects) > 0 && readBack(wrap(suspects...)) != "" {
		for _, stmt := range suspects {
			c.malformed(stmt, stmt, readBack(wrap(stmt)))
		}
	}
	return head
}

// suspects appends the statements of a block, and of those in it, that may have been built or changed.
func (c *checker) suspects(list []ast.Stmt, block *ast.Block, depth int) []ast.Stmt {
	if depth > ast.MaxDepth {
		c.errorf(code.TooLarge, block, "blocks nest more than %d deep", ast.MaxDepth)
		return list
	}
	for _, stmt := range block.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case nil:
			c.errorf(code.Malformed, block, "a statement of this block is nil")
		case *ast.Block:
			if !c.hasPlainComments(stmt) || !c.arePlainComments(stmt.Head) || !c.arePlainComments(stmt.Tail) {
				list = append(list, reparse.Emptied(stmt))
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
	err := reparse.Statements(stmts, parser.Lenient(), parser.MaxErrors(1))
	if d, failed := errors.AsType[*diag.Diagnostic](err); failed {
		return d.Message
	}
	if err != nil {
		return err.Error()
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
	c.errorf(code.Malformed, stmt, "%s does not parse back", phrase.Code(text)).note(nil, "%s", fault)
}
