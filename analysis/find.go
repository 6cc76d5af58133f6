package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// FindKernels returns the kernels among a module's functions that name fits. The name is the first of these
// that fits any kernel:
//
//   - its symbol: _ZN2nn5scaleIfEEvPT_
//   - its number among the module's kernels: #3
//   - its demangled name or its [ShortName], spaces aside: void nn::scale<float>(float*)
//   - that name, less more and more of it: nn::scale<float>, nn::scale, scale
//   - any part of the symbol or of the demangled name
//
// So the empty name fits all. If none fits, the error is a [*FindError].
func FindKernels(functions []*ast.Function, name string) ([]*ast.Function, error) {
	return finder{kernelsOf(functions), "kernel"}.all(name)
}

// FindKernel returns the one kernel that name fits, by the rules of [FindKernels].
// If none fits, or several do, the error is a [*FindError].
func (p *Program) FindKernel(name string) (*ast.Function, error) {
	return finder{kernelsOf(slices.Collect(p.Functions())), "kernel"}.one(name)
}

// FindFunction is like [Program.FindKernel], but also finds a function. Where a name fits both equally well,
// the kernel wins. The numbers of functions follow those of the kernels.
func (p *Program) FindFunction(name string) (*ast.Function, error) {
	return finder{slices.Collect(p.Functions()), "function"}.one(name)
}

// kernelsOf returns the kernels that have a body.
func kernelsOf(functions []*ast.Function) []*ast.Function {
	return slices.DeleteFunc(slices.Clone(functions), func(fn *ast.Function) bool {
		return fn == nil || !fn.Kernel || fn.Name == nil || fn.Body == nil
	})
}

// Numbers gives a module's functions the numbers that a name such as "#3" stands for. The kernels come first,
// from 1, so that a kernel's number is the same in every list.
func Numbers(functions []*ast.Function) map[*ast.Function]int {
	numbers := make(map[*ast.Function]int, len(functions))
	for _, fn := range slices.Concat(kernelsOf(functions), functions) {
		if numbers[fn] == 0 {
			numbers[fn] = len(numbers) + 1
		}
	}
	return numbers
}

type finder struct {
	among []*ast.Function
	noun  string
}

func (f finder) one(name string) (*ast.Function, error) {
	found, err := f.all(name)
	switch {
	case err != nil:
		return nil, err
	case len(found) > 1:
		return nil, &FindError{Name: name, Ambiguous: true, Candidates: found, noun: f.noun, numbers: Numbers(f.among)}
	}
	return found[0], nil
}

func (f finder) all(name string) ([]*ast.Function, error) {
	found := f.best(name)
	if len(found) == 0 {
		return nil, &FindError{Name: name, Candidates: f.among, noun: f.noun, numbers: Numbers(f.among)}
	}
	if kernels := kernelsOf(found); len(kernels) > 0 {
		return kernels, nil
	}
	return found, nil
}

func (f finder) best(name string) (best []*ast.Function) {
	if name == "" {
		return f.among
	}
	if i := slices.IndexFunc(f.among, func(fn *ast.Function) bool { return fn.Name.Name == name }); i >= 0 {
		return f.among[i : i+1]
	}
	if digits, numbered := strings.CutPrefix(name, "#"); numbered {
		for fn, number := range Numbers(f.among) {
			if strconv.Itoa(number) == digits {
				return []*ast.Function{fn}
			}
		}
	}
	name, bestFit := withoutSpaces(name), fitPart
	for _, fn := range f.among {
		switch fit := fitOf(name, fn.Name.Name); {
		case fit > bestFit:
			best, bestFit = append(best[:0], fn), fit
		case fit == bestFit:
			best = append(best, fn)
		}
	}
	return best
}

// fit is how well a name fits a symbol. More is better.
type fit int

const (
	fitNone fit = iota
	fitPart
	fitUnqualified
	fitTemplate
	fitOverload
	fitWhole
)

func fitOf(name, symbol string) fit {
	whole := withoutSpaces(Demangle(symbol))
	switch {
	case name == whole:
		return fitWhole
	case !mayFit(name, whole) && strings.Contains(symbol, name):
		return fitPart
	case !mayFit(name, whole):
		return fitNone
	case name == withoutSpaces(demangleWith(symbol, demangle.NoParams)), name == withoutSpaces(ShortName(symbol)):
		return fitOverload
	}
	template := withoutSpaces(demangleWith(symbol, demangle.NoParams, demangle.NoTemplateParams))
	switch {
	case name == template:
		return fitTemplate
	case strings.HasSuffix(template, "::"+name):
		return fitUnqualified
	case strings.Contains(whole, name), strings.Contains(symbol, name):
		return fitPart
	}
	return fitNone
}

// mayFit spares most symbols a second demangling: every form of a name takes its first word from the whole.
func mayFit(name, whole string) bool {
	if end := strings.IndexAny(name, ":<("+ellipsis); end >= 0 {
		name = name[:end]
	}
	return strings.Contains(whole, name)
}

func withoutSpaces(s string) string { return strings.ReplaceAll(s, " ", "") }

// FindError says that a name fits no kernel or function, or several.
type FindError struct {
	Name       string
	Ambiguous  bool
	Candidates []*ast.Function // those that fit if Ambiguous, and otherwise all that there are

	noun    string
	numbers map[*ast.Function]int
}

// listedCandidates bounds the message for a module with very many kernels.
const listedCandidates = 100

// Error says what went wrong, and lists the candidates with their numbers on the lines that follow.
func (e *FindError) Error() string {
	var text strings.Builder
	noun, name := cmp.Or(e.noun, "kernel"), phrase.Code(escape.Text(e.Name))
	count := phrase.Count(len(e.Candidates), noun)
	switch {
	case len(e.Candidates) == 0:
		return "the module defines no " + noun
	case e.Name == "":
		fmt.Fprintf(&text, "the module has %s; name one:", count)
	case e.Ambiguous:
		fmt.Fprintf(&text, "%s fits %s; name one:", name, count)
	default:
		fmt.Fprintf(&text, "no %s fits %s; the module has:", noun, name)
	}
	listed := e.Candidates[:min(len(e.Candidates), listedCandidates)]
	symbols := make([]string, len(listed))
	for i, fn := range listed {
		symbols[i] = fn.Name.Name
	}
	for i, short := range DistinctNames(symbols) {
		fn, symbol := listed[i], symbols[i]
		if symbol != short && len(symbol)+len(short) <= shortNameLimit {
			short += "  " + symbol
		}
		fmt.Fprintf(&text, "\n  %-5s %s", "#"+strconv.Itoa(e.numbers[fn]), escape.Text(short))
	}
	if more := len(e.Candidates) - listedCandidates; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return text.String()
}
