package flow

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
	"github.com/ptxpeg/ptxpeg/isa"
)

// chainBuilder makes pruned SSA form as in Cytron and others, "Efficiently Computing Static Single Assignment Form
// and the Control Dependence Graph" (1991).
type chainBuilder struct {
	*Chains
	current []Def  // what each name holds
	guarded []bool // whether some write of each name has a guard
	undo    []Def  // what the names held before each Def that is in force, oldest first
}

func buildChains(f *Function) *Chains {
	b := chainBuilder{Chains: &Chains{f: f}}
	written, writes := b.survey()
	merges := b.placeMerges(written)
	names := len(f.Graph.Names)
	b.defs, b.current = resized(&f.memory.defs, names+len(merges)+writes)[:names], resized(&f.memory.current, names)
	b.undo = resized(&f.memory.undo, len(merges)+writes)[:0]
	for name := range int32(names) {
		b.defs[name], b.current[name] = definition{name: name, instruction: digraph.None}, Def(name)
	}
	b.addMerges(digraph.Group(f.nodes.Len(), merges))
	b.rename()
	return b.Chains
}

// survey makes room for the Refs. It returns the blocks that write each register, and the number of all writes.
func (b *chainBuilder) survey() (written digraph.Lists, writes int) {
	graph := b.f.Graph
	b.firstRef = resized(&b.f.memory.firstRef, len(graph.Instructions))
	places := make([]digraph.Pair, 0, len(graph.Names))
	b.guarded = make([]bool, len(graph.Names))
	refs := 0
	for _, block := range graph.Blocks {
		for i := range block.Instructions {
			in := &block.Instructions[i]
			b.firstRef[in.Index] = int32(refs)
			refs += len(in.Refs)
			for _, ref := range in.Refs {
				if ref.Role&isa.RoleWritten != 0 {
					places = append(places, digraph.Pair{From: ref.Name, To: node(block)})
					b.guarded[ref.Name] = b.guarded[ref.Name] || in.Guard != nil
				}
			}
		}
	}
	b.seen, b.made = resized(&b.f.memory.seen, refs), resized(&b.f.memory.made, refs)
	return digraph.Group(len(graph.Names), places), len(places)
}

// placeMerges returns each block with a register that needs a merge there. A register needs one only where it is
// live, unless it has a guarded write: that passes on the value before it, even if nothing reads the result.
func (b *chainBuilder) placeMerges(written digraph.Lists) (merges []digraph.Pair) {
	live := b.f.Liveness()
	closure := b.f.Dominators().frontier().Closure()
	for name := range int32(written.Len()) {
		// A lone write that no read can go round is the only value that a read sees. Compilers write most registers so.
		blocks := written.Of(name)
		if len(blocks) == 0 || len(blocks) == 1 && !b.guarded[name] && !live.IsLiveIn(b.f.block(b.f.nodes.Entry), name) {
			continue
		}
		closure.Visit(blocks, func(node int32) bool {
			needed := b.guarded[name] || live.IsLiveIn(b.f.block(node), name)
			if needed {
				merges = append(merges, digraph.Pair{From: node, To: name})
			}
			return needed
		})
	}
	return merges
}

func (b *chainBuilder) addMerges(names digraph.Lists) {
	b.firstMerge = make([]Def, names.Len()+1)
	for node := range int32(names.Len()) {
		for _, name := range names.Of(node) {
			merge := Def(len(b.defs))
			b.defs = append(b.defs, definition{name, node, digraph.None, int32(len(b.inputs))})
			for range b.f.nodes.Preds.Of(node) {
				b.inputs = append(b.inputs, merge) // stays for a predecessor that control cannot reach
			}
			if node == b.f.nodes.Entry {
				b.inputs = append(b.inputs, Def(name))
			}
		}
		b.firstMerge[node+1] = Def(len(b.defs))
	}
	b.firstMerge[0] = Def(len(b.current))
}

// rename walks the dominator tree, so that a block sees the last Def of each register among its dominators.
func (b *chainBuilder) rename() {
	nodes, tree := b.f.nodes, b.f.Dominators().tree
	ways := b.waysOut()
	undoAfter := make([]int, nodes.Len())
	for _, node := range tree.Preorder {
		if parent := tree.Parent[node]; parent != digraph.None {
			b.undoTo(undoAfter[parent])
		}
		b.renameBlock(node)
		undoAfter[node] = len(b.undo)
		for i, next := range nodes.Succs.Of(node) {
			for merge := b.firstMerge[next]; merge < b.firstMerge[next+1]; merge++ {
				b.inputs[b.defs[merge].at+ways.Of(node)[i]] = b.current[b.defs[merge].name]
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

// waysOut returns for each edge of each block its place among the predecessors of its target.
func (b *chainBuilder) waysOut() digraph.Lists {
	nodes := b.f.nodes
	taken := make([]int32, nodes.Len())
	ways := make([]digraph.Pair, 0, 2*nodes.Len())
	for node := range int32(nodes.Len()) {
		for _, next := range nodes.Succs.Of(node) {
			ways = append(ways, digraph.Pair{From: node, To: taken[next]})
			taken[next]++
		}
	}
	return digraph.Group(nodes.Len(), ways)
}

func (b *chainBuilder) renameBlock(node int32) {
	for merge := b.firstMerge[node]; merge < b.firstMerge[node+1]; merge++ {
		b.define(merge)
	}
	instructions := b.f.Graph.Blocks[node].Instructions
	for i := range instructions {
		in := &instructions[i]
		first := b.firstRef[in.Index]
		for r, ref := range in.Refs {
			b.seen[int(first)+r], b.made[int(first)+r] = b.current[ref.Name], NoDef
			if ref.Role == isa.RoleWritten && in.Guard == nil {
				b.seen[int(first)+r] = NoDef
			}
		}
		for r, ref := range in.Refs {
			if ref.Role&isa.RoleWritten != 0 {
				d := Def(len(b.defs))
				b.defs = append(b.defs, definition{ref.Name, node, int32(in.Index), first + int32(r)})
				b.made[int(first)+r] = d
				b.define(d)
			}
		}
	}
	if b.f.block(node).Exit == analysis.ExitEnd {
		for _, result := range b.f.Graph.Results {
			b.escaping = append(b.escaping, b.current[result])
		}
	}
}

func (b *chainBuilder) define(d Def) {
	name := b.defs[d].name
	b.undo, b.current[name] = append(b.undo, b.current[name]), d
}

func (b *chainBuilder) undoTo(length int) {
	for _, d := range slices.Backward(b.undo[length:]) {
		b.current[b.defs[d].name] = d
	}
	b.undo = b.undo[:length]
}
