package edit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Rename gives a new name to what name declares or stands for, wherever m refers to it: in prototypes,
// initialisers and debugging data too. Name is a node of m, such as a function's Name or an operand. It may also be
// a node outside m, such as one that a builder has copied, if its spelling has only one meaning in m.
//
// The "%r" of "%r<9>" renames the whole family, and "%r7" gives that member a declaration of its own.
// Rename fails if the new name would clash with another, hide one or be hidden. It takes time in proportion
// to all of m, so use [RenameAll] for many names.
func Rename(m *ast.Module, name *ast.Ident, to string) error {
	return RenameAll(m, map[*ast.Ident]string{name: to})
}

// RenameAll is like [Rename] for several names at once. They may swap their names.
func RenameAll(m *ast.Module, to map[*ast.Ident]string) error {
	if m == nil {
		return refusal(nil, nil, "there is no module")
	}
	r := resolve(m)
	plan, err := r.planRenaming(to)
	if err != nil {
		return err
	}
	var undo undoLog
	if err := r.rename(&undo, plan); err != nil {
		return err
	}
	return undo.commit(m, r.refs)
}

// renaming maps symbols to their new names. A symbol may be a family or one member of it.
type renaming map[*check.Symbol]string

func (r *resolved) planRenaming(to map[*ast.Ident]string) (renaming, error) {
	if _, ok := to[nil]; ok {
		return nil, refusal(r.Module, nil, "there is no name to change")
	}
	// The names are sorted so that the same edit always gives the same error.
	names := slices.SortedFunc(maps.Keys(to), func(a, b *ast.Ident) int {
		return cmp.Or(cmp.Compare(a.Pos(), b.Pos()), cmp.Compare(a.Name, b.Name), cmp.Compare(to[a], to[b]))
	})
	meanings := r.meaningsOf(names)
	plan := renaming{}
	for _, name := range names {
		if len(meanings[name]) == 0 {
			return nil, refusal(r.Module, nil, "%s is not declared in the module", phrase.Code(name.Name))
		}
		if len(meanings[name]) > 1 {
			return nil, refusal(r.Module, nil, "%s has several declarations, so pass a node of the module to say which is meant", phrase.Code(name.Name))
		}
		ref, newName := meanings[name][0], to[name]
		sym := ref.ownSymbol()
		switch other, twice := plan[sym]; {
		case sym.Kind == check.KindSpecial:
			return nil, refusal(r.Module, ref.name, "%s is a special register", phrase.Code(sym.Name))
		case !isName(newName):
			return nil, refusal(r.Module, ref.name, "%.80q is not a name in PTX", newName)
		case twice && other != newName:
			return nil, refusal(r.Module, ref.name, "%s cannot become both %s and %s", phrase.Code(sym.Name), phrase.Code(other), phrase.Code(newName))
		}
		plan[sym] = newName
	}
	maps.DeleteFunc(plan, func(sym *check.Symbol, name string) bool { return sym.Name == name })
	return plan, nil
}

// meaningsOf returns what each name may stand for. A node of the module has at most one meaning. A node from outside
// may mean whatever a name of the same spelling means in the module. At most two of those meanings are listed, which is
// enough to show that the name is ambiguous.
func (r *resolved) meaningsOf(names []*ast.Ident) map[*ast.Ident][]reference {
	bySpelling := map[string][]reference{}
	for _, name := range names {
		bySpelling[name.Name] = nil
	}
	meanings := map[*ast.Ident][]reference{}
	for _, ref := range r.refs {
		others, wanted := bySpelling[ref.name.Name]
		if !wanted {
			continue
		}
		meanings[ref.name] = nil
		if ref.symbol == nil {
			continue
		}
		meanings[ref.name] = []reference{ref}
		if len(others) == 0 || len(others) == 1 && !others[0].meansTheSame(ref) {
			bySpelling[ref.name.Name] = append(others, ref)
		}
	}
	for _, name := range names {
		if _, inModule := meanings[name]; !inModule {
			meanings[name] = bySpelling[name.Name]
		}
	}
	return meanings
}

// isName asks the parser whether text is a valid name.
func isName(text string) bool {
	stmts, err := parser.ParseStatements(text + ":")
	return err == nil && len(stmts) == 1 && ast.Equal(stmts[0], Label(text))
}
