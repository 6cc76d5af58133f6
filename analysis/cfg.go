package analysis

import (
	"path"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// Graph is the control-flow graph of a kernel or a function.
type Graph struct {
	Function *ast.Function
	// Blocks is in the order of the text, and has the unreachable ones too. The first is the entry.
	Blocks []*Block

	source *ast.Source
}

// Block is a basic block: control enters only at its top and leaves only at its bottom, where a call that returns
// does not count as leaving. It may span nested scopes. Only the last block of a graph can be empty.
type Block struct {
	Index        int          // in Graph.Blocks
	Labels       []*ast.Label // those at its top that a branch leads to
	Instructions []Instruction
	Succs        []Edge
	Preds        []*Block // each once
	Exit         Exit     // how it may leave the function; with a guard it has a successor as well
}

// Instruction is an instruction of a [Block].
type Instruction struct {
	*ast.Instruction
	// Source is the place in the original program that the last .loc gave, or nil.
	// The instructions under one .loc share it.
	Source *ast.Position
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

// CFG returns the control-flow graph of a function that the module defines.
// If a branch leads to no label, the error is a [*diag.Diagnostic].
func (p *Program) CFG(fn *ast.Function) (*Graph, error) {
	if err := p.defines(fn); err != nil {
		return nil, err
	}
	b := graphBuilder{
		Graph:   &Graph{Function: fn, source: p.module.Source},
		names:   p.names(),
		files:   p.files(),
		blockOf: map[ast.Stmt]*Block{},
		cases:   map[*ast.BranchTargets][]Edge{},
		returns: map[*check.Symbol]bool{},
	}
	if err := b.build(); err != nil {
		return nil, err
	}
	return b.Graph, nil
}

func sourceFiles(m *ast.Module) map[uint32]string {
	files := map[uint32]string{}
	for stmt := range topLevel(m) {
		file, ok := stmt.(*ast.File)
		if !ok || file.Name == nil {
			continue
		}
		files[file.Index] = file.Name.Value
		if file.Dir != nil && !path.IsAbs(file.Name.Value) {
			files[file.Index] = path.Join(file.Dir.Value, file.Name.Value)
		}
	}
	return files
}
