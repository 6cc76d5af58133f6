package analysis

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Mix is a static count of instructions: each counts once, however often it runs.
type Mix struct {
	Total int `json:"total"`
	// Classes adds up to Total. An untyped instruction is of [isa.ClassOther].
	Classes map[isa.Class]int `json:"classes"`
	// Loads and Stores split those two classes by state space: "global", "shared", "generic" and so on.
	Loads  map[string]int `json:"loads"`
	Stores map[string]int `json:"stores"`
	// FP64 counts the instructions of any class that compute with .f64. Loads, stores and moves are not counted.
	FP64 int `json:"fp64"`
	// Accesses counts memory accesses by instructions of any class, so a copy counts as a load and a store. Accesses to
	// objects such as an mbarrier are left out. It is sorted by kind, state space and decreasing width.
	Accesses []Accesses `json:"accesses"`
}

// String returns the total and the classes, as "5: 3 load, 2 move".
func (mix Mix) String() string {
	if mix.Total == 0 {
		return "0"
	}
	return strconv.Itoa(mix.Total) + ": " + phrase.Tally(mix.Classes, len(mix.Classes))
}

// Accesses is how many accesses of memory have one kind, state space and width.
type Accesses struct {
	Kind  AccessKind `json:"kind"`
	Space string     `json:"space"`
	Bytes int        `json:"bytes"` // for each thread; 0 if that is not fixed
	Count int        `json:"count"`
}

// AccessKind says what an access does with memory.
type AccessKind string

// The kinds of access.
const (
	AccessLoad   AccessKind = "load"
	AccessStore  AccessKind = "store"
	AccessUpdate AccessKind = "update" // it loads and stores, as atomics do
)

// columns counts instructions in rows of integers, which are much faster to add than the maps of a [Mix]. Each column
// of a row counts one category, and a column is added when a module first needs it.
type columns struct {
	meanings []column
	indexes  map[column]int
	// byEntry caches the columns of an instruction. It holds nil where the operands decide them.
	byEntry astutil.VariantCache[[]int]
}

// column is the category that a column counts: either a class of instruction, or a kind of memory access.
type column struct {
	class isa.Class
	space string // of a load or a store
	fp64  bool

	access Accesses
}

// count adds the instructions to a row.
func (c *columns) count(row links.Counts, code []Instruction) links.Counts {
	for i := range code {
		indexes := *c.byEntry.Get(code[i].Entry, func(isa.Entry) []int {
			if indexes, varies := c.classify(&code[i]); !varies {
				return indexes
			}
			return nil
		})
		if indexes == nil || code[i].facts.isVector && hasSink(&code[i]) {
			indexes, _ = c.classify(&code[i])
		}
		if len(row) < len(c.meanings) {
			row = append(row, make(links.Counts, len(c.meanings)-len(row))...)
		}
		for _, index := range indexes {
			row[index]++
		}
	}
	return row
}

// hasSink reports whether an element of one of the instruction's vectors is "_".
func hasSink(in *Instruction) bool {
	for _, operand := range in.Operands {
		if vector, ok := operand.(*ast.Vector); ok && vector != nil {
			return slices.ContainsFunc(vector.Elems, func(e ast.Expr) bool { return ast.ShapeOf(e) == isa.ShapeSink })
		}
	}
	return false
}

// classify returns the columns of an instruction. Varies says that they depend on its operands, and not only on its entry.
func (c *columns) classify(in *Instruction) (indexes []int, varies bool) {
	if c.indexes == nil {
		c.indexes = map[column]int{}
	}
	varies = in.Entry == isa.Entry{}
	own := column{class: in.Entry.Form().Class()}
	switch own.class {
	case isa.ClassLoad, isa.ClassStore:
		own.space = spaceName(in.Space())
	case isa.ClassMove:
	default:
		own.fp64 = slices.Contains(slices.Collect(in.Types()), isa.F64)
	}
	for access := range in.Accesses() {
		if own.space != "" && access.Space != isa.Generic {
			own.space = spaceName(access.Space)
		}
		if access.Object == "" {
			kind := Accesses{Kind: kindOf(access), Space: spaceName(access.Space), Bytes: access.Bytes}
			indexes = append(indexes, c.index(column{access: kind}))
			varies = varies || access.BytesOperand != isa.NoOperand || access.Skipped != 0
		}
	}
	return append(indexes, c.index(own)), varies
}

func spaceName(space isa.Space) string {
	return cmp.Or(strings.TrimPrefix(string(space.Base()), "."), "generic")
}

func kindOf(access isa.Access) AccessKind {
	switch {
	case !access.Stores:
		return AccessLoad
	case !access.Loads:
		return AccessStore
	}
	return AccessUpdate
}

// maxColumns keeps rows short. Real modules need a few dozen columns, but an operand can give an access any width.
// Beyond the limit, wide accesses are counted as having no fixed width.
const maxColumns = 256

func (c *columns) index(meaning column) int {
	if index, known := c.indexes[meaning]; known {
		return index
	}
	if len(c.meanings) >= maxColumns && meaning.access.Bytes > 32 {
		meaning.access.Bytes = 0
		return c.index(meaning)
	}
	c.indexes[meaning] = len(c.meanings)
	c.meanings = append(c.meanings, meaning)
	return len(c.meanings) - 1
}

func (c *columns) mix(row links.Counts) Mix {
	mix := Mix{Classes: map[isa.Class]int{}, Loads: map[string]int{}, Stores: map[string]int{}, Accesses: []Accesses{}}
	for i, count := range row {
		if count > 0 {
			c.meanings[i].addTo(&mix, count)
		}
	}
	slices.SortFunc(mix.Accesses, func(a, b Accesses) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Space, b.Space), cmp.Compare(b.Bytes, a.Bytes))
	})
	return mix
}

func (c *column) addTo(mix *Mix, count int) {
	if c.access.Kind != "" {
		mix.Accesses = append(mix.Accesses, Accesses{c.access.Kind, c.access.Space, c.access.Bytes, count})
		return
	}
	mix.Total += count
	mix.Classes[c.class] += count
	switch {
	case c.class == isa.ClassLoad:
		mix.Loads[c.space] += count
	case c.class == isa.ClassStore:
		mix.Stores[c.space] += count
	case c.fp64:
		mix.FP64 += count
	}
}
