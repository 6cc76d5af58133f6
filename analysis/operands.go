package analysis

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/alloc"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Name is something that the instructions of a [Graph] name: a scalar register, one component of a vector register,
// a special register, a variable, a function, or the carry flag.
type Name struct {
	Symbol    *check.Symbol // for %r7, the symbol of the family "%r<9>"; nil for the carry flag
	Member    uint32        // the 7 of that %r7
	Component uint8         // 1 to 4 for .x to .w of a vector register, and otherwise 0
}

// Carry is the index of the carry flag in [Graph.Names].
const Carry = 0

// String returns the name as an operand would spell it. The carry flag is "CC.CF".
func (n Name) String() string {
	if n.Symbol != nil && n.Symbol.IsFamily() {
		return n.Symbol.Name + strconv.FormatUint(uint64(n.Member), 10) + n.component()
	}
	return n.register().String()
}

func (n Name) component() string {
	return [...]string{"", ".x", ".y", ".z", ".w"}[min(n.Component, maxComponents)]
}

// IsRegister reports whether instructions can write n: it is a .reg variable or the carry flag.
func (n Name) IsRegister() bool { return n.Symbol == nil || n.Symbol.Kind == check.KindRegister }

// IsPredicate reports whether n is a register that holds one bit, as the carry flag does too.
func (n Name) IsPredicate() bool {
	return n.Symbol == nil || n.Symbol.Kind == check.KindRegister && n.Symbol.Type == isa.Pred
}

// Words returns how many 32-bit registers n takes. It is 0 for a predicate, and for anything that is not a register.
func (n Name) Words() int {
	if !n.IsRegister() || n.IsPredicate() {
		return 0
	}
	return (n.Symbol.Type.Bits() + 31) / 32
}

// Ref is a use of a [Name] by an instruction. A whole vector register has one for each component.
type Ref struct {
	Name    int32    // the index in Graph.Names
	Operand int8     // the index of the operand that holds it, [GuardOperand] or [ImpliedOperand]
	Element uint8    // its index in "{a, b}", "(a, b)" or a whole vector register, at most 255
	Role    isa.Role // a name in an address is read
}

// The values of [Ref.Operand] that stand for no operand.
const (
	GuardOperand   = -1
	ImpliedOperand = -2 // the carry flag, or a result where the function returns
)

const maxComponents = 4

// operands numbers the names that a function uses, and gives each instruction its list of [Ref] values. It reuses its
// memory for the next function.
type operands struct {
	instructions []Instruction
	refs         []Ref // the Refs of all instructions are slices of this
	names        []Name
	results      []int32

	// These map a symbol and a member number to an index in names. For speed, local symbols use arrays: locals, indexed
	// by the symbol's number, gives a range of numbers with one element for each member of a register family. An
	// element is 0 until the member is first used.
	locals  []numberRange
	numbers []int32
	others  map[Name]int32 // for symbols of module scope, special registers, and members beyond those ranges

	usesCarry, hasLines bool
	controlStmts        []controlStmt
}

// controlStmt is a label, or an instruction that can transfer control.
type controlStmt struct {
	*check.Statement
	at    int    // the index of that instruction, or of the one after the label
	facts *facts // nil for a label
}

// emptied returns list with length 0 and a capacity of at least n. It at least doubles the capacity when it grows.
func emptied[T any](list []T, n int) []T {
	if cap(list) < n {
		list = make([]T, max(n, 2*cap(list)))
		alloc.Prepare(list[:n])
	}
	return list[:0]
}

// numberRange is a range of operands.numbers.
type numberRange struct{ start, length uint32 }

func (o *operands) read(unit *check.Unit) {
	o.start(unit)
	for i := range unit.Statements {
		s := &unit.Statements[i]
		switch stmt := s.Stmt.(type) {
		case *ast.Instruction:
			start, index := len(o.refs), len(o.instructions)
			facts := factsOf(stmt, s.Entry)
			o.addNamed(s, facts)
			if facts.hasEffects {
				o.addEffects(s, facts)
			}
			o.instructions = append(o.instructions, Instruction{})
			in := &o.instructions[index]
			in.Instruction, in.Index, in.Entry, in.facts = stmt, index, s.Entry, facts
			in.Refs = slices.Clip(o.refs[start:])
		case *ast.Label:
			o.controlStmts = append(o.controlStmts, controlStmt{Statement: s, at: len(o.instructions)})
		case *ast.Loc:
			o.hasLines = true
		}
	}
	if o.usesCarry {
		o.addCarryClobbers()
	}
}

