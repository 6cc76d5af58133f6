package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/internal/symbol"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// FindKernels returns the kernels among a module's functions that name matches. It tries these readings of the name in
// order, and stops at the first that matches any kernel:
//
//   - a symbol: _ZN2nn5scaleIfEEvPT_
//   - a kernel's number in the module: #3
//   - a demangled name or a [ShortName], ignoring spaces: void nn::scale<float>(float*)
//   - that name without parameters, template arguments or namespaces: nn::scale<float>, nn::scale, scale
//   - any part of a symbol or of a demangled name
//
// The empty name matches every kernel. If no kernel matches, the error is a [*FindError].
func FindKernels(functions []*ast.Function, name string) ([]*ast.Function, error) {
	return finder{kernelsOf(functions), "kernel"}.all(name)
}

// FindKernel returns the one kernel that name matches, by the rules of [FindKernels]. If none matches, or several do,
// the error is a [*FindError].
func (p *Program) FindKernel(name string) (*ast.Function, error) {
	return finder{kernelsOf(slices.Collect(p.Functions())), "kernel"}.one(name)
}

// FindFunction is like [Program.FindKernel], but also finds device functions. If a name matches a kernel and a device
// function equally well, it returns the kernel. Device functions are numbered after the kernels.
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

// finder looks up a name among some functions. Its noun says what they are, for errors.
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
	for _, i := range symbol.BestMatches(symbolsOf(f.among), name) {
		best = append(best, f.among[i])
	}
	return best
}

func symbolsOf(functions []*ast.Function) []string {
	symbols := make([]string, len(functions))
	for i, fn := range functions {
		symbols[i] = fn.Name.Name
	}
	return symbols
}

// FindError reports that a name matches no kernel or function, or more than one.
type FindError struct {
	Name       string
	Ambiguous  bool
	Candidates []*ast.Function // the matches if Ambiguous is set, and otherwise all that were searched

	noun    string
	numbers map[*ast.Function]int
}

// listedCandidates bounds the message for a module with very many kernels.
const listedCandidates = 100

// Error says what went wrong, and lists the candidates with their numbers on the lines that follow.
func (e *FindError) Error() string {
	var text strings.Builder
	noun := cmp.Or(e.noun, "kernel")
	name := phrase.Code(phrase.Escape(e.Name))
	count := phrase.Count(len(e.Candidates), noun)
	switch {
	case len(e.Candidates) == 0:
		return "the module defines no " + noun
	case e.Name == "":
		fmt.Fprintf(&text, "the module has %s; name one:", count)
	case e.Ambiguous:
		fmt.Fprintf(&text, "%s matches %s; name one:", name, count)
	default:
		fmt.Fprintf(&text, "no %s matches %s; the module has:", noun, name)
	}
	listed := e.Candidates[:min(len(e.Candidates), listedCandidates)]
	for i, short := range DistinctNames(symbolsOf(listed)) {
		fn := listed[i]
		if mangled := fn.Name.Name; mangled != short && len(mangled)+len(short) <= symbol.MaxShortName {
			short += "  " + mangled
		}
		fmt.Fprintf(&text, "\n  %-5s %s", "#"+strconv.Itoa(e.numbers[fn]), phrase.Escape(short))
	}
	if more := len(e.Candidates) - listedCandidates; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return text.String()
}
