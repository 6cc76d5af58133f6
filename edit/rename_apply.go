package edit

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// rename carries out a plan, and updates r.refs to match. If it fails, it has changed nothing.
func (r *resolved) rename(undo *undoLog, plan renaming) *diag.Diagnostic {
	if len(plan) == 0 {
		return nil
	}
	if stmt, name := r.findUnparsedUse(maps.Keys(plan)); stmt != nil {
		return refusal(r.Module, stmt, "%s cannot be renamed, since an unknown directive or attribute may use it", phrase.Code(name))
	}
	r.renameInTables(undo, plan)
	members := declareMembers(undo, plan)
	for i, ref := range r.refs {
		if len(members) > 0 && members[ref.ownSymbol()] != nil { // ownSymbol is slow, so it is called only if needed
			own := members[ref.ownSymbol()]
			set(undo, &ref.name.Name, own.Name)
			r.refs[i].symbol = &check.Symbol{Ident: own}
			r.refs[i].member = 0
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
	declared := map[*check.Symbol]*ast.Ident{}
	added := map[*ast.Declaration][]*ast.Variable{}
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
