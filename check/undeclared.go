package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// missingNames is the state of the errors about undeclared names.
type missingNames struct {
	missing     map[missingName]*diag.Diagnostic // the error of each name that has been reported
	nameOf      map[*diag.Diagnostic]missingName // the inverse of missing
	repeats     []repeat                         // further uses of such names in the current statement
	causeSearch fixit.Search

	declarationIndex *fixit.Declarations // see [checker.declarations]
}

type missingName struct {
	function *ast.Function
	name     string
}

// undeclared reports each name once in a function.
func (c *checker) undeclared(at ast.Node, name string) {
	key := missingName{c.Function, name}
	switch first := c.missing[key]; {
	case c.isExcused(key), c.elsewhere != nil && c.elsewhere(name):
		c.loose++
	case c.mayBeSpecial(at, name):
		c.mayBeNew(at, phrase.Code(name)+" is not declared, and may be a new special register")
		c.loose++
		return
	case c.trying:
		c.missed++
	case first != nil:
		if use, ok := at.(*ast.Ident); ok {
			c.repeats = append(c.repeats, repeat{first, use})
		}
	default:
		if c.missing == nil {
			c.missing, c.nameOf = map[missingName]*diag.Diagnostic{}, map[*diag.Diagnostic]missingName{}
		}
		d := c.errorf(codeUndeclared, at, "%s is not declared", phrase.Code(name)).Diagnostic
		c.missing[key], c.nameOf[d] = d, key
		return
	}
	c.faults++
}

// excuse keeps a name from being reported as undeclared.
func (c *checker) excuse(key missingName) {
	if c.excused == nil {
		c.excused = map[missingName]bool{}
	}
	c.excused[key] = true
}

// finishUndeclared revises the errors about names that the module turned out to declare later.
func (c *checker) finishUndeclared() {
	c.dropErrors(0, func(d *diag.Diagnostic) bool {
		key, ok := c.nameOf[d]
		return ok && c.isExcused(key)
	})
	for d, key := range c.nameOf {
		if late := c.Single(key.name); late != nil && !slices.ContainsFunc(d.Notes, func(n diag.Note) bool { return n.Span.From != 0 }) {
			message := phrase.Code(key.name) + " is not declared"
			if instruction, _, found := strings.Cut(d.Message, message); found && d.Position().Line == 0 {
				message = instruction + message // an error in built code starts with its instruction
			}
			d.Message, d.Notes, d.Fixes = message, nil, nil
			report{d}.note(late.Ident, "it is declared here, after this use")
		}
	}
}

// adviseName finds the cause of an undeclared name in stmt. The trial may be nil.
func (c *checker) adviseName(trial *fixit.Trial, stmt ast.Stmt, d *diag.Diagnostic) {
	key, ok := c.nameOf[d]
	if !ok || key.name == "" || c.isExcused(key) {
		return
	}
	r, name := report{d}, key.name
	if _, plain := d.Node.(*ast.Ident); !plain {
		trial = nil // it is one of "L<3>"
	}
	prefix, _, numbered := resolve.SplitNumber(name)
	if family := c.Family(prefix); numbered && family != nil && resolve.FamilySize(family) > 0 {
		r.note(family.Variable, "%s ends at %s", phrase.Code(resolve.Spelling(family)),
			phrase.Code(prefix+strconv.FormatUint(resolve.FamilySize(family)-1, 10)))
		c.enlarge(trial, stmt, d, family, name)
		return
	}
	if hint := fixit.Hint("%" + strings.TrimPrefix(name, "%")); hint != "" {
		r.note(nil, "%s", hint)
		return
	}
	if digitless(name) == "%" && c.elsewhere == nil {
		r.note(nil, "in inline assembly the compiler puts a register in the place of %s", phrase.Code(name))
		return
	}
	if !c.explainScope(r, stmt, name) && !c.respell(trial, d, name) {
		c.showDeclaration(r, stmt, name)
	}
}

// declarations returns the index of the current statement of module scope, which is built on first use.
func (c *checker) declarations() *fixit.Declarations {
	if c.declarationIndex == nil {
		c.declarationIndex = fixit.IndexDeclarations(c.outermost)
	}
	return c.declarationIndex
}

// explainScope points at a declaration of name in the current function that comes too late or lies in another block.
// It reports whether there is one.
func (c *checker) explainScope(r report, stmt ast.Stmt, name string) bool {
	switch found := c.declarations().Find(name); {
	case found == nil:
		return false
	case found.From > r.Span.From:
		r.note(found, "it is declared here, too late or in another block")
	default:
		r.note(found, "it is declared here, in a block that has ended")
	}
	return true
}

// showDeclaration shows how to declare a register that suits the operand at which name stands, if the grammar says.
func (c *checker) showDeclaration(r report, stmt ast.Stmt, name string) {
	in, ok := stmt.(*ast.Instruction)
	if !ok {
		return
	}
	var t isa.Type
	if in.Guard != nil && in.Guard.Pred == r.Node {
		t = ".pred"
	}
	entry := in.Entry()
	for i, operand := range in.Operands {
		if operand == r.Node && (name[0] == '%' || entry.Role(i)&isa.RoleWritten != 0) {
			t = entry.Type(i)
		}
	}
	if typeset.Of(t) != 0 {
		r.note(nil, "a register must be declared, as in %s", phrase.Code(".reg "+string(t)+" "+name+";"))
	}
}

// noteHiddenSpecial explains an error at a name that would be a special register but for a declaration.
func (c *checker) noteHiddenSpecial(d *diag.Diagnostic) {
	e, _ := d.Node.(ast.Expr)
	if name := baseName(e); name != nil && c.Special(name.Name) != nil {
		if sym := c.Lookup(name.Name); sym.Kind != KindSpecial {
			report{d}.note(nil, "that declaration hides the special register %s; give it another name", phrase.Code(name.Name))
		}
	}
}
