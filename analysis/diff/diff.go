// Package diff finds what has changed between two PTX modules.
//
// It ignores comments, layout, debug data, the order of functions, of variables and of modifiers, how a constant
// is spelt, the names that a function declares, and the hashes and numbers in a compiler's private names.
// It ignores nothing else, so modules without a [Change] are the same program.
package diff

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Comparison is two modules, with their functions and variables paired. It never changes them, and may be used
// from many goroutines.
type Comparison struct {
	old, new *module
	only     map[*entity]bool // what is compared besides the headers, on either side; nil for all
}

// Modules pairs the functions and variables of two modules. A nil module is an empty one.
func Modules(old, new *ast.Module) *Comparison {
	c := &Comparison{old: newModule(old), new: newModule(new)}
	pairEntities(c.old, c.new)
	return c
}

// Kernels returns a comparison of just the headers, the kernels that [analysis.FindKernels] finds by name, and
// what they reach. It is an error if neither module has such a kernel. A number such as "#3" counts in the new module.
func (c *Comparison) Kernels(name string) (*Comparison, error) {
	var chosen []*entity
	var failure error
	for _, m := range [...]*module{c.new, c.old} {
		kernels, err := analysis.FindKernels(slices.Collect(m.tree.Functions()), name)
		if failure == nil || len(c.new.entities) == 0 {
			failure = err
		}
		for _, kernel := range kernels {
			chosen = append(chosen, m.named[kernel.Name.Name])
		}
		if len(chosen) > 0 && strings.HasPrefix(name, "#") {
			break
		}
	}
	if len(chosen) == 0 {
		return nil, failure
	}

	only := map[*entity]bool{}
	for _, m := range [...]*module{c.new, c.old} {
		var symbols []string
		for _, e := range chosen {
			if e = e.in(m); e != nil {
				symbols = append(symbols, e.symbol)
			}
		}
		for symbol := range m.links().Reach(symbols...) {
			if e := m.named[symbol]; e != nil {
				only[e] = true
			}
		}
	}
	return &Comparison{c.old, c.new, only}, nil
}

// in returns e or its partner, whichever is of m. That may be nil.
func (e *entity) in(m *module) *entity {
	if e.module == m {
		return e
	}
	return e.partner
}

func (c *Comparison) covers(e *entity) bool { return c.only == nil || c.only[e] || c.only[e.partner] }

// Kind says what a [Subject] is.
type Kind string

// The kinds.
const (
	Header   Kind = "header" // the version, the target, and all else at module scope that has no name
	Kernel   Kind = "kernel"
	Function Kind = "function"
	Variable Kind = "variable"
)

// Subject is a part of a module that differs, or that only one side has.
type Subject struct {
	Kind Kind `json:"kind"`

	// Its symbol on each side. That is empty where it is absent, and for the header.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`

	// How many of its own lines are removed and added.
	Removed int `json:"removed"`
	Added   int `json:"added"`
}

// Name returns a name by which people know s.
func (s Subject) Name() string {
	if s.Kind == Header {
		return "(header)"
	}
	return analysis.ShortName(cmp.Or(s.New, s.Old))
}

// Change is a [Subject] with its lines.
type Change struct {
	Subject
	edits *edits
}

// Changes yields the changes in the order of the new module, and then what only the old one has.
// Each is worked out when it is asked for.
func (c *Comparison) Changes() iter.Seq[*Change] {
	return func(yield func(*Change) bool) {
		mnemonics := map[isa.Entry]string{}
		for old, new := range c.pairs() {
			shapes := &shapes{numbers: map[string]int32{}, mnemonics: mnemonics}
			if e := compare(list(old, shapes), list(new, shapes)); e != nil && !yield(newChange(old, new, e)) {
				return
			}
		}
	}
}

// pairs yields each entity with its partner. One of the two may be nil.
func (c *Comparison) pairs() iter.Seq2[*entity, *entity] {
	return func(yield func(old, new *entity) bool) {
		if !yield(c.old.header, c.new.header) {
			return
		}
		for _, e := range c.new.entities {
			if c.covers(e) && !yield(e.partner, e) {
				return
			}
		}
		for _, e := range c.old.entities {
			if e.partner == nil && c.covers(e) && !yield(e, nil) {
				return
			}
		}
	}
}

func newChange(old, new *entity, e *edits) *Change {
	s := subjectOf(old, new)
	s.Removed, s.Added = len(e.oldLines)-len(e.pairs), len(e.newLines)-len(e.pairs)
	return &Change{s, e}
}

func subjectOf(old, new *entity) (s Subject) {
	if old != nil {
		s.Kind, s.Old = old.kind, old.symbol
	}
	if new != nil {
		s.Kind, s.New = new.kind, new.symbol
	}
	return s
}
