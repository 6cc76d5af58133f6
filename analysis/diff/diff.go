// Package diff finds what has changed between two PTX modules.
//
// It ignores comments, layout, debug data, the order of functions, of variables and of modifiers, how a constant
// is spelt, the names that a function declares, and the hashes and numbers in a compiler's private names.
// It ignores nothing else, so modules without a [Change] are the same program.
package diff

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Comparison is two modules, with their functions and variables paired. It never changes them, and may be used
// from many goroutines.
type Comparison struct {
	old, new *module
}

// Modules pairs the functions and variables of two modules. A nil module is an empty one.
func Modules(old, new *ast.Module) *Comparison {
	c := &Comparison{newModule(old), newModule(new)}
	pairEntities(c.old, c.new)
	return c
}

// Kind says what a [Change] is to.
type Kind string

// The kinds.
const (
	Header   Kind = "header" // the version, the target, and all else at module scope that has no name
	Kernel   Kind = "kernel"
	Function Kind = "function"
	Variable Kind = "variable"
)

// Change is a part of a module that differs, or that only one side has.
type Change struct {
	Kind Kind `json:"kind"`

	// Its symbol on each side. That is empty where it is absent, and for the header.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`

	// How many lines its hunks remove and add.
	Removed int `json:"removed"`
	Added   int `json:"added"`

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
			if !yield(e.partner, e) {
				return
			}
		}
		for _, e := range c.old.entities {
			if e.partner == nil && !yield(e, nil) {
				return
			}
		}
	}
}

func newChange(old, new *entity, e *edits) *Change {
	c := &Change{Removed: len(e.oldLines) - len(e.pairs), Added: len(e.newLines) - len(e.pairs), edits: e}
	if old != nil {
		c.Kind, c.Old = old.kind, old.symbol
	}
	if new != nil {
		c.Kind, c.New = new.kind, new.symbol
	}
	return c
}
