package printer

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
)

// declaration writes d without its ";". If tab is set, a tab precedes the names, as in nvcc's register declarations.
func (p *printer) declaration(d *ast.Declaration, tab bool) {
	if d.Linkage != "" {
		p.token(string(d.Linkage))
		p.space()
	}
	for _, flag := range d.Flags {
		if p.present(flag) && !slices.Contains(laterPlaces, flag.Place) {
			p.flag(flag)
			p.space()
		}
	}
	p.token(string(d.Space))
	p.attributes(d.Attributes)
	p.align(d.Align)
	p.flagsAt(ast.BeforeType, d.Flags)
	if d.Vector != 0 {
		p.word(".v" + strconv.Itoa(d.Vector))
	}
	p.word(string(d.Type))
	p.flagsAt(ast.AfterType, d.Flags)
	if d.Pointee != nil {
		p.pointee(d.Pointee)
	}
	p.flagsAt(ast.BeforeName, d.Flags)
	if tab {
		p.operandGap()
	} else {
		p.space()
	}
	wrappedList(p, d.Variables, p.variable)
}

// laterPlaces are the places for flags after the state space. Any other flag stands before it.
var laterPlaces = []ast.FlagPlace{ast.BeforeType, ast.AfterType, ast.BeforeName}

func (p *printer) flagsAt(place ast.FlagPlace, flags []*ast.Flag) {
	for _, flag := range flags {
		if flag != nil && flag.Place == place {
			p.space()
			p.flag(flag)
		}
	}
}

func (p *printer) flag(f *ast.Flag) {
	p.token(f.Name)
	switch {
	case f.Parens:
		p.punct('(')
		p.arguments(f.Args, f.Text)
		p.punct(')')
	case len(f.Args) > 0 || f.Text != "":
		p.space()
		p.arguments(f.Args, f.Text)
	}
}

// arguments writes the arguments of an attribute or a flag. They are integers if the grammar knows it, and otherwise
// text.
func (p *printer) arguments(args []*ast.IntLit, text string) {
	exprs(p, args)
	p.token(text)
}

func (p *printer) align(bytes *ast.IntLit) {
	if bytes != nil {
		p.word(".align")
		p.word(bytes.Text)
	}
}

func (p *printer) pointee(pointee *ast.Pointee) {
	if pointee.Ptr {
		p.word(".ptr")
	}
	p.word(string(pointee.Space))
	p.align(pointee.Align)
}

func (p *printer) attributes(list []*ast.Attribute) {
	if len(list) > 0 {
		p.word(".attribute")
		p.punct('(')
		commaList(p, list, p.attribute)
		p.punct(')')
	}
}

func (p *printer) attribute(a *ast.Attribute) {
	if !p.present(a) {
		return
	}
	p.token(a.Name)
	if len(a.Args) > 0 || a.Text != "" {
		p.punct('(')
		p.arguments(a.Args, a.Text)
		p.punct(')')
	}
}

func (p *printer) variable(v *ast.Variable) {
	if !p.present(v) {
		return
	}
	p.ident(v.Name)
	if v.Count != nil {
		p.enclosed("<", v.Count, ">")
	}
	for _, dim := range v.Dims {
		p.dim(dim)
	}
	if v.Init != nil {
		p.assign(v.Init)
	}
}

func (p *printer) assign(value ast.Expr) {
	p.word("=")
	p.space()
	p.expr(value)
}

func (p *printer) dim(d *ast.Dim) {
	p.punct('[')
	if p.present(d) && d.Size != nil {
		p.expr(d.Size)
	}
	p.punct(']')
}

func (p *printer) function(f *ast.Function) {
	if f.Linkage != "" {
		p.token(string(f.Linkage))
	}
	if f.Kernel {
		p.word(".entry")
	} else {
		p.word(".func")
	}
	p.attributes(f.Attributes)
	p.inlineParams(f.Results)
	p.space()
	p.ident(f.Name)
	if f.Params != nil {
		p.params(f.Params, true)
	}
	p.directives(f.Directives, true)
	if f.Body != nil {
		p.body(f.Body)
	} else {
		p.punct(';')
	}
}

func (p *printer) callPrototype(c *ast.CallPrototype) {
	p.label(c.Label)
	p.word(".callprototype")
	p.inlineParams(c.Results)
	p.word("_")
	p.inlineParams(c.Params)
	p.directives(c.Directives, false)
	p.punct(';')
}

// directives writes the directives that follow a parameter list, either on the current line or each on its own.
func (p *printer) directives(list []ast.Stmt, ownLines bool) {
	if len(list) == 0 {
		return
	}
	ownLines = ownLines || p.commentIsDue() || slices.ContainsFunc(list, hasOuterComments)
	p.dueCommentsOnLine()
	for _, directive := range list {
		if ownLines {
			p.startLine(p.level)
		}
		p.space()
		p.statement(directive)
	}
}

func (p *printer) inlineParams(list *ast.ParamList) {
	if list != nil {
		p.space()
		p.params(list, false)
	}
}

// params writes list on one line, or with a line for each parameter if ownLines or its comments ask for that.
func (p *printer) params(list *ast.ParamList, ownLines bool) {
	p.punct('(')
	if len(list.Decls) == 0 || p.oneLine {
		ownLines = false
	} else if p.commentIsDue() || slices.ContainsFunc(list.Decls, hasOuterComments) {
		ownLines = true
	}
	if ownLines {
		p.dueCommentsOnLine()
	}
	p.level++
	for i, decl := range list.Decls {
		separator := ","
		if i == len(list.Decls)-1 {
			separator = ""
		}
		if ownLines {
			p.startLine(p.level)
		} else if i > 0 {
			p.space()
		}
		if p.present(decl) {
			p.withTrivia(decl, separator, (*printer).param)
		}
	}
	p.level--
	if ownLines {
		p.dueComments()
		p.startLine(p.level)
	}
	p.punct(')')
}

func (p *printer) param(decl ast.Stmt) { p.declaration(decl.(*ast.Declaration), false) }

func hasOuterComments[S ast.Stmt](stmt S) bool {
	if ast.Unwrap(stmt) == nil {
		return false
	}
	trivia := stmt.Base().Trivia
	return trivia != nil && len(trivia.Before)+len(trivia.After) > 0
}
