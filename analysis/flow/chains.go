package flow

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Chains holds the def-use and use-def chains of a function, in static single assignment (SSA) form. Each read sees
// exactly one [Def]. Where paths meet, a phi merges the Defs that they bring.
type Chains struct {
	f    *Function
	defs []definition // first the values on entry, then the phis by block, then the writes

	firstRef []int32 // for each instruction, the index of its first Ref in reads and writes
	reads    []Def   // what each Ref's name held just before the instruction
	writes   []Def   // what each Ref wrote, or NoDef

	firstPhi []Def // the first phi of each block
	inputs   []Def // the inputs of all phis, one for each predecessor
	returned []Def // what the caller gets at the closing brace

	// For each Def, users lists the Defs that it is an input of, and the instructions that read it. Instruction i is
	// stored as ^i, which is negative.
	users lazy[digraph.Lists]
}

// Def is one definition of a register: its value on entry, a write by an instruction, or a phi at the top of a block.
// Defs are numbered from 0 to [Chains.Len]-1.
type Def int32

// NoDef stands for no value. It has no register, writer, inputs or readers.
const NoDef Def = -1

type definition struct {
	name        int32 // the index of its register in the graph's Names
	node        int32 // the index of its block
	instruction int32 // the index of its writer, or digraph.None
	at          int32 // for a write, its index in Chains.reads; for a phi, that of its first input
}

// Chains returns the def-use chains of the function.
func (f *Function) Chains() *Chains { return f.chains.get(func() *Chains { return buildChains(f) }) }

// Len returns the number of Defs.
func (c *Chains) Len() int { return len(c.defs) }

// Read returns what the name of in.Refs[ref] holds just before in. It is NoDef for a register that in only
// overwrites, with no guard. A name that is not a register never changes.
func (c *Chains) Read(in *analysis.Instruction, ref int) Def {
	return c.reads[int(c.firstRef[in.Index])+ref]
}

// Written returns what in writes to in.Refs[ref], or NoDef if it only reads that.
func (c *Chains) Written(in *analysis.Instruction, ref int) Def {
	return c.writes[int(c.firstRef[in.Index])+ref]
}

// Guard returns what the guard of in reads, or NoDef if it has none.
func (c *Chains) Guard(in *analysis.Instruction) Def {
	if in.Guard != nil {
		for i, ref := range in.Refs {
			if ref.Operand == analysis.GuardOperand {
				return c.Read(in, i)
			}
		}
	}
	return NoDef
}

// Merges yields the phis at the top of a block.
func (c *Chains) Merges(b *analysis.Block) iter.Seq[Def] {
	return func(yield func(Def) bool) {
		for phi := c.firstPhi[b.Index]; phi < c.firstPhi[b.Index+1]; phi++ {
			if !yield(phi) {
				return
			}
		}
	}
}

// Register returns the index in the graph's Names of the register that holds d, or -1 for NoDef.
func (c *Chains) Register(d Def) int32 {
	if d == NoDef {
		return -1
	}
	return c.defs[d].name
}

// Writer returns the instruction that writes d, or nil if d is a phi or a value on entry.
func (c *Chains) Writer(d Def) *analysis.Instruction {
	if d == NoDef || c.defs[d].instruction == digraph.None {
		return nil
	}
	return &c.f.Graph.Instructions[c.defs[d].instruction]
}

// OnEntry reports whether d is the value that a name has when the function starts. Such a Def has the same number as
// its name. The value is undefined unless the name is a parameter or is declared outside the function.
func (c *Chains) OnEntry(d Def) bool { return d != NoDef && int(d) < len(c.f.Graph.Names) }

// Inputs returns the Defs whose value d may have: the inputs of a phi, or the earlier value that survives a write whose
// guard is false. The caller must not change the list.
func (c *Chains) Inputs(d Def) []Def {
	if d == NoDef {
		return nil
	}
	def := c.defs[d]
	switch in := c.Writer(d); {
	case in != nil && in.Guard != nil:
		return c.reads[def.at : def.at+1 : def.at+1]
	case in != nil || c.OnEntry(d):
		return nil
	}
	end := def.at + int32(c.inputCount(def.node))
	return c.inputs[def.at:end:end]
}

