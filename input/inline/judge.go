package inline

import (
	"errors"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// outcome is what became of a statement.
type outcome uint8

const (
	checked   outcome = iota
	generated         // skipped, because macros or the compiler build its text
	foreign           // skipped, because it is for another processor
)

// judgeStatement returns the faults of a statement. Its conditionals may depend on each other in ways that
// only the compiler knows, so a fault counts only if every reading that holds its place has it.
func (c *checker) judgeStatement(s site, following []site) (diag.List, outcome) {
	c.scope.enter(s.context)
	continues := c.pieces > 0
	c.pieces = max(0, c.pieces-1)

	var all diag.List
	var judged []*expansion
	result, times := generated, map[fault]int{}
	for _, r := range s.readings {
		e := c.expand(r)
		if e.generated {
			continue
		}
		if continues {
			e.blankFirstPiece()
		}
		c.pieces = max(c.pieces, c.joinSplit(e, following))
		if !e.isPTX() {
			result = foreign
			continue
		}
		judged = append(judged, e)
		for _, d := range append(c.judgeExpansion(e), e.faults...) {
			if times[faultOf(d)]++; times[faultOf(d)] == 1 {
				all = append(all, d)
			}
		}
	}
	if len(judged) == 0 {
		c.scope.depth++ // its text is unknown, so it may have opened a block
		return nil, result
	}
	c.scope.leave(judged[0])
	return slices.DeleteFunc(all, func(d *diag.Diagnostic) bool {
		holders := 0
		for _, e := range judged {
			if e.holds(d.Span.From) {
				holders++
			}
		}
		return times[faultOf(d)] < holders
	}), checked
}

// fault is what makes two diagnostics one.
type fault struct {
	at   ast.Pos
	code diag.Code
}

func faultOf(d *diag.Diagnostic) fault { return fault{d.Span.From, d.Code} }

// holds reports whether a position lies in one of the tokens of r.
func (r reading) holds(at ast.Pos) bool {
	next, startsToken := slices.BinarySearchFunc(r.tokens, at.Offset(), func(t token, offset int) int { return int(t.from) - offset })
	return startsToken || next > 0 && at.Offset() < int(r.tokens[next-1].to)
}

// firstUntyped is the target from which nvcc keeps floats in .b32 and .b64 registers.
const firstUntyped = 100

// judgeExpansion returns the faults in the PTX of a statement, at their places in the source.
func (c *checker) judgeExpansion(e *expansion) diag.List {
	if len(e.text) == 0 {
		return nil
	}
	w := wrap(e, inFunction)
	found, module := c.judgeWrapping(w)
	if len(found) > 0 {
		// A directive may be meant for a kernel or, with clang, stand outside any function.
		suits := func(where setting) bool {
			there, _ := c.judgeWrapping(wrap(e, where))
			return len(there) == 0
		}
		if !e.substitutes() && (suits(inKernel) || suits(atModuleScope)) {
			return nil
		}
		if _, lowest, _ := check.Lowest(module); max(lowest.Number, c.target.Number) >= firstUntyped {
			found, _ = c.judgeWrapping(wrap(e, withUntypedFloats))
		}
	}
	return append(found, c.unscopedNames(w, module)...)
}

func (c *checker) judgeWrapping(w *wrapping) (found diag.List, module *ast.Module) {
	module, all := c.diagnose(w)
	misused := c.wrongConstraints(w, module, len(all) == 0 && !w.split)
	isMisused := map[ast.Pos]bool{}
	for _, d := range misused {
		isMisused[d.Span.From] = true
	}
	for _, d := range all {
		_, _, inside := w.within(d.Span)
		if (inside || len(found) == 0) && !w.blamesUnknownOperand(d) && !isMisused[d.Span.From] {
			found = append(found, w.toSource(d))
		}
	}
	for _, d := range misused {
		found = append(found, w.toSource(d))
	}
	return found, module
}

// diagnose runs the parser and check.
func (c *checker) diagnose(w *wrapping) (*ast.Module, diag.List) {
	var all diag.List
	warn := func(d *diag.Diagnostic) { all = append(all, d) }
	parseOptions := []parser.Option{parser.MaxErrors(c.maxErrors), parser.OnWarning(warn)}
	platform := check.AnyTarget()
	if c.target.Number > 0 && w.reach == theTarget {
		platform = check.Target(c.target)
	}
	checkOptions := []check.Option{
		check.MaxErrors(c.maxErrors), check.OnWarning(warn), platform, check.Excerpt(c.mayBeDeclared, hasUnknownValue),
	}
	if c.lenient {
		parseOptions, checkOptions = append(parseOptions, parser.Lenient()), append(checkOptions, check.Lenient())
	}
	module, err := parser.ParseString("", w.module, parseOptions...)
	err = check.Stream(module.Stream(), append(checkOptions, check.SyntaxErrors(err))...)
	errs, _ := errors.AsType[diag.List](err)
	all = append(all, errs...)
	all.Sort()
	return module, all
}

// blamesUnknownOperand reports whether d is about an operand that may be a register or a constant of any type.
func (w *wrapping) blamesUnknownOperand(d *diag.Diagnostic) bool {
	from, to, _ := w.within(d.Span)
	return slices.ContainsFunc(w.uses, func(u use) bool { return w.isUnknown(u.operand) && from < u.to && u.from < to })
}
