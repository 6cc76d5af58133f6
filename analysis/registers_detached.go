package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// lookUpDetached is [Program.lookUp] for an instruction that the module does not hold, such as one that a pass has
// built and is about to insert. It resolves the instruction in a function of its own, and then gives the names that
// are undeclared there their symbols from the module.
func (p *Program) lookUpDetached(in *ast.Instruction) indexedInstruction {
	fn := &ast.Function{Name: &ast.Ident{}, Body: &ast.Block{Stmts: []ast.Stmt{in}}}
	unit := check.Resolve(&ast.Module{Stmts: []ast.Stmt{fn}}).Unit(fn)
	r := p.refreshAll()
	_, target := astutil.Control(in, in.Entry())
	refs := unit.Statements[1].Refs
	for i := range refs {
		ref := &refs[i]
		if ref.Symbol == nil {
			ref.Symbol = r.symbolNamed(ref.Name)
		}
		isTarget := target >= 0 && int(ref.Operand) == target
		if ref.Symbol == nil && !isTarget {
			ref.Symbol = r.registers.placeholder(ref.Name.Name)
		}
	}
	var o operands
	o.read(unit)
	return indexedInstruction{function: &indexedFunction{names: o.names}, refs: o.instructions[0].Refs}
}

// symbolNamed returns what a name meant at its position or, if it has none, the only symbol of that name.
func (r *resolved) symbolNamed(name *ast.Ident) (only *check.Symbol) {
	if name.Pos() != 0 {
		if sym := r.names.At(name.Pos()).Lookup(name.Name); sym != nil {
			return sym
		}
	}
	for unit := range r.names.Units() {
		if unit.Scope == nil {
			continue
		}
		fn, _ := unit.Stmt.(*ast.Function)
		end, ok := r.names.Before(unit.Statements[len(unit.Statements)-1].Stmt, fn)
		if !ok {
			continue
		}
		switch sym := end.Lookup(name.Name); {
		case only == nil:
			only = sym
		case sym != nil && sym != only:
			return nil
		}
	}
	return only
}

// placeholder returns the register that stands for a name with no symbol.
func (x *registerIndex) placeholder(name string) *check.Symbol {
	if x.undeclared == nil {
		x.undeclared = map[string]*check.Symbol{}
	}
	if x.undeclared[name] == nil {
		x.undeclared[name] = &check.Symbol{Kind: check.KindRegister, Name: name}
	}
	return x.undeclared[name]
}
