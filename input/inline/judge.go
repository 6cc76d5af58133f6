package inline

import (
	"errors"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// judgeStatement returns the faults of a statement. Its conditionals may depend on each other in ways that
// only the compiler knows, so a fault counts only if every reading that holds its place has it.
func (c *checker) judgeStatement(readings []reading) (diag.List, outcome) {
	var all diag.List
	var judged []reading
	result, times := generated, map[fault]int{}
	for _, r := range readings {
		found, outcome := c.judgeReading(r)
		if outcome != checked {
			result = outcome
			continue
		}
		judged = append(judged, r)
		for _, d := range found {
			if times[faultOf(d)]++; times[faultOf(d)] == 1 {
				all = append(all, d)
			}
		}
	}
	if len(judged) == 0 {
		return nil, result
	}
	return slices.DeleteFunc(all, func(d *diag.Diagnostic) bool {
		holders := 0
		for _, r := range judged {
			if r.holds(d.Span.From) {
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

func (r reading) holds(at ast.Pos) bool {
	next, _ := slices.BinarySearchFunc(r.tokens, at.Offset(), func(t token, offset int) int { return int(t.from) - offset })
	return next > 0 && at.Offset() < int(r.tokens[next-1].to)
}

func (c *checker) judgeReading(r reading) (diag.List, outcome) {
	s, result := c.statement(r)
	if result != checked {
		return nil, result
	}
	e := expand(s)
	switch {
	case e.pasted:
		return nil, generated
	case len(e.text) == 0:
		return nil, checked
	}
	if !meantAsPTX(string(e.text), r.onDevice) && !parses(wrap(e, inFunction).module) {
		return nil, foreign
	}
	return append(c.judgeExpansion(e), e.faults...), checked
}

func parses(module string) bool {
	return parser.StreamString("", module, parser.MaxErrors(1)).Err() == nil
}

// firstUntyped is the target from which nvcc keeps floats in .b32 and .b64 registers.
const firstUntyped = 100

func (c *checker) judgeExpansion(e *expansion) diag.List {
	found, module := c.judgeWrapping(wrap(e, inFunction))
	if len(found) == 0 {
		return nil
	}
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
	return found
}

func (c *checker) judgeWrapping(w *wrapping) (found diag.List, module *ast.Module) {
	module, all := c.diagnose(w)
	writes := w.writesToInputs(module)
	for _, d := range all {
		_, _, inside := w.within(d.Span)
		sameFault := func(write *diag.Diagnostic) bool { return write.Span.From == d.Span.From }
		if (inside || len(found) == 0) && !w.blamesUnknownOperand(d) && !slices.ContainsFunc(writes, sameFault) {
			found = append(found, w.toSource(d))
		}
	}
	for _, d := range writes {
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
		check.MaxErrors(c.maxErrors), check.OnWarning(warn), platform, check.Excerpt(c.mayBeDeclared, isUnknown),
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

// blamesUnknownOperand reports whether d is about an operand that is missing or that a macro gives.
// Nothing says whether that is a register or a constant.
func (w *wrapping) blamesUnknownOperand(d *diag.Diagnostic) bool {
	from, to, _ := w.within(d.Span)
	return slices.ContainsFunc(w.uses, func(u use) bool { return u.operand == len(w.operands) && from < u.to && u.from < to })
}
