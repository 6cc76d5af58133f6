package inline

import (
	"errors"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/parser"
)

// outcome is what became of a statement.
type outcome uint8

const (
	checked   outcome = iota
	generated         // skipped, because macros or the compiler build its text
	foreign           // skipped, because it is for another processor
)

// checkStatement returns the diagnostics of a statement. Some of its variants may never be compiled, since its #if
// conditions may depend on each other. So a diagnostic is kept only if it occurs in every variant that includes its
// position.
func (c *checker) checkStatement(s site, following []site) (diag.List, outcome) {
	c.scope.enter(s.context)
	expansions, result := c.expandVariants(s, following)
	if result != checked {
		c.scope.depth++ // its text is unknown, so it may have opened a block
		return nil, result
	}

	var distinct diag.List
	occurrences := map[faultKey]int{}
	for _, e := range expansions {
		for _, d := range append(c.checkExpansion(e), e.faults...) {
			if occurrences[keyOf(d)] == 0 {
				distinct = append(distinct, d)
			}
			occurrences[keyOf(d)]++
		}
	}
	c.scope.leave(expansions[0])
	return slices.DeleteFunc(distinct, func(d *diag.Diagnostic) bool {
		variants := 0
		for _, e := range expansions {
			if e.contains(d.Span.From) {
				variants++
			}
		}
		return occurrences[keyOf(d)] < variants
	}), checked
}

// expandVariants returns the expansions of those variants of a statement that are PTX. If there are none, the outcome
// says why.
func (c *checker) expandVariants(s site, following []site) (expansions []*expansion, result outcome) {
	continuesInstruction := c.pendingPieces > 0
	c.pendingPieces = max(0, c.pendingPieces-1)
	result = generated
	for _, v := range s.variants {
		e := c.expand(v)
		if e.generated {
			continue
		}
		if continuesInstruction {
			e.blankFirstPiece()
		}
		c.pendingPieces = max(c.pendingPieces, c.joinSplit(e, following))
		if e.isPTX() {
			expansions = append(expansions, e)
		} else {
			result = foreign
		}
	}
	if len(expansions) > 0 {
		result = checked
	}
	return expansions, result
}

// faultKey identifies the same diagnostic in different variants.
type faultKey struct {
	at   ast.Pos
	code diag.Code
}

func keyOf(d *diag.Diagnostic) faultKey { return faultKey{d.Span.From, d.Code} }

// contains reports whether a position lies in one of the tokens of v.
func (v variant) contains(at ast.Pos) bool {
	next, startsToken := slices.BinarySearchFunc(v.tokens, at.Offset(), func(t token, offset int) int { return int(t.from) - offset })
	return startsToken || next > 0 && at.Offset() < int(v.tokens[next-1].to)
}

// firstUntyped is the first target for which nvcc keeps floats in .b32 and .b64 registers.
const firstUntyped = 100

// checkExpansion returns the diagnostics for the PTX of one variant, with their positions in the source.
func (c *checker) checkExpansion(e *expansion) diag.List {
	if len(e.text) == 0 {
		return nil
	}
	w := wrap(e, inFunction)
	found, module := c.checkWrapper(w)
	if len(found) > 0 {
		// Some directives are valid only in a kernel, and clang also allows asm outside any function. So try those too.
		isValid := func(where placement) bool {
			there, _ := c.checkWrapper(wrap(e, where))
			return len(there) == 0
		}
		if !e.interpretsPercent() && (isValid(inKernel) || isValid(atModuleScope)) {
			return nil
		}
		if _, lowest, _ := check.Lowest(module); max(lowest.Number, c.target.Number) >= firstUntyped {
			found, _ = c.checkWrapper(wrap(e, withUntypedFloats))
		}
	}
	return append(found, c.unscopedNames(w, module)...)
}

// checkWrapper checks a wrapped expansion and its constraints. It returns the diagnostics, mapped to the source,
// and the parsed module.
func (c *checker) checkWrapper(w *wrapper) (found diag.List, module *ast.Module) {
	module, all := c.diagnose(w)
	// The width of an address has no bearing on which operands are read and written.
	isUnderstood := !slices.ContainsFunc(all, func(d *diag.Diagnostic) bool { return d.Code != code.Address || d.Severity == diag.Error })
	misused := c.wrongConstraints(w, module, isUnderstood && !w.split)
	isMisused := map[ast.Pos]bool{}
	for _, d := range misused {
		isMisused[d.Span.From] = true
	}
	for _, d := range all {
		// An error in the wrapper's own text is shown only if no error in the statement explains it.
		_, _, inside := w.offsetsOf(d.Span)
		if (inside || len(found) == 0) && !w.blamesUnknownOperand(d) && !isMisused[d.Span.From] {
			found = append(found, w.toSource(d))
		}
	}
	for _, d := range misused {
		found = append(found, w.toSource(d))
	}
	return found, module
}

// diagnose returns the tree of the wrapper, and its errors and warnings with their positions in the wrapper.
func (c *checker) diagnose(w *wrapper) (*ast.Module, diag.List) {
	var all diag.List
	warn := func(d *diag.Diagnostic) { all = append(all, d) }
	parseOptions := []parser.Option{parser.MaxErrors(c.maxErrors), parser.OnWarning(warn)}
	platform := check.AnyTarget()
	if c.target.Number > 0 && w.inclusion == thisTarget {
		platform = check.Target(c.target)
	}
	checkOptions := []check.Option{
		check.MaxErrors(c.maxErrors), check.OnWarning(warn), platform, check.Excerpt(c.mayBeDeclared, hasUnknownValue),
	}
	if c.lenient {
		parseOptions = append(parseOptions, parser.Lenient())
		checkOptions = append(checkOptions, check.Lenient())
	}
	module, err := parser.ParseString("", w.module, parseOptions...)
	err = check.Stream(module.Stream(), append(checkOptions, check.SyntaxErrors(err))...)
	errs, _ := errors.AsType[diag.List](err)
	all = append(all, errs...)
	all.Sort()
	return module, all
}

// blamesUnknownOperand reports whether d is about an operand that may be a register or a constant of any type.
func (w *wrapper) blamesUnknownOperand(d *diag.Diagnostic) bool {
	from, to, _ := w.offsetsOf(d.Span)
	return slices.ContainsFunc(w.uses, func(u use) bool { return w.isUnknown(u.operand) && from < u.to && u.from < to })
}
