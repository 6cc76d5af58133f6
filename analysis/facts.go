package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/calls"
	"github.com/ptxpeg/ptxpeg/isa"
)

// facts caches the few properties of an [isa.Entry] that are needed for every instruction of a graph.
type facts struct {
	entry  isa.Entry
	number int        // its index in the factsCache, or noNumber for an untyped instruction, which is not cached
	roles  []isa.Role // of the guard and then of each operand

	isVector bool // it has a ".vN" modifier

	hasEffects              bool // one of the following fields is set
	control                 isa.Control
	target                  int
	readsCarry, writesCarry bool
	readsResults            bool
}

const noNumber = -1

func (f *facts) role(operand int8) isa.Role { return f.roles[int(operand)-GuardOperand] }

// factsCache holds the facts of each entry that has been seen.
type factsCache struct {
	all    map[isa.Entry]*facts
	recent [256]*facts // a hash-indexed cache that avoids most map look-ups
}

func (c *factsCache) factsOf(in *ast.Instruction, entry isa.Entry) *facts {
	if entry == (isa.Entry{}) {
		return untypedFacts(in)
	}
	m := in.Mnemonic
	recent := &c.recent[byte(len(m))*37+m[0]*5+m[len(m)/2]*3+m[len(m)-1]+byte(len(in.Operands))*64]
	if *recent != nil && (*recent).entry == entry {
		return *recent
	}
	*recent = c.all[entry]
	if *recent == nil {
		if c.all == nil {
			c.all = map[isa.Entry]*facts{}
		}
		*recent = entryFacts(entry, len(in.Operands), len(c.all))
		c.all[entry] = *recent
	}
	return *recent
}

func entryFacts(entry isa.Entry, operands, number int) *facts {
	effects := entry.Effects()
	f := &facts{
		entry: entry, number: number, roles: append(make([]isa.Role, 0, operands+1), isa.RoleRead),
		isVector: entry.VectorLength() > 1, control: effects.Control, target: effects.Target,
		readsCarry: effects.ReadsCarry, writesCarry: effects.WritesCarry, readsResults: effects.ReadsResults,
	}
	f.hasEffects = f.control != "" || f.readsCarry || f.writesCarry || f.readsResults
	for i := range operands {
		f.roles = append(f.roles, entry.Role(i))
	}
	return f
}

// untypedFacts makes the facts of an instruction that fits no form. It relies on the instruction's name, and on the
// operands that [ast.Instruction.Writes] assumes to be written.
func untypedFacts(in *ast.Instruction) *facts {
	f := &facts{number: noNumber, roles: slices.Repeat([]isa.Role{isa.RoleRead}, len(in.Operands)+1), hasEffects: true}
	f.control, f.target = calls.Control(in, isa.Entry{})
	f.readsResults = f.control == isa.ControlReturn
	for written := range in.Writes() {
		f.roles[slices.Index(in.Operands, written)-GuardOperand] |= isa.RoleWritten
	}
	return f
}
