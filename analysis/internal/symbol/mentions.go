package symbol

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// Mentions yields the names in those parts of a unit that a lenient parse left as text. Any of them may be a symbol.
func Mentions(unit *check.Unit) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range unit.Statements {
			for _, name := range astutil.UnparsedNames(unit.Statements[i].Stmt) {
				if !yield(name) {
					return
				}
			}
		}
	}
}
