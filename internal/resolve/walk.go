// Package resolve binds the names of a PTX module to their declarations.
//
// A [Walker] goes through a module in source order. It keeps a symbol table of the names that are visible at the
// current statement (table.go), and has two kinds of client. A [Visitor], such as the checker, is called for each
// statement and looks names up in that table. A recorder (record.go) saves the result of each look-up in a [Unit],
// and the scopes in a tree, for use after the walk. [Resolve] and [Units] return what the recorder saves.
//
// Package check re-exports Symbol, Scope, Unit and the other types of the result as aliases. Their exported fields and
// methods are therefore public API, and check/names.go lists them for users.
package resolve

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Walker goes through a module in source order, and declares names as it meets them. The zero Walker is ready to use.
type Walker struct {
	table
	variants *variantCache
	Visitor  Visitor   // may be nil
	recorder *recorder // nil unless the caller wants units

	Graph *links.Graph // if not nil, it is told which functions and variables each statement names

	Function      *ast.Function // the function whose body the walk is in, or nil
	here          walkPoint
	nextRef       int       // see [Walker.LookupOperand]
	Globals       []*Symbol // the symbols of module scope, in order
	SectionLabels map[string]*Symbol

	// KeepBody says that something still refers to nodes of the current statement of module scope, so a stream must not
	// reuse their memory. The walker clears it before each such statement.
	KeepBody bool
}

// Visitor is called at each step of a walk.
type Visitor interface {
	// Statement is called when the names that stmt may use are visible. For a function it is called before the body. It
	// is not called for a block.
	Statement(stmt ast.Stmt)
	// Instruction is called in place of Statement for an instruction.
	Instruction(in *ast.Instruction, variant *Variant)
	// Declared is called for each new name. If its scope already has that name, earlier is not nil.
	Declared(sym, earlier *Symbol)
	// Begin and End are called before and after each statement of module scope, including its body.
	Begin(stmt ast.Stmt)
	End(stmt ast.Stmt)
}

func (w *Walker) start() {
	w.names, w.stems, w.SectionLabels = map[string]*Symbol{}, map[string]*stem{}, map[string]*Symbol{}
	w.variants = new(variantCache)
	w.reuseSymbols = w.recorder == nil
}

// Walk reads the stream from its start. If yield is not nil, Walk passes it the unit of each statement of module scope,
// and stops when it returns false.
func (w *Walker) Walk(stream ast.Stream, yield func(*Unit) bool) {
	if yield != nil && w.recorder == nil {
		w.recorder = &recorder{}
	}
	w.start()
	ast.Rewind(stream)
	for stmt := range stream.Statements() {
		stmt = Unwrap(stmt)
		if stmt == nil {
			continue
		}
		w.KeepBody = false
		unit := w.walkUnit(stmt)
		if unit != nil && !yield(unit) {
			return
		}
		if unit != nil && !unit.released {
			w.KeepBody = true
		}
		if !w.KeepBody {
			stream.Release()
		}
		w.here = walkPoint{unit: w.here.unit + 1}
	}
	w.findOverlaps(w.Globals)
}

// walkUnit walks a statement of module scope. It returns nil unless the walker records.
func (w *Walker) walkUnit(stmt ast.Stmt) *Unit {
	w.recorder.begin(stmt, w.here.unit, &w.table)
	if w.Visitor != nil {
		w.Visitor.Begin(stmt)
	}
	w.walkStatement(stmt)
	if w.Visitor != nil {
		w.Visitor.End(stmt)
	}
	if w.Graph != nil {
		w.Graph.End()
	}
	return w.recorder.end()
}

// Unwrap is [ast.Unwrap] for a statement, with a fast path for the common kinds.
func Unwrap(stmt ast.Stmt) ast.Stmt {
	if is[ast.Loc](stmt) || is[ast.Label](stmt) || is[ast.Declaration](stmt) || is[ast.Data](stmt) || is[ast.DataRows](stmt) {
		return stmt
	}
	stmt, _ = ast.Unwrap(stmt).(ast.Stmt)
	return stmt
}

// is reports whether stmt points to a T.
func is[T any](stmt any) bool {
	pointer, _ := stmt.(*T)
	return pointer != nil
}

