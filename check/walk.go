package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/isa"
)

// walker goes through a module in order, declaring names as it meets them.
type walker struct {
	table
	variants *variantCache
	judge    judge     // nil if names are only resolved
	recorder *recorder // nil if they are only judged

	graph *links.Graph // nil unless the judge needs it

	function *ast.Function // whose body the walk is in, or nil
	here     point
	nextRef  int       // see [walker.resolved]
	globals  []*Symbol // of module scope, in order
	sections map[string]*Symbol

	// held says that something refers into the body of the current statement, so the stream must leave it whole.
	held bool
}

// judge is told of each step of a walk.
type judge interface {
	// statement sees the names that stmt may use. It gets a function before its body, and no block.
	statement(stmt ast.Stmt)
	// instructionOf takes the place of statement for an instruction.
	instructionOf(in *ast.Instruction, variant *cachedVariant)
	// declared is called for each new name. If its scope already has that name, earlier is not nil.
	declared(sym, earlier *Symbol)
	// starting and finished are called around each statement of module scope, with its body.
	starting(stmt ast.Stmt)
	finished(stmt ast.Stmt)
}

func (w *walker) start() {
	w.names, w.stems, w.sections = map[string]*Symbol{}, map[string]*stem{}, map[string]*Symbol{}
	w.variants = new(variantCache)
	w.recycle = w.recorder == nil
}

// walk reads the stream. If the walker records, it passes each unit to yield, and stops when that reports false.
func (w *walker) walk(stream ast.Stream, yield func(*Unit) bool) {
	w.start()
	ast.Rewind(stream)
	for stmt := range stream.Statements() {
		stmt = unwrap(stmt)
		if stmt == nil {
			continue
		}
		w.held = false
		unit := w.walkUnit(stmt)
		if unit != nil && !yield(unit) {
			return
		}
		if unit != nil && !unit.released {
			w.held = true
		}
		if !w.held {
			stream.Release()
		}
		w.here = point{unit: w.here.unit + 1}
	}
	w.findOverlaps(w.globals)
}

// walkUnit walks a statement of module scope. It returns nil unless the walker records.
func (w *walker) walkUnit(stmt ast.Stmt) *Unit {
	w.recorder.begin(stmt, w.here.unit, &w.table)
	if w.judge != nil {
		w.judge.starting(stmt)
	}
	w.walkStatement(stmt)
	if w.judge != nil {
		w.judge.finished(stmt)
	}
	if w.graph != nil {
		w.graph.End()
	}
	return w.recorder.end()
}

// unwrap is [ast.Unwrap] for a statement, with a short cut for those that are common.
func unwrap(stmt ast.Stmt) ast.Stmt {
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

// walkStatement takes a statement that has been unwrapped.
func (w *walker) walkStatement(stmt ast.Stmt) {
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
			sym.from.statement-- // a table may list itself
			sym.targets = w.labelsIn(stmt)
		}
	case *ast.CallTargets:
		if sym := w.declareNamed(KindCallTable, stmt.Label, stmt); sym != nil {
			sym.targets = w.functionsIn(stmt)
		}
		for _, name := range stmt.Targets {
			w.linkAll(stmt, name)
		}
	case *ast.Alias:
		w.linkAll(stmt, stmt)
	case *ast.CallPrototype:
		w.declareNamed(KindPrototype, stmt.Label, stmt)
	case *ast.Section:
		w.declareSectionLabels(stmt)
	case *ast.MetadataSection:
		w.declareEventLabels(stmt)
	}
	w.visit(stmt)
}

func (w *walker) walkInstruction(in *ast.Instruction) {
	variant := w.variants.find(in)
	w.here.statement++
	if w.recorder != nil {
		w.nextRef = len(w.recorder.refs)
		w.recorder.instruction(in, variant.entry, &w.table)
	}
	if w.judge != nil {
		w.judge.instructionOf(in, variant)
	}
}

// resolved is lookup for the names of the current instruction. If the judge asks for them in order, and the
// recorder has just looked them up, it need not be done again.
func (w *walker) resolved(name *ast.Ident) *Symbol {
	if r := w.recorder; r != nil && w.nextRef < len(r.refs) && r.refs[w.nextRef].Name == name {
		w.nextRef++
		return r.refs[w.nextRef-1].Symbol
	}
	return w.lookup(name.Name)
}

// enter starts a statement, before any name that it declares.
func (w *walker) enter(stmt ast.Stmt) {
	w.here.statement++
	if w.recorder != nil {
		w.recorder.statement(stmt, isa.Entry{})
	}
}

// visit handles the names that stmt uses.
func (w *walker) visit(stmt ast.Stmt) {
	if w.recorder != nil {
		w.recorder.uses(stmt, &w.table)
	}
	if w.judge != nil {
		w.judge.statement(stmt)
	}
}

func (w *walker) walkFunction(fn *ast.Function) {
	if fn.Name != nil {
		sym := w.symbol(KindFunction, fn.Name, fn)
		sym.depth, sym.Owner = 0, nil
		w.held = w.held || w.depth > 0 // a prototype in a body outlives it
		w.declare(sym)
	}
	w.visit(fn)
	if fn.Body == nil {
		return
	}
	outer, mark := w.function, w.openScope(fn)
	w.function = fn
	for _, decl := range fn.Results.All() {
		w.declareVariables(decl, result)
	}
	for _, decl := range fn.Params.All() {
		w.declareVariables(decl, input)
	}
	w.finishScope(mark, fn.Body.Stmts)
	w.function = outer
}

func (w *walker) openScope(owner ast.Stmt) (mark int) {
	w.recorder.open(owner)
	return w.open()
}

// finishScope walks the statements of the scope that was just opened, and closes it.
func (w *walker) finishScope(mark int, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		if _, ok := stmt.(*ast.Instruction); ok {
			continue
		}
		if label, ok := unwrap(stmt).(*ast.Label); ok && label.Name != nil {
			w.foreseeLabel(label)
		}
	}
	for _, stmt := range stmts {
		if in, ok := stmt.(*ast.Instruction); ok && in != nil {
			w.walkInstruction(in)
		} else {
			w.walkStatement(unwrap(stmt))
		}
	}
	w.findOverlaps(w.locals[mark:])
	w.close(mark)
	w.recorder.close()
}
