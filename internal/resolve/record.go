package resolve

import (
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// recorder builds a [Unit] from what a walk finds. Most methods ignore a nil receiver. The walker tests for nil itself
// before it calls those on the hot path.
type recorder struct {
	unit   *Unit
	scope  *Scope // the innermost open scope
	module *Scope // the parent of a function's scope, if the caller keeps one

	refs   []Ref   // for the whole unit; end gives each statement its slice
	starts []int32 // the index in refs at which each statement's refs begin

	scopes     []*Scope // a pool that the units of a stream reuse
	usedScopes int

	refreshing bool // the module's scope already has this function; see [Info.Refresh]
}

// begin starts a unit. If the last unit was released, begin reuses its memory and returns its symbols to t.
func (r *recorder) begin(stmt ast.Stmt, index int32, t *table) {
	if r == nil {
		return
	}
	last := r.unit
	r.unit, r.starts = &Unit{Stmt: stmt, index: index}, r.starts[:0]
	if last == nil || !last.released {
		r.refs, r.scopes, r.usedScopes = nil, nil, 0
	} else {
		r.unit.Statements, r.unit.Locals, r.refs = last.Statements[:0], last.Locals[:0], r.refs[:0]
		if r.module == nil { // otherwise the caller copies the lists, and keeps what they point to
			t.freeSymbols, r.usedScopes = append(t.freeSymbols, last.Locals...), 0
		}
	}
	if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
		const refsPerStatement = 3
		count := countStatements(fn.Body.Stmts) + 1
		r.unit.Statements, r.starts = withRoom(r.unit.Statements, count), withRoom(r.starts, count)
		r.refs = withRoom(r.refs, refsPerStatement*count)
	}
}

// withRoom returns an empty slice with capacity for n. It at least doubles the capacity when it allocates.
func withRoom[T any](empty []T, n int) []T {
	if n <= cap(empty) {
		return empty
	}
	return make([]T, 0, max(n, 2*cap(empty)))
}

func countStatements(stmts []ast.Stmt) int {
	count := len(stmts)
	for _, stmt := range stmts {
		if block, _ := stmt.(*ast.Block); block != nil {
			count += countStatements(block.Stmts) - 1
		}
	}
	return count
}

func (r *recorder) newScope(owner ast.Stmt) *Scope {
	if r.module != nil {
		return &Scope{Parent: r.scope, Node: owner}
	}
	if r.usedScopes == len(r.scopes) {
		r.scopes = append(r.scopes, &Scope{})
	}
	scope := r.scopes[r.usedScopes]
	r.usedScopes++
	*scope = Scope{Parent: r.scope, Node: owner, Children: scope.Children[:0], Symbols: scope.Symbols[:0]}
	return scope
}

// end finishes the unit and returns it.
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
	scope := r.newScope(owner)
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

// reject records a declaration whose scope already uses the name for another kind of symbol. No use leads to it.
func (r *recorder) reject(sym *Symbol) {
	if r == nil {
		return
	}
	sym.number = -1
	r.declares(sym.Ident, sym)
}

// known returns the symbol that the module's scope already has under the name of sym, when a function is refreshed.
// Otherwise it returns nil.
func (r *recorder) known(sym *Symbol) *Symbol {
	if r == nil || !r.refreshing {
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

// operandPosition says where in a statement a name stands; see the fields of [Ref].
type operandPosition struct {
	operand            int8
	element, component uint8
}

var noOperand = operandPosition{operand: -1}

// instruction records an instruction with its names.
func (r *recorder) instruction(in *ast.Instruction, entry isa.Entry, t *table) {
	r.statement(in, entry)
	if in.Guard != nil {
		r.use(in.Guard.Pred, noOperand, t)
	}
	for i, e := range in.Operands {
		at := operandPosition{operand: int8(min(i, math.MaxInt8))}
		if name, ok := e.(*ast.Ident); ok {
			r.use(name, at, t)
		} else if _, constant := e.(*ast.IntLit); !constant {
			r.operand(e, at, t)
		}
	}
}

// uses records the names that any other statement uses.
func (r *recorder) uses(stmt ast.Stmt, t *table) {
	switch stmt := stmt.(type) {
	case *ast.Alias:
		r.use(stmt.Name, noOperand, t)
		r.use(stmt.Aliasee, noOperand, t)
	case *ast.CallTargets:
		for _, name := range stmt.Targets {
			r.use(name, noOperand, t)
		}
	case *ast.BranchTargets:
		for _, target := range stmt.Targets {
			if name, ok := target.(*ast.Ident); ok {
				r.use(name, noOperand, t)
			}
		}
	}
}

// operand records the names in e, which stands at the given position.
func (r *recorder) operand(e ast.Expr, at operandPosition, t *table) {
	switch e := e.(type) {
	case nil, *ast.IntLit, *ast.FloatLit, *ast.IntRun:
	case *ast.Ident:
		r.use(e, at, t)
	case *ast.Address:
		if e != nil {
			r.use(e.Base, at, t)
			r.operand(e.Offset, at, t)
		}
	case *ast.Vector:
		if e != nil {
			r.elements(e.Elems, at, t)
		}
	default:
		r.rareOperand(ast.Unwrap(e), at, t)
	}
}

// rareOperand handles the less common kinds of operand, apart from [recorder.operand] so that the hot path stays small.
func (r *recorder) rareOperand(e ast.Node, at operandPosition, t *table) {
	switch e := e.(type) {
	case *ast.Selector:
		if i, ok := e.Component(); ok {
			at.component = uint8(i + 1)
		}
		r.use(e.X, at, t)
	case *ast.Unary:
		r.operand(e.X, at, t)
	case *ast.Paired:
		r.operand(e.X, at, t)
	case *ast.List:
		r.elements(e.Elems, at, t)
	case *ast.Coords:
		r.operand(e.Handle, at, t)
		for _, extra := range e.Extra {
			r.operand(extra, at, t)
		}
		r.operand(e.At, at, t)
	default:
		r.anyNames(e, at, t)
	}
}

func (r *recorder) elements(list []ast.Expr, at operandPosition, t *table) {
	for i, e := range list {
		at.element = uint8(min(i, math.MaxUint8))
		r.operand(e, at, t)
	}
}

func (r *recorder) anyNames(e ast.Node, at operandPosition, t *table) {
	astutil.EachName(e, func(name *ast.Ident) { r.use(name, at, t) })
}

func (r *recorder) use(name *ast.Ident, at operandPosition, t *table) {
	if name == nil {
		return
	}
	sym, number := t.lookupMember(name.Name)
	// Filling the fields in place is several times as fast as copying a struct that was just written.
	r.refs = append(r.refs, Ref{})
	last := &r.refs[len(r.refs)-1]
	last.Name, last.Symbol, last.Operand, last.Element, last.Component = name, sym, at.operand, at.element, at.component
	if sym != nil && sym.IsFamily() {
		last.Member = uint32(number)
	}
}
