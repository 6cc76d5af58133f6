package edit

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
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
		sym := ref.resolved()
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

// meaningsOf returns what each name may stand for. A node of the module has at most one meaning. Any other node has
// those of the names in the module that are spelt like it, of which two are enough to show that it is ambiguous.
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

// resolved returns the symbol that r refers to. For a member of a family, that is the member's own symbol.
func (r reference) resolved() *check.Symbol {
	if r.isMember() {
		return r.symbol.Member(uint64(r.member))
	}
	return r.symbol
}

// isName asks the parser whether text is a valid name.
func isName(text string) bool {
	stmts, err := parser.ParseStatements(text + ":")
	return err == nil && len(stmts) == 1 && ast.Equal(stmts[0], Label(text))
}

// rename carries out a plan, and updates r.refs to match. If it fails, it has changed nothing.
func (r *resolved) rename(undo *undoLog, plan renaming) *diag.Diagnostic {
	if len(plan) == 0 {
		return nil
	}
	if err := r.refuseUnknownUses(plan); err != nil {
		return err
	}
	r.renameInTables(undo, plan)
	members := declareMembers(undo, plan)
	for i, ref := range r.refs {
		if ref.isMember() && len(members) > 0 && members[ref.resolved()] != nil { // resolving every member would be slow
			own := members[ref.resolved()]
			set(undo, &ref.name.Name, own.Name)
			r.refs[i].symbol, r.refs[i].member = &check.Symbol{Ident: own}, 0
			continue
		}
		newName, changes := plan[ref.symbol]
		if !changes {
			continue
		}
		if ref.isMember() {
			newName += strconv.FormatUint(uint64(ref.member), 10)
		}
		set(undo, &ref.name.Name, newName)
	}
	return nil
}

// refuseUnknownUses fails if one of the symbols may be used in an unknown directive or attribute. A lenient parse keeps
// those as plain text, in which names cannot be renamed safely.
func (r *resolved) refuseUnknownUses(plan renaming) *diag.Diagnostic {
	old := map[string]bool{}
	for sym := range plan {
		old[sym.Name] = true
	}
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			for _, text := range unknownTexts(s.Stmt) {
				for word := range strings.FieldsFuncSeq(text, endsName) {
					name, _, _ := strings.Cut(word, ".") // what follows a dot is a component or a modifier
					if old[name] || old[strings.TrimRight(name, "0123456789")] {
						return refusal(r.Module, s.Stmt, "%s cannot be renamed, since an unknown directive or attribute may use it", phrase.Code(name))
					}
				}
			}
		}
	}
	return nil
}

func endsName(c rune) bool { return c > 127 || c != '%' && c != '.' && !syntax.IsWordByte(byte(c)) }

// unknownTexts returns the unparsed texts in stmt, without those in its body.
func unknownTexts(stmt ast.Stmt) (texts []string) {
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.UnknownDirective:
			texts = append(texts, n.Text)
		case *ast.Attribute:
			texts = append(texts, n.Text)
		case *ast.Flag:
			texts = append(texts, n.Text)
		case *ast.Block, *ast.Instruction, *ast.Variable:
			return false
		}
		return true
	})
	return texts
}

// renameInTables updates the references that are not names: strings in metadata, and ranges of labels in branch tables.
func (r *resolved) renameInTables(undo *undoLog, plan renaming) {
	kernels := map[string]string{}
	for sym, newName := range plan {
		if sym.IsKernel() {
			kernels[sym.Name] = newName
		}
	}
	for unit := range r.info.Units() {
		if section, ok := unit.Stmt.(*ast.MetadataSection); ok {
			renameInMetadata(undo, section, kernels)
		}
		for _, sym := range unit.Locals {
			if table, ok := sym.Stmt.(*ast.BranchTargets); ok {
				expandTargets(undo, table, sym.Targets(), plan)
			}
		}
	}
}

// renameInMetadata changes the strings that name a kernel. That is the second value of a node; the first is its kind.
func renameInMetadata(undo *undoLog, section *ast.MetadataSection, kernels map[string]string) {
	for n := range ast.Preorder(section) {
		node, ok := n.(*ast.Metadata)
		if !ok || len(node.Values) < 2 {
			continue
		}
		if name, ok := ast.Unwrap(node.Values[1]).(*ast.StringLit); ok && kernels[name.Value] != "" {
			set(undo, &name.Value, kernels[name.Value])
		}
	}
}

// expandTargets replaces each range such as "L<3>" in a table by "L0, L1, L2", if one of the table's labels is renamed.
func expandTargets(undo *undoLog, table *ast.BranchTargets, labels []*check.Symbol, plan renaming) {
	if !slices.ContainsFunc(labels, func(sym *check.Symbol) bool { return plan[sym] != "" }) {
		return
	}
	byName := map[string]*check.Symbol{}
	for _, sym := range labels {
		byName[sym.Name] = sym
	}
	var targets []ast.Expr
	for _, target := range table.Targets {
		family, ok := ast.Unwrap(target).(*ast.Family)
		if !ok || family.Name == nil || family.Count.Uint64() > uint64(len(labels)) {
			targets = append(targets, target)
			continue
		}
		for i := range family.Count.Uint64() {
			name := family.Name.Name + strconv.FormatUint(i, 10)
			targets = append(targets, &ast.Ident{Span: family.Span, Name: cmp.Or(plan[byName[name]], name)})
		}
	}
	set(undo, &table.Targets, targets)
}

// declareMembers declares each member of a family that is renamed on its own, next to the family.
// It returns the new declarations' names.
func declareMembers(undo *undoLog, plan renaming) map[*check.Symbol]*ast.Ident {
	members := slices.DeleteFunc(slices.Collect(maps.Keys(plan)), func(sym *check.Symbol) bool { return sym.Family == nil })
	slices.SortFunc(members, func(a, b *check.Symbol) int { return cmp.Compare(plan[a], plan[b]) })
	declared, added := map[*check.Symbol]*ast.Ident{}, map[*ast.Declaration][]*ast.Variable{}
	for _, sym := range members {
		decl := sym.Stmt.(*ast.Declaration)
		declared[sym] = Name(plan[sym])
		added[decl] = append(added[decl], &ast.Variable{Name: declared[sym]})
	}
	for decl, variables := range added {
		set(undo, &decl.Variables, slices.Concat(decl.Variables, variables))
	}
	return declared
}
