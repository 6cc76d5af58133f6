package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file is about a lenient check of a module whose .version is newer than the grammar. The parser warns of the version,
// and of the instructions and directives that it does not know. The checker warns of the other things that a release adds.

// errorUnlessNew reports an error that a later release may make legal, such as a value out of range. In a newer module
// it gives a warning instead, once for each message.
func (c *checker) errorUnlessNew(kind diag.Code, at ast.Node, format string, args ...any) report {
	if c.newer {
		return c.warnUnchecked(at, fmt.Sprintf(format, args...))
	}
	return c.errorf(kind, at, format, args...)
}

// warnUnchecked warns that something in a newer module could not be checked, once for each message.
func (c *checker) warnUnchecked(at ast.Node, message string) report {
	c.required.noteUnknown()
	c.uncheckedCount++
	if c.onWarning == nil || !c.firstTime(message) {
		return report{}
	}
	return c.warnf(code.TooNew, at, "%s (the file is PTX %s, and the grammar ends at %s)", message, c.version, isa.Newest())
}

// mayBeSpecial reports whether an undeclared name may be a special register that the grammar lacks. It cannot be one
// if the instruction writes it, or if it only goes beyond the end of a declared "%r<N>".
func (c *checker) mayBeSpecial(at ast.Node, name string) bool {
	in, _ := c.stmt.(*ast.Instruction)
	prefix, _, numbered := resolve.SplitNumber(name)
	if !c.newer || in == nil || !strings.HasPrefix(name, "%") || numbered && c.Family(prefix) != nil {
		return false
	}
	for i, operand := range in.Operands {
		for node := range ast.Preorder(operand) {
			if node == at {
				return in.Entry().Role(i)&isa.RoleWritten == 0
			}
		}
	}
	return false
}

// mayHave reports whether an unknown "a" or "f" target may meet r. That is so if r lists only "a" and "f" targets,
// because a later release may add the new target to the list.
func (p *platform) mayHave(r isa.Requirement) bool {
	isPlain := func(t isa.Target) bool { return t.Suffix == 0 }
	return p.newerTarget && p.target.Suffix != 0 && len(r.Targets) > 0 && !r.Removed && !slices.ContainsFunc(r.Targets, isPlain)
}
