package edit

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// A lenient parse keeps unknown statements and attributes as plain text. An edit cannot update that text, so it must
// fail if the text may use a symbol that it changes.

// findUnparsedUse returns the first statement whose unparsed text has the name of one of the symbols, and that name. The
// statement is nil if there is none.
func (r *resolved) findUnparsedUse(symbols iter.Seq[*check.Symbol]) (ast.Stmt, string) {
	names := map[string]bool{}
	for sym := range symbols {
		names[sym.Name] = true
	}
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			for _, name := range astutil.UnparsedNames(s.Stmt) {
				if names[name] || names[familyName(name)] {
					return s.Stmt, name
				}
			}
		}
	}
	return nil, ""
}
