package check

import (
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/reparse"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// A program can build a tree that no text could give, such as one with a kernel named "my.kernel". Only the grammar
// knows what a valid name or literal is, so the checker finds such a tree by printing it and parsing the text. That is
// slow, so it skips the statements that are unchanged since they were parsed; see [checker.isAsParsed].

// reparse reports the statements of m that would not parse to the same tree when printed.
func (c *checker) reparse(m *ast.Module) {
	var suspects, heads []ast.Stmt // a head is a suspect without the statements of its body
	for _, stmt := range m.Stmts {
		stmt = resolve.Unwrap(stmt)
		c.outermost = stmt
		if stmt == nil {
			c.errorf(code.Malformed, nil, "a statement is nil")
		} else if !c.isAsParsed(stmt) {
			suspects, heads = append(suspects, stmt), append(heads, c.reparseBody(stmt))
		}
	}
	if roundTripError(heads...) == "" {
		return
	}
	for i, stmt := range suspects {
		c.outermost = stmt
		c.reportMalformed(stmt, heads[i], roundTripError(heads[i]))
	}
}

// reparseBody reports the faulty statements in the body of a function or a section, and returns stmt without them.
func (c *checker) reparseBody(stmt ast.Stmt) ast.Stmt {
	head, body, wrap := reparse.Split(stmt)
	if body == nil {
		return head
	}
	suspects := c.appendSuspects(nil, body, 1)
	if len(suspects) > 0 && roundTripError(wrap(suspects...)) != "" {
		for _, stmt := range suspects {
			c.reportMalformed(stmt, stmt, roundTripError(wrap(stmt)))
		}
	}
	return head
}

// appendSuspects appends the statements of a block, and of those in it, that may have been built or changed.
func (c *checker) appendSuspects(list []ast.Stmt, block *ast.Block, depth int) []ast.Stmt {
	if depth > ast.MaxDepth {
		c.errorf(code.TooLarge, block, "blocks nest more than %d deep", ast.MaxDepth)
		return list
	}
	for _, stmt := range block.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case nil:
			c.errorf(code.Malformed, block, "a statement of this block is nil")
		case *ast.Block:
			if !c.hasParsedComments(stmt) || !c.areParsedComments(stmt.Head) || !c.areParsedComments(stmt.Tail) {
				list = append(list, reparse.Emptied(stmt))
			}
			list = c.appendSuspects(list, stmt, depth+1)
		case ast.Stmt:
			if !c.isAsParsed(stmt) {
				list = append(list, stmt)
			}
		}
	}
	return list
}

// roundTripError prints statements of module scope and parses the text. It returns what went wrong, or "".
func roundTripError(stmts ...ast.Stmt) (problem string) {
	err := reparse.Statements(stmts, parser.Lenient(), parser.MaxErrors(1))
	if d, failed := errors.AsType[*diag.Diagnostic](err); failed {
		return d.Message
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func (c *checker) reportMalformed(stmt, shown ast.Stmt, problem string) {
	if problem == "" {
		return
	}
	const longest = 60
	text := printer.Line(shown)
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	c.errorf(code.Malformed, stmt, "%s does not parse back", phrase.Code(text)).note(nil, "%s", problem)
}