// inputCount returns how many inputs a phi in a block has. The entry block has an extra one, for the function's start.
func (c *Chains) inputCount(node int32) int {
	if node == c.f.nodes.Entry {
		return len(c.f.nodes.Preds.Of(node)) + 1
	}
	return len(c.f.nodes.Preds.Of(node))
}

// Writers returns the instructions that may have written d, looking through phis, in source order.
func (c *Chains) Writers(d Def) []*analysis.Instruction {
	var indexes []int32
	traverse(d, func(d Def, visit func(Def)) {
		if in := c.defs[d].instruction; in != digraph.None {
			indexes = append(indexes, in)
		}
		for _, input := range c.Inputs(d) {
			visit(input)
		}
	})
	return c.instructions(indexes)
}

// Readers returns the instructions that may read d, directly or through phis, in source order.
func (c *Chains) Readers(d Def) []*analysis.Instruction {
	var indexes []int32
	traverse(d, func(d Def, visit func(Def)) {
		for _, user := range c.usersOf(d) {
			if user < 0 {
				indexes = append(indexes, ^user)
			} else {
				visit(Def(user))
			}
		}
	})
	return c.instructions(indexes)
}

// traverse is a breadth-first search. It calls step once for each Def, and step names the next ones by calling visit.
func traverse(start Def, step func(d Def, visit func(Def))) {
	if start == NoDef {
		return
	}
	pending, visited := []Def{start}, map[Def]bool{start: true}
	visit := func(d Def) {
		if !visited[d] {
			visited[d] = true
			pending = append(pending, d)
		}
	}
	for i := 0; i < len(pending); i++ {
		step(pending[i], visit)
	}
}

func (c *Chains) instructions(indexes []int32) (list []*analysis.Instruction) {
	slices.Sort(indexes)
	for _, index := range slices.Compact(indexes) {
		list = append(list, &c.f.Graph.Instructions[index])
	}
	return list
}

func (c *Chains) usersOf(d Def) []int32 {
	return c.users.get(func() digraph.Lists {
		uses := make([]digraph.Pair, 0, len(c.reads)+len(c.inputs))
		for i := range c.f.Graph.Instructions {
			in := &c.f.Graph.Instructions[i]
			for r, ref := range in.Refs {
				if ref.Role&isa.RoleRead != 0 {
					uses = append(uses, digraph.Pair{From: int32(c.Read(in, r)), To: ^int32(i)})
				}
			}
		}
		for d := range Def(len(c.defs)) {
			for _, input := range c.Inputs(d) {
				uses = append(uses, digraph.Pair{From: int32(input), To: int32(d)})
			}
		}
		return digraph.Group(len(c.defs), uses)
	}).Of(int32(d))
}

// Needed says, by the index of each instruction, whether it is needed. An instruction is needed if it is a root, or if
// a needed instruction or the function's caller may read what it writes. If the roots are the instructions with side
// effects, all others are dead code, including cycles such as an unused loop counter.
func (c *Chains) Needed(isRoot func(*analysis.Instruction) bool) []bool {
	needed := make([]bool, len(c.f.Graph.Instructions))
	visited := make([]bool, len(c.defs))
	pending := slices.Clone(c.returned)
	need := func(in *analysis.Instruction) {
		needed[in.Index] = true
		for r, ref := range in.Refs {
			if ref.Role&isa.RoleRead != 0 {
				pending = append(pending, c.Read(in, r))
			}
		}
	}
	for i := range c.f.Graph.Instructions {
		if in := &c.f.Graph.Instructions[i]; isRoot(in) || c.writesModuleRegister(in) {
			need(in)
		}
	}
	for len(pending) > 0 {
		d := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if visited[d] {
			continue
		}
		visited[d] = true
		pending = append(pending, c.Inputs(d)...)
		if in := c.Writer(d); in != nil && !needed[in.Index] {
			need(in)
		}
	}
	return needed
}

func (c *Chains) writesModuleRegister(in *analysis.Instruction) bool {
	return slices.ContainsFunc(in.Refs, func(ref analysis.Ref) bool {
		return ref.Role&isa.RoleWritten != 0 && isModuleRegister(c.f.Graph.Names[ref.Name])
	})
}

// isModuleRegister reports whether other functions can read and write a register, as old PTX allows.
func isModuleRegister(name analysis.Name) bool {
	return name.IsRegister() && name.Symbol != nil && name.Symbol.Owner == nil
}
