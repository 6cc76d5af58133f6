package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
)

// checkHeader makes sure that a module starts with .version, then .target, then perhaps .address_size.
// The grammar takes them anywhere, so that one out of place spoils nothing else.
func (p *state) checkHeader(module *ast.Module) {
	stmts := module.Stmts
	if len(stmts) == 0 {
		if p.openComment.From == 0 {
			p.errorAt(ast.Span{From: 1, To: 1}, "the file has only comments; a PTX module starts with `.version` and `.target`")
		}
		return
	}
	start := ast.Span{From: stmts[0].Pos(), To: stmts[0].Pos()}
	if !is[*ast.Version](stmts[0]) && !is[*ast.Bad](stmts[0]) && module.Version() == nil {
		p.errorAt(start, "the module must start with `.version`, as in `.version 9.2`")
	}
	if module.Target() == nil && module.Version() != nil && !is[*ast.Bad](stmts[min(1, len(stmts)-1)]) {
		p.errorAt(module.Version().Span, "`.version` must be followed by `.target`, as in `.target sm_90`")
	}

	misplaced := false
	for i := 1; i < len(stmts) && !misplaced; i++ {
		previous, message := stmts[i-1], ""
		switch {
		case is[*ast.Bad](previous):
		case is[*ast.Version](stmts[i]):
			message = "`.version` must come first in the module, and only once"
		case is[*ast.Target](stmts[i]) && !is[*ast.Version](previous) && !is[*ast.Target](previous):
			message = "`.target` must come right after `.version`"
		case is[*ast.AddressSize](stmts[i]) && !is[*ast.Target](previous) && module.Target() != nil:
			message = "`.address_size` must come right after `.target`, and only once"
		}
		if misplaced = message != ""; misplaced {
			p.errorAt(ast.SpanOf(stmts[i]), message)
		}
	}
}

func is[T ast.Stmt](stmt ast.Stmt) bool {
	_, ok := stmt.(T)
	return ok
}