func (o *operands) start(unit *check.Unit) {
	refs, instructions := 0, 0
	for i := range unit.Statements {
		if _, ok := unit.Statements[i].Stmt.(*ast.Instruction); ok {
			refs += len(unit.Statements[i].Refs)
			instructions++
		}
	}
	o.instructions = emptied(o.instructions, instructions)
	o.refs = emptied(o.refs, refs+instructions/8)
	o.names = append(emptied(o.names, instructions+1), Name{})
	o.locals = emptied(o.locals, len(unit.Locals))
	o.results, o.controlStmts = o.results[:0], o.controlStmts[:0]
	o.usesCarry, o.hasLines = false, false
	o.makeNumbers(unit, refs)

	for _, ref := range unit.Statements[0].Refs {
		if sym := ref.Symbol; sym != nil && sym.IsResult() && sym.Kind == check.KindRegister {
			first := o.number(sym, 0)
			for i := range int32(max(components(sym), 1)) {
				o.results = append(o.results, first+i)
			}
		}
	}
}

// makeNumbers prepares the tables for [operands.number]. The function's instructions have refs names in total.
func (o *operands) makeNumbers(unit *check.Unit, refs int) {
	if len(o.others) > 256 { // clearing a map takes time in proportion to its largest size
		o.others = nil
	}
	clear(o.others)

	// A family may declare billions of registers, so the ranges together are limited in proportion to the function's
	// size.
	room, total := int64(4*refs+1024), uint32(0)
	for _, sym := range unit.Locals {
		length := uint32(1)
		if sym.IsFamily() {
			length = uint32(min(sym.Variable.Count.Uint64(), uint64(room/2)))
			room -= int64(length)
		}
		o.locals = append(o.locals, numberRange{total, length})
		total += length
	}
	o.numbers = emptied(o.numbers, int(total))[:total]
	clear(o.numbers)
}

// components returns how many names a vector register has, and 0 for any other symbol.
func components(sym *check.Symbol) uint8 {
	if sym.Kind == check.KindVariable {
		return 0
	}
	return uint8(min(sym.Vector, maxComponents))
}

// number returns the index in names of a member of sym, or of its first component.
func (o *operands) number(sym *check.Symbol, member uint32) int32 {
	if local := uint(sym.Number()); sym.Owner != nil && local < uint(len(o.locals)) && member < o.locals[local].length {
		number := &o.numbers[o.locals[local].start+member]
		if *number == 0 {
			*number = o.addName(sym, member)
		}
		return *number
	}
	return o.otherNumber(sym, member)
}

func (o *operands) otherNumber(sym *check.Symbol, member uint32) int32 {
	key := Name{Symbol: sym, Member: member}
	if o.others == nil {
		o.others = map[Name]int32{}
	}
	if o.others[key] == 0 {
		o.others[key] = o.addName(sym, member)
	}
	return o.others[key]
}

func (o *operands) addName(sym *check.Symbol, member uint32) int32 {
	first := int32(len(o.names))
	if components(sym) == 0 {
		o.names = append(o.names, Name{sym, member, 0})
		return first
	}
	for i := range components(sym) {
		o.names = append(o.names, Name{sym, member, i + 1})
	}
	return first
}

// addNamed adds the Refs for the names that are written in an instruction.
func (o *operands) addNamed(s *check.Statement, facts *facts) {
	refs := o.refs
	for i := range s.Refs {
		named := &s.Refs[i]
		sym := named.Symbol
		if sym == nil || sym.Kind > check.KindFunction {
			continue
		}
		ref := Ref{o.number(sym, named.Member), named.Operand, named.Element, facts.role(named.Operand)}
		switch {
		case sym.Vector == 0 || components(sym) == 0:
			refs = append(refs, ref)
		case 0 < named.Component && named.Component <= components(sym):
			ref.Name += int32(named.Component - 1)
			refs = append(refs, ref)
		default:
			for component := range components(sym) {
				refs = append(refs, Ref{ref.Name + int32(component), ref.Operand, component, ref.Role})
			}
		}
	}
	o.refs = refs
}

// addEffects adds the Refs that an instruction has implicitly, and notes whether it transfers control.
func (o *operands) addEffects(s *check.Statement, facts *facts) {
	if facts.control != "" {
		o.controlStmts = append(o.controlStmts, controlStmt{s, len(o.instructions), facts})
	}
	if facts.readsCarry {
		o.refs = append(o.refs, Ref{Carry, ImpliedOperand, 0, isa.RoleRead})
	}
	if facts.writesCarry {
		o.refs = append(o.refs, Ref{Carry, ImpliedOperand, 0, isa.RoleWritten})
		o.usesCarry = true
	}
	if facts.readsResults {
		for _, result := range o.results {
			o.refs = append(o.refs, Ref{result, ImpliedOperand, 0, isa.RoleRead})
		}
	}
}

// addCarryClobbers makes the Refs conservative in a function that sets the carry flag. A call does not preserve the
// flag, and an instruction that fits no form may both read and write it.
func (o *operands) addCarryClobbers() {
	for i := range o.instructions {
		in := &o.instructions[i]
		if in.Entry == (isa.Entry{}) {
			in.Refs = append(in.Refs, Ref{Carry, ImpliedOperand, 0, isa.RoleRead | isa.RoleWritten})
		} else if in.facts.control == isa.ControlCall {
			in.Refs = append(in.Refs, Ref{Carry, ImpliedOperand, 0, isa.RoleWritten})
		}
	}
}
