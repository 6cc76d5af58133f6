package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// facts caches the few properties of an [isa.Entry] that are needed for every instruction of a graph.
type facts struct {
	roles []isa.Role // of the guard and then of each operand

	isVector bool // it has a ".vN" modifier

	hasEffects              bool // one of the following fields is set
	control                 isa.Control
	target                  int
	readsCarry, writesCarry bool
	readsResults            bool
}

func (f *facts) role(operand int8) isa.Role { return f.roles[int(operand)-GuardOperand] }

var factsByEntry astutil.VariantCache[facts]

// factsOf returns the facts of an instruction with that entry. They are shared, and must not be changed.
func factsOf(in *ast.Instruction, entry isa.Entry) *facts {
	if entry == (isa.Entry{}) {
		return untypedFacts(in)
	}
	return factsByEntry.Get(entry, func(entry isa.Entry) facts { return entryFacts(entry, len(in.Operands)) })
}

func entryFacts(entry isa.Entry, operands int) facts {
	effects := entry.Effects()
	f := facts{
		roles:    append(make([]isa.Role, 0, operands+1), isa.RoleRead),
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
	f := &facts{roles: slices.Repeat([]isa.Role{isa.RoleRead}, len(in.Operands)+1), hasEffects: true}
	f.control, f.target = astutil.Control(in, isa.Entry{})
	f.readsResults = f.control == isa.ControlReturn
	for written := range in.Writes() {
		f.roles[slices.Index(in.Operands, written)-GuardOperand] |= isa.RoleWritten
	}
	return f
}