// walkStatement declares the names of a statement and visits it. The statement must have been unwrapped.
func (w *Walker) walkStatement(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case nil:
		return
	case *ast.Instruction:
		w.walkInstruction(stmt)
		return
	case *ast.Block:
		w.finishScope(w.openScope(stmt), stmt.Stmts)
		return
	}
	w.enter(stmt)
	switch stmt := stmt.(type) {
	case *ast.Function:
		w.walkFunction(stmt)
		return
	case *ast.Declaration:
		w.declareVariables(stmt, local)
	case *ast.Label:
		w.reachLabel(stmt)
	case *ast.BranchTargets:
		if sym := w.declareNamed(KindBranchTable, stmt.Label, stmt); sym != nil {
			sym.from.statement-- // a table may list itself, so a Place at stmt must see it
			sym.targets = w.labelsIn(stmt)
		}
	case *ast.CallTargets:
		if sym := w.declareNamed(KindCallTable, stmt.Label, stmt); sym != nil {
			sym.targets = w.functionsIn(stmt)
		}
		for _, name := range stmt.Targets {
			w.LinkAll(stmt, name)
		}
	case *ast.Alias:
		w.LinkAll(stmt, stmt)
	case *ast.CallPrototype:
		w.declareNamed(KindPrototype, stmt.Label, stmt)
	case *ast.Section:
		w.declareSectionLabels(stmt)
	case *ast.MetadataSection:
		w.declareEventLabels(stmt)
	}
	w.visit(stmt)
}

func (w *Walker) walkInstruction(in *ast.Instruction) {
	variant := w.variants.find(in)
	w.here.statement++
	if w.recorder != nil {
		w.nextRef = len(w.recorder.refs)
		w.recorder.instruction(in, variant.Entry, &w.table)
	}
	if w.Visitor != nil {
		w.Visitor.Instruction(in, variant)
	}
}

// LookupOperand is like Lookup for a name in the current instruction. If the recorder has just looked these names up
// and the visitor asks for them in the same order, it reuses the recorder's results.
func (w *Walker) LookupOperand(name *ast.Ident) *Symbol {
	if r := w.recorder; r != nil && w.nextRef < len(r.refs) && r.refs[w.nextRef].Name == name {
		w.nextRef++
		return r.refs[w.nextRef-1].Symbol
	}
	return w.Lookup(name.Name)
}

// enter starts a statement, before any name that it declares.
func (w *Walker) enter(stmt ast.Stmt) {
	w.here.statement++
	if w.recorder != nil {
		w.recorder.statement(stmt, isa.Entry{})
	}
}

// visit records the names that stmt uses, and calls the visitor.
func (w *Walker) visit(stmt ast.Stmt) {
	if w.recorder != nil {
		w.recorder.uses(stmt, &w.table)
	}
	if w.Visitor != nil {
		w.Visitor.Statement(stmt)
	}
}

func (w *Walker) walkFunction(fn *ast.Function) {
	if fn.Name != nil {
		sym := w.symbol(KindFunction, fn.Name, fn)
		sym.depth, sym.Owner = 0, nil
		w.KeepBody = w.KeepBody || w.depth > 0 // a prototype in a body outlives it
		w.declare(sym)
	}
	w.visit(fn)
	if fn.Body == nil {
		return
	}
	outer, mark := w.Function, w.openScope(fn)
	w.Function = fn
	for _, decl := range fn.Results.All() {
		w.declareVariables(decl, result)
	}
	for _, decl := range fn.Params.All() {
		w.declareVariables(decl, input)
	}
	w.finishScope(mark, fn.Body.Stmts)
	w.Function = outer
}

func (w *Walker) openScope(owner ast.Stmt) (mark int) {
	w.recorder.open(owner)
	return w.open()
}

// finishScope walks the statements of the scope that was just opened, and closes it. It first hoists the scope's
// labels, so that a branch can go forwards.
func (w *Walker) finishScope(mark int, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		if _, ok := stmt.(*ast.Instruction); ok {
			continue
		}
		if label, ok := Unwrap(stmt).(*ast.Label); ok && label.Name != nil {
			w.hoistLabel(label)
		}
	}
	for _, stmt := range stmts {
		if in, _ := stmt.(*ast.Instruction); in != nil {
			w.walkInstruction(in)
		} else {
			w.walkStatement(Unwrap(stmt))
		}
	}
	w.findOverlaps(w.locals[mark:])
	w.close(mark)
	w.recorder.close()
}
