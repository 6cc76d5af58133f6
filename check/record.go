package check

import (
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/isa"
)

// recorder makes a [Unit] of what a walk finds. A nil recorder ignores the calls that are rare enough for that.
type recorder struct {
	unit   *Unit
	scope  *Scope // the innermost that is open
	module *Scope // the parent of a function's scope, if the caller keeps one

	refs   []Ref   // of all the unit's statements, which get their parts of it at the end
	starts []int32 // where those of each statement begin

	initializers map[*ast.Variable][]Ref // are resolved before their variables are declared, but recorded after

	again bool // the unit is of a function that module already has
}

func (r *recorder) begin(stmt ast.Stmt, index int32) {
	if r == nil {
		return
	}
	last := r.unit
	r.unit = &Unit{Stmt: stmt, index: index}
	r.starts = r.starts[:0]
	if last == nil || last.kept {
		r.refs = nil
		return
	}
	r.unit.Statements, r.unit.Locals, r.refs = last.Statements[:0], last.Locals[:0], r.refs[:0]
}

func (r *recorder) end() *Unit {
	if r == nil {
		return nil
	}
	end := len(r.refs)
	for i, start := range slices.Backward(r.starts) {
		r.unit.Statements[i].Refs = r.refs[start:end:end]
		end = int(start)
	}
	return r.unit
}

func (r *recorder) open(owner ast.Stmt) {
	if r == nil {
		return
	}
	scope := &Scope{Parent: r.scope, Node: owner}
	if r.scope == nil {
		scope.Parent, r.unit.Scope = r.module, scope
	} else {
		r.scope.Children = append(r.scope.Children, scope)
	}
	r.scope = scope
}

func (r *recorder) close() {
	if r == nil {
		return
	}
	r.scope = r.scope.Parent
	if r.scope == r.module {
		r.scope = nil
	}
}

func (r *recorder) addLocal(sym *Symbol) {
	if r == nil {
		return
	}
	sym.number = int32(len(r.unit.Locals))
	r.unit.Locals = append(r.unit.Locals, sym)
	r.scope.Symbols = append(r.scope.Symbols, sym)
}

// reject records a symbol whose scope has its name for another kind of thing, so that no use leads to it.
func (r *recorder) reject(sym *Symbol) {
	if r == nil {
		return
	}
	sym.number = -1
	r.declares(sym.Ident, sym)
}

// known returns the symbol that an earlier walk gave the name of sym at module scope, or nil.
func (r *recorder) known(sym *Symbol) *Symbol {
	if r == nil || !r.again {
		return nil
	}
	return r.module.declared(sym.Name, sym.IsFamily())
}

func (r *recorder) statement(stmt ast.Stmt, entry isa.Entry) {
	r.unit.Statements = append(r.unit.Statements, Statement{Stmt: stmt, Entry: entry, scope: r.scope})
	r.starts = append(r.starts, int32(len(r.refs)))
}

func (r *recorder) declares(name *ast.Ident, sym *Symbol) {
	if r != nil {
		r.refs = append(r.refs, Ref{Name: name, Symbol: sym, Operand: -1, Declares: true})
	}
}

// uses records the names that stmt uses.
func (r *recorder) uses(stmt ast.Stmt, t *table) {
	outside := Ref{Operand: -1}
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		if stmt.Guard != nil {
			r.use(stmt.Guard.Pred, outside, t)
		}
		for i, e := range stmt.Operands {
			r.operand(e, Ref{Operand: int8(min(i, math.MaxInt8))}, t)
		}
	case *ast.Alias:
		r.use(stmt.Name, outside, t)
		r.use(stmt.Aliasee, outside, t)
	case *ast.Declaration:
		for _, v := range stmt.Variables {
			if v != nil && v.Init != nil {
				r.resolveInitializer(v, t)
			}
		}
	case *ast.CallTargets:
		for _, name := range stmt.Targets {
			r.use(name, outside, t)
		}
	case *ast.BranchTargets:
		for _, target := range stmt.Targets {
			if name, ok := target.(*ast.Ident); ok {
				r.use(name, outside, t)
			}
		}
	}
}

func (r *recorder) resolveInitializer(v *ast.Variable, t *table) {
	start := len(r.refs)
	r.operand(v.Init, Ref{Operand: -1}, t)
	if len(r.refs) == start {
		return
	}
	if r.initializers == nil {
		r.initializers = map[*ast.Variable][]Ref{}
	}
	r.initializers[v], r.refs = slices.Clone(r.refs[start:]), r.refs[:start]
}

func (r *recorder) recordInitializer(v *ast.Variable) {
	if r != nil {
		r.refs = append(r.refs, r.initializers[v]...)
		delete(r.initializers, v)
	}
}

// operand records the names in e, each as a copy of ref.
func (r *recorder) operand(e ast.Expr, ref Ref, t *table) {
	if name, ok := e.(*ast.Ident); ok {
		r.use(name, ref, t)
		return
	}
	if _, constant := e.(*ast.IntLit); constant || absent.Is(e) {
		return
	}
	switch e := e.(type) {
	case *ast.FloatLit:
	case *ast.Address:
		r.use(e.Base, ref, t)
		r.operand(e.Offset, ref, t)
	case *ast.Selector:
		if i, ok := e.Component(); ok {
			ref.Component = uint8(i + 1)
		}
		r.use(e.X, ref, t)
	case *ast.Unary:
		r.operand(e.X, ref, t)
	case *ast.Vector:
		r.elements(e.Elems, ref, t)
	case *ast.List:
		r.elements(e.Elems, ref, t)
	case *ast.Coords:
		r.operand(e.Handle, ref, t)
		for _, extra := range e.Extra {
			r.operand(extra, ref, t)
		}
		r.operand(e.At, ref, t)
	default:
		r.anyNames(e, ref, t)
	}
}

func (r *recorder) elements(list []ast.Expr, ref Ref, t *table) {
	for i, e := range list {
		ref.Element = uint8(min(i, math.MaxUint8))
		r.operand(e, ref, t)
	}
}

func (r *recorder) anyNames(e ast.Expr, ref Ref, t *table) {
	names.Each(e, func(name *ast.Ident) { r.use(name, ref, t) })
}

func (r *recorder) use(name *ast.Ident, ref Ref, t *table) {
	if name == nil {
		return
	}
	sym, number := t.lookupMember(name.Name)
	ref.Name, ref.Symbol = name, sym
	if sym != nil && sym.IsFamily() {
		ref.Member = uint32(number)
	}
	r.refs = append(r.refs, ref)
}
