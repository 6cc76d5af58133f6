// Package diff finds what has changed between two PTX modules.
//
// It ignores comments, layout, debug data, how a constant is written, the names that a function declares, and the
// hashes and numbers in a compiler's private names. It ignores the order of modifiers, of functions and of variables,
// except where the order decides the layout of memory. It ignores nothing else, so two modules without a [Change] are
// the same program.
//
// [Modules] compares two trees. [Texts] compares two texts, and needs memory for only a few functions at a time.
//
// A comparison has four steps. It pairs the functions and variables of the two modules (pair.go). It turns each into a
// list of lines in a normal form (lister.go). It guesses how local names were renamed (guess.go). Finally, it aligns
// the lines that are equal under that renaming (align.go), and reports the others (hunk.go).
package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

// Comparison holds two modules whose functions and variables have been paired. It never changes the modules, and is
// safe for concurrent use.
type Comparison struct {
	old, new *module
	only     map[*entity]bool // the entities of either side to compare, besides the headers; nil for all
	renamed  bool             // some symbol was renamed, so equal text may refer to different things
	size     int              // the total length of both texts
}

// Modules pairs the functions and variables of two trees. A nil module is an empty one.
func Modules(old, new *ast.Module) *Comparison { return Texts(textOfTree(old), textOfTree(new)) }

// Texts pairs the functions and variables of two texts. A nil text is an empty module.
func Texts(old, new *Text) *Comparison {
	c := &Comparison{old: newModule(cmp.Or(old, textOfTree(nil))), new: newModule(cmp.Or(new, textOfTree(nil)))}
	c.old.isOld = true
	c.renamed = pairEntities(c.old, c.new)
	for _, e := range slices.Concat(c.old.entities, c.new.entities) {
		c.size += e.size()
	}
	return c
}

// Kernels narrows the comparison to the headers, the kernels that [analysis.FindKernels] finds by name, and everything
// that they reach. It returns an error if neither module has such a kernel. A number such as "#3" refers to the new
// module.
func (c *Comparison) Kernels(name string) (*Comparison, error) { return c.KernelsWith(name, nil) }

// KernelsWith is like [Comparison.Kernels], but also compares the extra symbols and what they reach, even if no kernel
// fits the name. Use it for the functions and variables that a kernel of another module needs.
func (c *Comparison) KernelsWith(name string, extra []string) (*Comparison, error) {
	var chosen []*entity
	var failure error
	for _, m := range [...]*module{c.new, c.old} {
		kernels, err := analysis.FindKernels(m.kernels(), name)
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
	for _, symbol := range extra {
		if e := cmp.Or(c.new.named[symbol], c.old.named[symbol]); e != nil {
			chosen = append(chosen, e)
		}
	}
	if len(chosen) == 0 {
		return nil, failure
	}

	narrowed := *c
	narrowed.only = c.reach(chosen)
	return &narrowed, nil
}

// reach returns the entities that the roots or their partners refer to in either module, directly or indirectly.
func (c *Comparison) reach(roots []*entity) map[*entity]bool {
	reached := map[*entity]bool{}
	for _, m := range [...]*module{c.new, c.old} {
		var symbols []string
		for _, e := range roots {
			if e = e.in(m); e != nil {
				symbols = append(symbols, e.symbol)
			}
		}
		for symbol := range m.links().Reach(symbols...) {
			if e := m.named[symbol]; e != nil {
				reached[e] = true
			}
		}
	}
	return reached
}

// in returns e or its partner, whichever belongs to m. The result is nil if m has no such entity.
func (e *entity) in(m *module) *entity {
	if e.module == m {
		return e
	}
	return e.partner
}

// covers reports whether e is compared, and not left out by [Comparison.Kernels].
func (c *Comparison) covers(e *entity) bool { return c.only == nil || c.only[e] || c.only[e.partner] }

// Kind says what a [Subject] is.
type Kind string

// The kinds.
const (
	Header   Kind = "header" // the version, the target, and the other unnamed statements of module scope
	Order    Kind = "order"  // the order in which ptxas lays out the variables of shared, constant and local memory
	Kernel   Kind = "kernel"
	Function Kind = "function"
	Variable Kind = "variable"
)

// Subject is a part of a module that differs, or that only one side has.
type Subject struct {
	Kind Kind `json:"kind"`

	// Old and New are its symbols. A symbol is empty if that side lacks the subject, and for [Header] and [Order].
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`

	// Removed and Added count its changed lines, not including those of the functions that it calls.
	Removed int `json:"removed"`
	Added   int `json:"added"`
}

// Name returns a readable name for s, which is demangled if it is a C++ symbol.
func (s Subject) Name() string {
	switch s.Kind {
	case Header:
		return "(header)"
	case Order:
		return "(order of variables)"
	}
	return analysis.ShortName(cmp.Or(s.New, s.Old))
}
