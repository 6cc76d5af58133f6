package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Graph is the control-flow graph of a kernel or a function. It does not follow later changes to the function.
type Graph struct {
	Function *ast.Function
	// Blocks lists all blocks in source order, including unreachable ones. The first is the entry.
	Blocks []*Block
	// Instructions lists the instructions of all blocks in source order.
	Instructions []Instruction

	// Names lists everything that the instructions name, except for labels and tables. The first is the [Carry] flag.
	Names []Name
	// Results has the indexes in Names of the function's .reg results, which are read where it returns.
	Results []int32

	Files *lineinfo.Files // the names of the source files; nil if the [GraphBuilder] had none

	source *ast.Source
}

// Block is a basic block: control enters only at its top and leaves only at its bottom. A call that returns does not
// end a block, and a block may span nested scopes.
//
// Only the last blocks of a graph can be empty: a block at the closing brace, followed by any dispatch blocks. A
// dispatch block is made when several indexed branches share a table and would need more than 1,024 edges in all. Each
// of those branches then has one [Branch] edge to the dispatch block, which has the [Case] edges.
type Block struct {
	Index        int          // in Graph.Blocks
	First        int          // the index of its first instruction in Graph.Instructions
	Labels       []*ast.Label // the labels at its top that are branch targets
	Instructions []Instruction
	Succs        []Edge
	Preds        []*Block // each once
	Exit         Exit     // how it leaves the function; if that instruction has a guard, the block has a successor too
}

// Instruction is an instruction of a [Graph].
type Instruction struct {
	*ast.Instruction
	Index int // in Graph.Instructions
	Block *Block
	Entry isa.Entry
	Refs  []Ref // in the order of the operands, the guard first

	// Source is the location in the original program that the last .loc gave, or nil. All instructions under one .loc
	// share it. Place is the same location with the calls that the code was inlined into. Both are nil if the graph
	// comes from a [GraphBuilder] without Files.
	Source *ast.Position
	Place  *lineinfo.Place

	facts *facts
}

// Edge leads to the next block.
type Edge struct {
	To    *Block
	Kind  EdgeKind
	Cases []int // for a [Case] edge, the index values that take it; the slice is shared, so do not change it
}

// EdgeKind says how control takes an [Edge].
type EdgeKind string

// The kinds of edge.
const (
	Fallthrough EdgeKind = "fallthrough" // on to the next block, as when a guard is false
	Branch      EdgeKind = "branch"      // bra
	Case        EdgeKind = "case"        // brx.idx
)

// Exit says how a [Block] leaves its function. The empty Exit means that it does not.
type Exit string

// The ways out of a function.
const (
	ExitReturn   Exit = "ret"
	ExitThread   Exit = "exit"
	ExitTrap     Exit = "trap"
	ExitNoReturn Exit = "noreturn" // a call of something declared .noreturn
	ExitEnd      Exit = "end"      // control reaches the closing brace, which returns
)

// CFG returns the control-flow graph of a function that the module defines. Its time depends only on that function. If
// the target of a branch is not a label, the error is a [*diag.Diagnostic].
func (p *Program) CFG(fn *ast.Function) (*Graph, error) {
	unit, files, err := p.unit(fn)
	if err != nil {
		return nil, err
	}
	builder := GraphBuilder{Source: p.module.Source, Files: files}
	graph, err := builder.Graph(unit)
	if err != nil {
		return nil, err
	}
	result := *graph // a copy does not keep the builder's scratch memory alive
	return &result, nil
}

func (g *Graph) addPlaces(unit *check.Unit, files *lineinfo.Files) {
	g.Files = files
	var tracker lineinfo.Tracker
	var last Instruction
	pending := g.Instructions
	for _, s := range unit.Statements {
		switch stmt := s.Stmt.(type) {
		case *ast.Loc:
			tracker.Read(stmt)
		case *ast.Instruction:
			if place := tracker.Place(); place != last.Place {
				last.Place, last.Source = place, nil
				if place != nil {
					last.Source = new(files.Position(place))
				}
			}
			pending[0].Place, pending[0].Source = last.Place, last.Source
			pending = pending[1:]
		}
	}
}
