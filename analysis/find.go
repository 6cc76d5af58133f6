package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// FindKernel returns the kernel that name picks out. The name is the first of these that fits any kernel:
//
//   - its symbol: _ZN2nn5scaleIfEEvPT_
//   - its demangled name, spaces aside: void nn::scale<float>(float*)
//   - that name, less more and more of it: nn::scale<float>, nn::scale, scale
//   - any part of the symbol or of the demangled name
//
// So the empty name finds the only kernel of a module. If no kernel fits, or several do, the error is a
// [*FindError].
func (p *Program) FindKernel(name string) (*ast.Function, error) {
	return find(name, "kernel", kernelsOf(slices.Collect(p.Functions())))
}

// FindFunction is like [Program.FindKernel], but also finds a function. Where a name fits both equally well,
// the kernel wins.
func (p *Program) FindFunction(name string) (*ast.Function, error) {
	return find(name, "function", slices.Collect(p.Functions()))
}

func kernelsOf(functions []*ast.Function) []*ast.Function {
	return slices.DeleteFunc(slices.Clone(functions), func(fn *ast.Function) bool { return !fn.Kernel })
}

func find(name, noun string, among []*ast.Function) (*ast.Function, error) {
	if i := slices.IndexFunc(among, func(fn *ast.Function) bool { return fn.Name.Name == name }); i >= 0 {
		return among[i], nil
	}
	var best []*ast.Function
	bestFit := fitPart
	for _, fn := range among {
		switch f := fitOf(withoutSpaces(name), fn.Name.Name); {
		case f > bestFit:
			best, bestFit = append(best[:0], fn), f
		case f == bestFit:
			best = append(best, fn)
		}
	}
	if kernels := kernelsOf(best); len(kernels) > 0 {
		best = kernels
	}
	switch len(best) {
	case 0:
		return nil, &FindError{Name: name, Candidates: among, noun: noun}
	case 1:
		return best[0], nil
	}
	return nil, &FindError{Name: name, Ambiguous: true, Candidates: best, noun: noun}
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
	if name == whole {
		return fitWhole
	}
	if name == withoutSpaces(demangleWith(symbol, demangle.NoParams)) {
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

func withoutSpaces(s string) string { return strings.ReplaceAll(s, " ", "") }

// FindError says that a name fits no kernel or function, or several.
type FindError struct {
	Name       string
	Ambiguous  bool
	Candidates []*ast.Function // those that fit if Ambiguous, and otherwise all that there are

	noun string
}

// listedCandidates bounds the message for a module with very many kernels.
const listedCandidates = 100

// Error says what went wrong, and lists the candidates on the lines that follow.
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
	for _, fn := range e.Candidates[:min(len(e.Candidates), listedCandidates)] {
		text.WriteString("\n  " + escape.Text(fn.Name.Name))
		if demangled := Demangle(fn.Name.Name); demangled != fn.Name.Name {
			text.WriteString("\n      " + escape.Text(demangled))
		}
	}
	if more := len(e.Candidates) - listedCandidates; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return text.String()
}
