package isa

import (
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Directive is a word of PTX outside its instructions: a directive, a state space, an attribute, a flag of a
// parameter, or what the string of a pragma starts with.
type Directive struct {
	Name         string // with its dot, if it has one
	Summary      string
	Requirements []Requirement

	// Where it may stand. It is 0 for one that the grammar alone puts in its place.
	Places  Place
	Ignored Place // where ptxas takes it with a warning, and does nothing

	Values []Range  // that its numbers may have; any if there are none
	Words  []string // that its strings may be, in lower case; any if there are none

	Needs, Excludes []string // other directives of the same function
	Rank            int      // among those of a .func, which must not fall

	// Of a pragma.
	Takes        Argument
	Once         bool // a body may not repeat it
	Subject      Subject
	StaticShared bool // a kernel that has it cannot use dynamic shared memory
	Tolerated    bool // toolkits from before its version take it too
}

// Place is a set of places for a [Directive].
type Place uint16

// The places.
const (
	OnKernel    Place = 1 << iota // between the parameters and the body, or in an attribute
	OnFunction                    // likewise, of a .func
	OnPrototype                   // likewise, of a .func without a body or of a .callprototype
	OnParameter                   // of a kernel
	OnVariable
	InModule
	InKernel // in its body
	InFunction
)

// String returns the places in words, as "kernels, function bodies".
func (p Place) String() string { return strings.Join(spec.Place(p).Names(), ", ") }

// Argument is what follows the name of a pragma. The empty Argument is any text.
type Argument string

// The arguments.
const (
	ArgumentNothing Argument = "nothing"
	ArgumentNumber  Argument = "a number"
	ArgumentList    Argument = "a list" // one or two numbers, or "all"
	ArgumentRanges  Argument = "ranges" // as in "4-8,10"
)

// Subject is the statement that a pragma speaks of, where that is not its whole block, function or module.
type Subject string

// The subjects.
const (
	NextInstruction Subject = "the next instruction"
	NextCall        Subject = "the next call"
)

// Directives yields all that the grammar knows but the pragmas, in the grammar's order.
func Directives() iter.Seq[Directive] { return allOf(directives[:]) }

// Pragmas yields the pragmas that the grammar knows.
func Pragmas() iter.Seq[Directive] { return allOf(pragmas[:]) }

// TargetOptions yields what .target may list besides architectures, such as "debug".
func TargetOptions() iter.Seq[Directive] { return allOf(targetOptions[:]) }

// LookupDirective returns the directive with that name.
func LookupDirective(name string) (Directive, bool) {
	for i := range directives {
		if directives[i].Name == name {
			return directiveOf(&directives[i]), true
		}
	}
	return Directive{}, false
}

// LookupPragma returns the pragma that a string such as "frequency 32" starts with, and the rest of the string.
func LookupPragma(text string) (pragma Directive, argument string, ok bool) {
	for i := range pragmas {
		rest, found := strings.CutPrefix(text, pragmas[i].Name)
		if found && (rest == "" || strings.ContainsAny(rest[:1], " \t") && Argument(pragmas[i].Takes) != ArgumentNothing) {
			return directiveOf(&pragmas[i]), strings.TrimLeft(rest, " \t"), true
		}
	}
	return Directive{}, "", false
}

func allOf(table []spec.Directive) iter.Seq[Directive] {
	return func(yield func(Directive) bool) {
		for i := range table {
			if !yield(directiveOf(&table[i])) {
				return
			}
		}
	}
}

func directiveOf(d *spec.Directive) Directive {
	directive := Directive{
		Name: d.Name, Summary: d.Summary, Places: Place(d.Places), Ignored: Place(d.Ignored),
		Values: rangesOf(d.Values), Words: slices.Clone(d.Words),
		Needs: slices.Clone(d.Needs), Excludes: slices.Clone(d.Excludes), Rank: d.Rank,
		Takes: Argument(d.Takes), Once: d.Once, Subject: Subject(d.Subject),
		StaticShared: d.StaticShared, Tolerated: d.Tolerated,
	}
	for i := range d.Gates {
		directive.Requirements = append(directive.Requirements, requirement(&d.Gates[i], ""))
	}
	return directive
}
