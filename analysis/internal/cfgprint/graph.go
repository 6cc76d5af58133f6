// Package cfgprint writes control-flow graphs as Graphviz DOT and as JSON. It has its own plain types for a graph,
// which package analysis fills in, so it knows nothing of how graphs are built.
package cfgprint

import (
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Graph is the control-flow graph of one function.
type Graph struct {
	Function *ast.Function
	Blocks   []Block
	Source   *ast.Source     // the PTX text, for line numbers
	Files    *lineinfo.Files // the names of the files that the PTX was compiled from

	// Only [WriteBriefDOT] reads these. LoopPlaces has the source location of each loop, or nil.
	Loops      *digraph.Forest
	LoopPlaces []*lineinfo.Place
}

// Block is a basic block. It is identified by its index in [Graph.Blocks].
type Block struct {
	Labels       []*ast.Label
	Instructions []Instruction
	Succs        []Edge
	Start        ast.Pos    // the position of its first instruction, or 0
	Guard        *ast.Guard // the guard that chooses among the ways out of the block, or nil
	Exit         string     // how the block leaves the function, or ""
}

// Instruction is an instruction and its location in the original source, which may be nil.
type Instruction struct {
	*ast.Instruction
	Place *lineinfo.Place
	Form  isa.Form
}

// Edge is an edge between two blocks. Its tags give the form that it has in JSON.
type Edge struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Kind  string `json:"kind"`
	Cases []int  `json:"cases,omitempty"` // for an indexed branch, the index values that take this edge
	Taken bool   `json:"-"`               // the edge is a branch and not a fallthrough
}
