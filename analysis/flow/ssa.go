package flow

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/isa"
)

// chainBuilder makes pruned SSA form as in Cytron and others, "Efficiently Computing Static Single Assignment Form
// and the Control Dependence Graph" (1991).
type chainBuilder struct {
	*Chains
	current []Def  // the current Def of each name
	guarded []bool // whether some write of each name has a guard
	undo    []Def  // a stack of the Defs that the current ones have replaced
}

func buildChains(f *Function) *Chains {
	b := chainBuilder{Chains: &Chains{f: f}}
	written, writeCount := b.findWrites()
	phis := b.placePhis(written)
	names := len(f.Graph.Names)
	b.defs = resized(&f.buffers.defs, names+len(phis)+writeCount)[:names]
	b.current = resized(&f.buffers.current, names)
	b.undo = resized(&f.buffers.undo, len(phis)+writeCount)[:0]
	for name := range int32(names) {
		b.defs[name] = definition{name: name, instruction: digraph.None}
		b.current[name] = Def(name)
	}
	b.addPhis(digraph.Group(f.nodes.Len(), phis))
	b.rename()
	return b.Chains
}

// findWrites allocates an entry for each Ref. It returns the blocks that write each register, and the number of writes.
func (b *chainBuilder) findWrites() (written digraph.Lists, writeCount int) {
	graph := b.f.Graph
	b.firstRef = resized(&b.f.buffers.firstRef, len(graph.Instructions))
	pairs := make([]digraph.Pair, 0, len(graph.Names))
	b.guarded = make([]bool, len(graph.Names))
	refs := 0
	for _, block := range graph.Blocks {
		for i := range block.Instructions {
			in := &block.Instructions[i]
			b.firstRef[in.Index] = int32(refs)
			refs += len(in.Refs)
			for _, ref := range in.Refs {
				if ref.Role&isa.RoleWritten != 0 {
					pairs = append(pairs, digraph.Pair{From: ref.Name, To: node(block)})
					b.guarded[ref.Name] = b.guarded[ref.Name] || in.Guard != nil
				}
			}
		}
	}
	b.reads, b.writes = resized(&b.f.buffers.reads, refs), resized(&b.f.buffers.writes, refs)
	return digraph.Group(len(graph.Names), pairs), len(pairs)
}

// placePhis returns a pair of a block and a register for each phi, from the iterated dominance frontiers. A register
// needs a phi only where it is live, unless it has a guarded write, which depends on the earlier value even if nothing
// reads the result.
func (b *chainBuilder) placePhis(written digraph.Lists) (phis []digraph.Pair) {
	live := b.f.Liveness()
	closure := b.f.Dominators().frontier().Closure()
	for name := range int32(written.Len()) {
		// A register needs no phi if it has one write, which dominates all its reads. Most compiled registers do.
		blocks := written.Of(name)
		isAlreadySSA := len(blocks) == 1 && !b.guarded[name] && !live.IsLiveIn(b.f.block(b.f.nodes.Entry), name)
		if len(blocks) == 0 || isAlreadySSA {
			continue
		}
		closure.Visit(blocks, func(node int32) bool {
			needed := b.guarded[name] || live.IsLiveIn(b.f.block(node), name)
			if needed {
				phis = append(phis, digraph.Pair{From: node, To: name})
			}
			return needed
		})
	}
	return phis
}

// addPhis makes a Def for each phi. Names lists the registers that need one in each block.
func (b *chainBuilder) addPhis(names digraph.Lists) {
	b.firstPhi = make([]Def, names.Len()+1)
	for node := range int32(names.Len()) {
		for _, name := range names.Of(node) {
			phi := Def(len(b.defs))
			b.defs = append(b.defs, definition{name, node, digraph.None, int32(len(b.inputs))})
			for range b.f.nodes.Preds.Of(node) {
				b.inputs = append(b.inputs, phi) // rename replaces this, unless the predecessor is unreachable
			}
			if node == b.f.nodes.Entry {
				b.inputs = append(b.inputs, Def(name))
			}
		}
		b.firstPhi[node+1] = Def(len(b.defs))
	}
	b.firstPhi[0] = Def(len(b.current))
}

// rename connects each read to its Def. It walks the dominator tree, so that a block starts with the last Def of each
// register among its dominators.
func (b *chainBuilder) rename() {
	nodes, tree := b.f.nodes, b.f.Dominators().tree
	indexes := b.predecessorIndexes()
	undoAfter := make([]int, nodes.Len())
	for _, node := range tree.Preorder {
		if parent := tree.Parent[node]; parent != digraph.None {
			b.undoTo(undoAfter[parent])
		}
		b.renameBlock(node)
		undoAfter[node] = len(b.undo)
		for i, next := range nodes.Succs.Of(node) {
			for phi := b.firstPhi[next]; phi < b.firstPhi[next+1]; phi++ {
				b.inputs[b.defs[phi].at+indexes.Of(node)[i]] = b.current[b.defs[phi].name]
			}
		}
	}
	for node := range int32(nodes.Len()) {
		if !nodes.Reaches(node) {
			b.undoTo(0)
			b.renameBlock(node)
		}
	}
}

// predecessorIndexes returns, for each edge of each block, its index among the predecessors of its target.
func (b *chainBuilder) predecessorIndexes() digraph.Lists {
	nodes := b.f.nodes
	taken := make([]int32, nodes.Len())
	indexes := make([]digraph.Pair, 0, 2*nodes.Len())
	for node := range int32(nodes.Len()) {
		for _, next := range nodes.Succs.Of(node) {
			indexes = append(indexes, digraph.Pair{From: node, To: taken[next]})
			taken[next]++
		}
	}
	return digraph.Group(nodes.Len(), indexes)
}

func (b *chainBuilder) renameBlock(node int32) {
	for phi := b.firstPhi[node]; phi < b.firstPhi[node+1]; phi++ {
		b.define(phi)
	}
	instructions := b.f.Graph.Blocks[node].Instructions
	for i := range instructions {
		in := &instructions[i]
		first := b.firstRef[in.Index]
		for r, ref := range in.Refs {
			b.reads[int(first)+r], b.writes[int(first)+r] = b.current[ref.Name], NoDef
			if ref.Role == isa.RoleWritten && in.Guard == nil {
				b.reads[int(first)+r] = NoDef
			}
		}
		for r, ref := range in.Refs {
			if ref.Role&isa.RoleWritten != 0 {
				d := Def(len(b.defs))
				b.defs = append(b.defs, definition{ref.Name, node, int32(in.Index), first + int32(r)})
				b.writes[int(first)+r] = d
				b.define(d)
			}
		}
	}
	if b.f.block(node).Exit == analysis.ExitEnd {
		for _, result := range b.f.Graph.Results {
			b.returned = append(b.returned, b.current[result])
		}
	}
}

func (b *chainBuilder) define(d Def) {
	name := b.defs[d].name
	b.undo = append(b.undo, b.current[name])
	b.current[name] = d
}

func (b *chainBuilder) undoTo(length int) {
	for _, d := range slices.Backward(b.undo[length:]) {
		b.current[b.defs[d].name] = d
	}
	b.undo = b.undo[:length]
}
