package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// An instruction is detached if the module does not contain it, as when a pass has built it and is about to insert it.
// It has no scope yet, so [Program.Reads] and [Program.Writes] have to guess what its names mean.

// lookUpDetached is [Program.lookUp] for a detached instruction.
func (p *Program) lookUpDetached(in *ast.Instruction) indexedInstruction {
	// Resolving the instruction in an otherwise empty function lists its names, and binds only the special registers.
	wrapper := &ast.Function{Name: &ast.Ident{}, Body: &ast.Block{Stmts: []ast.Stmt{in}}}
	unit := check.Resolve(&ast.Module{Stmts: []ast.Stmt{wrapper}}).Unit(wrapper)
	refs := unit.Statements[1].Refs // statement 0 is the function's header

	// The other names get a symbol from the module, or else a placeholder. A branch target is certainly no register, so
	// it gets no placeholder.
	r := p.refreshAll()
	_, target := astutil.Control(in, in.Entry())
	for i := range refs {
		ref := &refs[i]
		if ref.Symbol == nil {
			ref.Symbol = r.guessSymbol(ref.Name)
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

// guessSymbol returns the symbol for a name of a detached instruction, or nil. A name that was cloned from the module
// still has its position, which gives the scope to look in.
func (r *resolved) guessSymbol(name *ast.Ident) *check.Symbol {
	if name.Pos() != 0 {
		if sym := r.names.At(name.Pos()).Lookup(name.Name); sym != nil {
			return sym
		}
	}
	return r.uniqueSymbol(name.Name)
}

// uniqueSymbol looks a name up at the end of each function. It returns nil unless that finds exactly one symbol.
func (r *resolved) uniqueSymbol(name string) (found *check.Symbol) {
	for unit := range r.names.Units() {
		if unit.Scope == nil {
			continue // it is not a function
		}
		fn, _ := unit.Stmt.(*ast.Function)
		last := unit.Statements[len(unit.Statements)-1].Stmt
		visible, ok := r.names.Before(last, fn)
		if !ok {
			continue
		}
		sym := visible.Lookup(name)
		if sym == nil {
			continue
		}
		if found != nil && sym != found {
			return nil
		}
		found = sym
	}
	return found
}

// placeholder returns a made-up register for a name that has no symbol. Equal names get the same one, so that their
// [Register] values compare equal.
func (x *registerIndex) placeholder(name string) *check.Symbol {
	if x.placeholders == nil {
		x.placeholders = map[string]*check.Symbol{}
	}
	if x.placeholders[name] == nil {
		x.placeholders[name] = &check.Symbol{Kind: check.KindRegister, Name: name}
	}
	return x.placeholders[name]
}
