package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Graph is the control-flow graph of a kernel or a function, as that stood when the graph was made.
type Graph struct {
	Function *ast.Function
	// Blocks is in the order of the text, and has the unreachable ones too. The first is the entry.
	Blocks []*Block
	// Instructions has those of all blocks, in the order of the text.
	Instructions []Instruction

	// Names has all that the instructions name, except for labels and tables. The first is the [Carry] flag.
	Names []Name
	// Results has the indexes in Names of the function's .reg results, which are read where it returns.
	Results []int32

	Files *lineinfo.Files // names the places of the instructions; nil if those of a [GraphBuilder] are

	source *ast.Source
}

// Block is a basic block: control enters only at its top and leaves only at its bottom, where a call that returns
// does not count as leaving. It may span nested scopes.
//
// Only blocks at the end of a graph can be empty: one at the closing brace, and after that the dispatch blocks.
// Where several indexed branches share a table and would need over 1,024 edges, each has one [Branch] edge to
// a dispatch block, which has the [Case] edges.
type Block struct {
	Index        int          // in Graph.Blocks
	First        int          // the index in Graph.Instructions at which its own start
	Labels       []*ast.Label // those at its top that a branch leads to
	Instructions []Instruction
	Succs        []Edge
	Preds        []*Block // each once
	Exit         Exit     // how it may leave the function; with a guard it has a successor as well
}

// Instruction is an instruction of a [Graph].
type Instruction struct {
	*ast.Instruction
	Index int // in Graph.Instructions
	Block *Block
	Entry isa.Entry
	Refs  []Ref // in the order of the operands, the guard first

	// Source is the place in the original program that the last .loc gave, or nil. The instructions under
	// one .loc share it. Place also has the calls that the code was inlined at. A [GraphBuilder] without Files sets neither.
	Source *ast.Position
	Place  *lineinfo.Place

	facts *facts
}

// Edge leads to the next block.
type Edge struct {
	To    *Block
	Kind  EdgeKind
	Cases []int // of a [Case] edge: the values of the index that lead along it; shared, so do not change it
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

// CFG returns the control-flow graph of a function that the module defines, in time that depends on that function
// alone. If a branch leads to no label, the error is a [*diag.Diagnostic].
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
	result := *graph // lets go of the builder's own lists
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
