package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// Declare adds variables, prototypes or functions at module scope, as early as possible: after the header, and after
// everything that they refer to. The code that uses them may be inserted before or after this call.
//
// It fails if they would make the module invalid, for example because a name is taken. Its time is proportional to the
// size of the module, so declare many things in one call.
func Declare(m *ast.Module, stmts ...ast.Stmt) error {
	if m == nil {
		return refusal(nil, nil, "there is no module to declare anything in")
	}
	before := resolve(m)
	at := earliestIndex(before.info, stmts)
	var undo undoLog
	set(&undo, &m.Stmts, slices.Concat(m.Stmts[:at], stmts, m.Stmts[at:]))
	// A name that was undeclared may now stand for one of the new declarations.
	declared := slices.DeleteFunc(before.refs, func(ref reference) bool { return ref.symbol == nil })
	return undo.commit(m, declared)
}

// earliestIndex returns the first index among a module's statements at which every name that stmts use is declared.
func earliestIndex(module *check.Info, stmts []ast.Stmt) (at int) {
	needed := map[globalName]bool{}
	for _, ref := range resolve(&ast.Module{Stmts: stmts}).refs {
		if ref.symbol == nil {
			needed[globalName{ref.name.Name, false}] = true
			needed[globalName{familyName(ref.name.Name), true}] = true
		}
	}
	for i, unit := range slices.Collect(module.Units()) {
		if isHeader(unit.Stmt) {
			at = i + 1
		}
		for _, ref := range unit.Statements[0].Refs {
			if !ref.Declares || ref.Symbol == nil || ref.Symbol.Owner != nil {
				continue
			}
			if name := (globalName{ref.Name.Name, ref.Symbol.IsFamily()}); needed[name] {
				at = i + 1
				delete(needed, name) // the first declaration is enough
			}
		}
	}
	return at
}
