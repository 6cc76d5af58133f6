package isa

import (
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Directive describes a keyword of PTX that is not an instruction. It may be a directive, a state space, an attribute,
// a flag of a parameter, or the name of a pragma.
type Directive struct {
	Name         string // with its dot, if it has one
	Summary      string
	Requirements []Requirement

	// Places says where it may appear. It is 0 if the syntax alone decides that.
	Places  Place
	Ignored Place // where ptxas ignores it, with a warning

	Values []Range  // the numbers that it accepts, or nil for any
	Words  []string // the strings that it accepts, in lower case, or nil for any

	Needs, Excludes []string // other directives of the same function
	Rank            int      // the directives of a .func must be in ascending order of rank

	// The remaining fields apply only to pragmas.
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

// Subject is the statement that a pragma applies to. It is empty if the pragma applies to its block, function or module.
type Subject string

// The subjects.
const (
	NextInstruction Subject = "the next instruction"
	NextCall        Subject = "the next call"
)

// Directives yields the directives, state spaces, attributes and flags, in the grammar's order.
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
