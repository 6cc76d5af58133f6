package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// Merge edits copies of its modules. Nearly all of a large module is function bodies that need no edit, so those are
// neither copied nor resolved: each is left out of the copy, and put back just before the result is printed.

// copyModules makes m.inputs, and records in m.bodies the bodies that it leaves out of them.
func (m *merger) copyModules(modules []*ast.Module) {
	m.bodies = map[*ast.Function]*ast.Block{}
	scopes := make([]map[string]bool, len(modules))
	moduleCount := map[string]int{} // how many modules have each name
	for i, module := range modules {
		scopes[i] = scopeNames(module)
		for name := range scopes[i] {
			moduleCount[name]++
		}
	}
	anyDwarf := slices.ContainsFunc(modules, hasDwarf)
	for i, module := range modules {
		changes := bodyChanges{moduleCount: moduleCount, clashing: map[string]bool{}}
		for name, canLose := range scopes[i] {
			if canLose && moduleCount[name] > 1 {
				changes.clashing[name] = true
			}
		}
		// Only one module keeps the numbers of its files: the one with DWARF, or else the first that has files.
		// A dropped function also takes its lines with it.
		changes.lines = anyDwarf || slices.IndexFunc(modules, hasFiles) != i || len(changes.clashing) > 0
		copied := m.copyModule(module, changes)
		m.inputs = append(m.inputs, &input{resolved: resolve(copied), original: module, number: i + 1})
	}
}

// copyModule returns a copy of a module in which each body that the changes do not affect is empty.
func (m *merger) copyModule(module *ast.Module, changes bodyChanges) *ast.Module {
	copyAll := hasDwarf(module) // DWARF may name anything in any body of its module
	copied := &ast.Module{Source: module.Source, Tail: slices.Clone(module.Tail)}
	for _, stmt := range module.Stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		fn, _ := stmt.(*ast.Function)
		if fn == nil || fn.Body == nil || copyAll || changes.affect(fn.Body) {
			copied.Stmts = append(copied.Stmts, ast.Clone(stmt))
			continue
		}
		head := *fn
		head.Body = &ast.Block{}
		stub := ast.Clone(&head)
		m.bodies[stub] = fn.Body
		copied.Stmts = append(copied.Stmts, stub)
	}
	return copied
}

func hasDwarf(module *ast.Module) bool { return slices.ContainsFunc(module.Stmts, isDwarf) }

func hasFiles(module *ast.Module) bool {
	return slices.ContainsFunc(module.Stmts, func(stmt ast.Stmt) bool { _, ok := stmt.(*ast.File); return ok })
}

// scopeNames returns the names at module scope. A name maps to true if it can lose a clash with another module: a
// private name is then renamed, and a .weak definition is dropped.
func scopeNames(module *ast.Module) map[string]bool {
	scope := map[string]bool{}
	add := func(name *ast.Ident, linkage ast.Linkage) {
		if name != nil {
			scope[name.Name] = scope[name.Name] || linkage == "" || linkage == ast.Weak
		}
	}
	for _, stmt := range module.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Declaration:
			for _, v := range stmt.Variables {
				if v != nil {
					add(v.Name, stmt.Linkage)
				}
			}
		case *ast.Function:
			add(stmt.Name, stmt.Linkage)
			for inner := range statements(stmt.Body) {
				if prototype, ok := inner.(*ast.Function); ok {
					add(prototype.Name, prototype.Linkage)
				}
			}
		case *ast.Target: // its names are not symbols
		default: // the labels of sections and of metadata
			astutil.EachName(stmt, func(label *ast.Ident) { add(label, "") })
		}
	}
	return scope
}

// bodyChanges describes what merging may change in the function bodies of one module.
type bodyChanges struct {
	moduleCount map[string]int  // how many modules declare each name; a label with such a name may be renamed
	clashing    map[string]bool // the module's own names that may be renamed
	lines       bool            // its .loc directives may change
}

// affect reports whether merging may change a body, which must then be copied.
func (c bodyChanges) affect(body *ast.Block) (affected bool) {
	for stmt := range statements(body) {
		switch stmt := stmt.(type) {
		case *ast.Function: // a prototype may be replaced by another module's
			return true
		case *ast.Loc:
			if c.lines {
				return true
			}
		case *ast.Label:
			if stmt.Name != nil && c.moduleCount[stmt.Name.Name] > 0 {
				return true
			}
		default: // renaming must see unparsed text, to refuse if that uses the old name
			if len(c.clashing) > 0 && len(astutil.UnparsedNames(stmt)) > 0 {
				return true
			}
		}
	}
	if len(c.clashing) > 0 {
		astutil.EachName(body, func(name *ast.Ident) {
			if c.clashing[name.Name] || c.clashing[familyName(name.Name)] {
				affected = true
			}
		})
	}
	return affected
}
