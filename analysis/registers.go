package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Register is a scalar register, one component of a vector register, or the carry flag. Registers can be compared with
// == and used as map keys. Two registers that have the same name in different scopes are different, while %r1 and %r01
// are equal.
type Register struct {
	Symbol    *check.Symbol // of check.KindRegister or check.KindSpecial
	Component string        // ".x", ".y", ".z" or ".w"; empty for a scalar
}

// String returns the register's name, with its component. The carry flag is "CC.CF".
func (r Register) String() string { return r.Symbol.Name + r.Component }

// IsCarry reports whether r is the carry flag.
func (r Register) IsCarry() bool { return r.Symbol == &carrySymbol }

var carrySymbol = check.Symbol{Kind: check.KindSpecial, Name: "CC.CF", Type: isa.Pred}

func (n Name) register() Register {
	if n.Symbol == nil {
		return Register{Symbol: &carrySymbol}
	}
	return Register{check.Ref{Symbol: n.Symbol, Member: n.Member}.Resolved(), n.component()}
}

// Reads returns the registers that an instruction reads, in order and without repeats. They are its guard, its source
// operands and the registers in its addresses, including special registers. A whole vector register counts as its
// components. Last come the carry flag and, for a return, the function's .reg results.
//
// The instruction need not be in the module yet. In that case, a name that was copied from the module means what it
// meant there, and any other name means the module's only symbol of that name. If the module has several such symbols,
// or none, the name gets a placeholder register whose symbol has no declaration.
func (p *Program) Reads(in *ast.Instruction) []Register { return p.registers(in, isa.RoleRead) }

// Writes is like [Program.Reads], but returns the registers that an instruction writes. An instruction with a guard may
// leave them unchanged. In a function that sets the carry flag, a call counts as writing that flag.
func (p *Program) Writes(in *ast.Instruction) []Register { return p.registers(in, isa.RoleWritten) }

func (p *Program) registers(in *ast.Instruction, role isa.Role) []Register {
	if in == nil {
		return nil
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	known := p.lookUp(in)
	if known.function == nil {
		known = p.lookUpDetached(in)
	}
	var numbers []int32
	for _, ref := range known.refs {
		if ref.Role&role != 0 {
			numbers = append(numbers, ref.Name)
		}
	}
	// Callees and the caller can use the registers of module scope too.
	if known.control == isa.ControlCall || known.control == isa.ControlReturn && role == isa.RoleRead {
		numbers = append(numbers, known.function.ofModule...)
	}

	var registers []Register
	for _, number := range withoutRepeats(numbers) {
		// The other names are variables, functions and labels.
		if name := known.function.names[number]; name.IsRegister() || name.Symbol.Kind == check.KindSpecial {
			registers = append(registers, name.register())
		}
	}
	return registers
}

func withoutRepeats(numbers []int32) []int32 {
	seen := make(map[int32]bool, 8)
	return slices.DeleteFunc(numbers, func(n int32) bool {
		repeats := seen[n]
		seen[n] = true
		return repeats
	})
}

// registerIndex caches the registers of each instruction, as they were when its function was last read.
type registerIndex struct {
	instructions map[*ast.Instruction]indexedInstruction
	last         *ast.Function            // the function that was most recently read again
	placeholders map[string]*check.Symbol // see [registerIndex.placeholder]
}

type indexedInstruction struct {
	function *indexedFunction
	refs     []Ref
	control  isa.Control
	hash     uint64 // the instruction's fingerprint
}

type indexedFunction struct {
	unit     *check.Unit
	scope    *check.Scope // if unit.Scope differs from this, the function has been resolved again
	names    []Name
	ofModule []int32 // the registers of module scope among names
}

// isUpToDate reports whether the entry exists, and neither the instruction nor its function's symbols have changed.
func (known indexedInstruction) isUpToDate(in *ast.Instruction) bool {
	f := known.function
	return f != nil && f.scope == f.unit.Scope && known.hash == fingerprint(in)
}

// lookUp returns the up-to-date entry for an instruction, or the zero value if the module does not contain it.
func (p *Program) lookUp(in *ast.Instruction) indexedInstruction {
	if p.resolved == nil || p.resolved.registers.instructions == nil {
		r := p.refreshAll()
		for fn := range p.Functions() {
			r.registers.add(r.names.Unit(fn))
		}
	}
	known := p.resolved.registers.instructions[in]
	if known.isUpToDate(in) {
		return known
	}
	// The instruction is new or has been edited, so its function is read again.
	fn := p.owner(in, p.resolved.registers.last)
	if fn == nil {
		return indexedInstruction{}
	}
	r := p.refreshFunction(fn)
	if r.registers.instructions == nil { // the whole module was resolved again
		return p.lookUp(in)
	}
	r.registers.add(r.names.Unit(fn))
	r.registers.last = fn
	return r.registers.instructions[in]
}

// owner returns the function that contains an instruction, or nil. A pass usually changes one function after another,
// so the search starts at the function that was found last.
func (p *Program) owner(in *ast.Instruction, last *ast.Function) *ast.Function {
	stmts := p.module.Stmts
	start := p.resolved.position[last]
	for i := range stmts {
		fn, _ := stmts[(start+i)%len(stmts)].(*ast.Function)
		if fn == nil || fn.Name == nil {
			continue
		}
		for other := range fn.Instructions() {
			if other == in {
				return fn
			}
		}
	}
	return nil
}

func (x *registerIndex) add(unit *check.Unit) {
	if x.instructions == nil {
		x.instructions = map[*ast.Instruction]indexedInstruction{}
	}
	var o operands
	o.read(unit)
	function := &indexedFunction{unit: unit, scope: unit.Scope, names: o.names}
	for i, name := range o.names {
		if name.Symbol != nil && name.IsRegister() && name.Symbol.Owner == nil {
			function.ofModule = append(function.ofModule, int32(i))
		}
	}
	for _, in := range o.instructions {
		x.instructions[in.Instruction] = indexedInstruction{function, in.Refs, in.facts.control, fingerprint(in.Instruction)}
	}
}
