package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Mix counts the instructions in the text of one function, without those of its callees.
type Mix struct {
	Total int `json:"total"`
	// Classes adds up to Total. An untyped instruction is of [isa.ClassOther].
	Classes map[isa.Class]int `json:"classes"`
	// Loads and Stores split those two classes by state space: "global", "shared", "generic" and so on.
	Loads  map[string]int `json:"loads"`
	Stores map[string]int `json:"stores"`
	// FP64 is how many compute with .f64, whatever their class. Loads, stores and moves do not.
	FP64 int `json:"fp64"`
}

// mixer counts instructions, and classifies each distinct one once.
type mixer map[mixKey]*mixEntry

type mixKey struct {
	form     isa.Form
	mnemonic isa.Mnemonic
}

type mixEntry struct {
	class isa.Class
	space string
	fp64  bool
	count int // in the current function
}

func (m mixer) of(fn *ast.Function) Mix {
	var entries []*mixEntry
	for stmt := range statements(fn.Body) {
		in, ok := stmt.(*ast.Instruction)
		if !ok {
			continue
		}
		key := mixKey{in.Form(), in.Mnemonic}
		entry := m[key]
		if entry == nil {
			entry = classify(in)
			m[key] = entry
		}
		if entry.count++; entry.count == 1 {
			entries = append(entries, entry)
		}
	}
	mix := Mix{Classes: map[isa.Class]int{}, Loads: map[string]int{}, Stores: map[string]int{}}
	for _, entry := range entries {
		mix.add(entry)
		entry.count = 0
	}
	return mix
}

func (mix *Mix) add(e *mixEntry) {
	mix.Total += e.count
	mix.Classes[e.class] += e.count
	switch {
	case e.class == isa.ClassLoad:
		mix.Loads[e.space] += e.count
	case e.class == isa.ClassStore:
		mix.Stores[e.space] += e.count
	case e.fp64 && e.class != isa.ClassMove:
		mix.FP64 += e.count
	}
}

func classify(in *ast.Instruction) *mixEntry {
	return &mixEntry{
		class: in.Class(),
		space: cmp.Or(strings.TrimPrefix(string(in.Space().Base()), "."), "generic"),
		fp64:  slices.Contains(slices.Collect(in.Types()), isa.F64),
	}
}
