package advice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// missingNames is the state of the errors about undeclared names.
type missingNames struct {
	missing      map[missingName]*diag.Diagnostic // the error of each name that has been reported
	nameOf       map[*diag.Diagnostic]missingName // the inverse of missing
	repeats      []repeatedUse                    // further uses of such names in the current statement
	searchBudget fixit.Search

	declarationIndex *fixit.Declarations // see [Advisor.declarations]
}

// missingName is an undeclared name in one function. The function is nil at module scope.
type missingName struct {
	function *ast.Function
	name     string
}

// AddUndeclared records the error for the first use of an undeclared name in the current function.
func (a *Advisor) AddUndeclared(d *diag.Diagnostic, name string) {
	if a.missing == nil {
		a.missing, a.nameOf = map[missingName]*diag.Diagnostic{}, map[*diag.Diagnostic]missingName{}
	}
	key := missingName{a.walk.Function, name}
	a.missing[key], a.nameOf[d] = d, key
}

// AddRepeat reports whether the current function already has an error for an undeclared name. If so, it records this
// use, so that a fix which corrects the first use corrects this one too.
func (a *Advisor) AddRepeat(at ast.Node, name string) bool {
	first := a.missing[missingName{a.walk.Function, name}]
	if use, ok := at.(*ast.Ident); ok && first != nil {
		a.repeats = append(a.repeats, repeatedUse{first, use})
	}
	return first != nil
}

// excuse keeps a name from being reported as undeclared.
func (a *Advisor) excuse(key missingName) {
	if a.excused == nil {
		a.excused = map[missingName]bool{}
	}
	a.excused[key] = true
}

// reviseUndeclared drops the errors about names that a later unparsed statement may declare. If the module declares a
// name after its use, the error gets a note that says so in place of its advice.
func (a *Advisor) reviseUndeclared(errs diag.List) diag.List {
	errs = slices.DeleteFunc(errs, func(d *diag.Diagnostic) bool {
		key, ok := a.nameOf[d]
		return ok && a.isExcused(key)
	})
	for d, key := range a.nameOf {
		if late := a.walk.Single(key.name); late != nil && !slices.ContainsFunc(d.Notes, func(n diag.Note) bool { return n.Span.From != 0 }) {
			message := phrase.Code(key.name) + " is not declared"
			if instruction, _, found := strings.Cut(d.Message, message); found && d.Position().Line == 0 {
				message = instruction + message // an error in built code starts with its instruction
			}
			d.Message, d.Notes, d.Fixes = message, nil, nil
			diagutil.AddNote(d, late.Ident, "it is declared here, after this use")
		}
	}
	return errs
}

// adviseName finds the cause of an undeclared name in stmt, and adds notes and fixes to d. The trial may be nil.
func (a *Advisor) adviseName(trial *fixit.Trial, stmt ast.Stmt, d *diag.Diagnostic) {
	key, ok := a.nameOf[d]
	if !ok || key.name == "" || a.isExcused(key) {
		return
	}
	name := key.name
	if _, plain := d.Node.(*ast.Ident); !plain {
		trial = nil // it is one of "L<3>"
	}
	prefix, _, numbered := resolve.SplitNumber(name)
	if family := a.walk.Family(prefix); numbered && family != nil && resolve.FamilySize(family) > 0 {
		diagutil.AddNote(d, family.Variable, "%s ends at %s", phrase.Code(resolve.Spelling(family)),
			phrase.Code(prefix+strconv.FormatUint(resolve.FamilySize(family)-1, 10)))
		a.offerLargerFamily(trial, stmt, d, family, name)
		return
	}
	if hint := fixit.Hint("%" + strings.TrimPrefix(name, "%")); hint != "" {
		diagutil.AddNote(d, nil, "%s", hint)
		return
	}
	if withoutDigits(name) == "%" && !a.isExcerpt {
		diagutil.AddNote(d, nil, "in inline assembly the compiler puts a register in the place of %s", phrase.Code(name))
		return
	}
	if !a.explainScope(d, name) && !a.offerSpellings(trial, d, name) {
		a.showDeclaration(d, stmt, name)
	}
}

// declarations returns the index of the current statement of module scope, which is built on first use.
func (a *Advisor) declarations() *fixit.Declarations {
	if a.declarationIndex == nil {
		a.declarationIndex = fixit.IndexDeclarations(a.outermost)
	}
	return a.declarationIndex
}

// explainScope points at a declaration of name in the current function that comes too late or lies in another block.
// It reports whether there is one.
func (a *Advisor) explainScope(d *diag.Diagnostic, name string) bool {
	switch found := a.declarations().Find(name); {
	case found == nil:
		return false
	case found.From > d.Span.From:
		diagutil.AddNote(d, found, "it is declared here, too late or in another block")
	default:
		diagutil.AddNote(d, found, "it is declared here, in a block that has ended")
	}
	return true
}

// showDeclaration shows how to declare a register that suits the operand at which name stands, if the grammar says.
func (a *Advisor) showDeclaration(d *diag.Diagnostic, stmt ast.Stmt, name string) {
	in, ok := stmt.(*ast.Instruction)
	if !ok {
		return
	}
	var t isa.Type
	if in.Guard != nil && in.Guard.Pred == d.Node {
		t = ".pred"
	}
	entry := in.Entry()
	for i, operand := range in.Operands {
		if operand == d.Node && (name[0] == '%' || entry.Role(i)&isa.RoleWritten != 0) {
			t = entry.Type(i)
		}
	}
	if typeset.Of(t) != 0 {
		diagutil.AddNote(d, nil, "a register must be declared, as in %s", phrase.Code(".reg "+string(t)+" "+name+";"))
	}
}

// noteHiddenSpecial adds a note if the error is at a declared name that hides a special register.
func (a *Advisor) noteHiddenSpecial(d *diag.Diagnostic) {
	e, _ := d.Node.(ast.Expr)
	if name := astutil.BaseName(e); name != nil && a.walk.Special(name.Name) != nil {
		if sym := a.walk.Lookup(name.Name); sym.Kind != resolve.KindSpecial {
			diagutil.AddNote(d, nil, "that declaration hides the special register %s; give it another name", phrase.Code(name.Name))
		}
	}
}

// repeatedUse is a later use of an undeclared name. It gets no error of its own.
type repeatedUse struct {
	first *diag.Diagnostic
	use   *ast.Ident
}

// extendFixes adds this use to each fix that renames the first use. If the new name does not suit this use, the fix is
// no longer certain. The trial may be nil.
func (r repeatedUse) extendFixes(trial *fixit.Trial) {
	for i := range r.first.Fixes {
		fix := &r.first.Fixes[i]
		if fix.Edits[0].Span != r.first.Span {
			continue
		}
		edit := diag.Edit{Span: r.use.Span, Text: fix.Edits[0].Text}
		switch {
		case trial == nil || trial.Try(trial.Edited([]diag.Edit{edit})) == fixit.Invalid:
			fix.Certain = false
		case edit.Span.From >= fix.Edits[len(fix.Edits)-1].Span.To:
			fix.Edits = append(fix.Edits, edit)
		}
	}
}
