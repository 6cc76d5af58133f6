package printer

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

func exprs[E ast.Expr](p *printer, list []E) {
	commaList(p, list, func(e E) { p.expr(e) })
}

func (p *printer) ident(id *ast.Ident) {
	if id == nil || id.Name == "" {
		p.bad("a tree with a missing name")
		return
	}
	p.token(id.Name)
}

// quotedName writes the name and its quotes as one token, so that no comment can come between them.
func (p *printer) quotedName(id *ast.Ident) {
	if id != nil && id.Name != "" {
		id = &ast.Ident{Name: `"` + id.Name + `"`}
	}
	p.ident(id)
}

func (p *printer) expr(e ast.Expr) {
	if text := wordOf(e); text != "" {
		p.token(text)
	} else if e, ok := p.unwrapExpr(e); ok {
		p.depth++
		p.compound(e)
		p.depth--
	}
}

// wordOf returns the text of a name or an integer, and "" for any other expression. It is the fast path for most
// operands.
func wordOf(e ast.Expr) string {
	if id, ok := e.(*ast.Ident); ok && id != nil {
		return id.Name
	}
	if literal, ok := e.(*ast.IntLit); ok && literal != nil {
		return literal.Text
	}
	return ""
}

func (p *printer) compound(expr ast.Expr) {
	switch e := expr.(type) {
	case *ast.Ident:
		p.ident(e)
	case *ast.IntLit:
		p.token(e.Text)
	case *ast.FloatLit:
		p.token(e.Text)
	case *ast.StringLit:
		p.quoted(e.Value)
	case *ast.Sink:
		p.punct('_')
	case *ast.Selector:
		p.ident(e.X)
		p.token(e.Sel)
	case *ast.Offset:
		p.expr(e.Base)
		p.offset(e.By)
	case *ast.Address:
		p.address(e)
	case *ast.Element:
		p.ident(e.Array)
		p.enclosed("[", e.Index, "]")
	case *ast.Coords:
		p.coords(e)
	case *ast.Vector:
		p.operandList("{", e.Elems, "}")
	case *ast.List:
		p.operandList("(", e.Elems, ")")
	case *ast.Paired:
		p.punct('|')
		p.expr(e.X)
	case *ast.Family:
		p.ident(e.Name)
		p.enclosed("<", e.Count, ">")
	case *ast.InitList:
		p.initList(e)
	case *ast.IntRun:
		p.integers(e.Values)
	case *ast.Field:
		p.ident(e.Name)
		p.assign(e.Value)
	case *ast.Generic:
		p.token("generic")
		p.enclosed("(", e.X, ")")
	case *ast.Mask:
		p.expr(e.Mask)
		p.enclosed("(", e.X, ")")
	case *ast.MetadataIndex:
		p.token(".metadata_index")
		p.numbers(e.Index)
	case *ast.MetadataNumber:
		p.token(string(e.Type))
		p.space()
		p.expr(e.Value)
	case *ast.MetadataLabel:
		p.token(".metadata_label")
		p.space()
		p.quotedName(e.Name)
	case *ast.Paren:
		p.enclosed("(", e.X, ")")
	case *ast.Unary:
		p.unaryOperator(e.Op)
		p.operand(e.X, unaryPrecedence)
	case *ast.Cast:
		p.punct('(')
		p.token(string(e.Type))
		p.punct(')')
		p.operand(e.X, unaryPrecedence)
	case *ast.Binary:
		p.binary(e)
	case *ast.Conditional:
		p.operand(e.Cond, conditionalPrecedence+1)
		p.spacedOperator("?")
		p.operand(e.Then, conditionalPrecedence)
		p.spacedOperator(":")
		p.operand(e.Else, conditionalPrecedence)
	default:
		p.bad("a %T", e)
	}
}

func (p *printer) enclosed(open string, e ast.Expr, close string) {
	p.token(open)
	p.expr(e)
	p.token(close)
}

func (p *printer) list(open string, elems []ast.Expr, close string) {
	p.token(open)
	for i, e := range elems {
		if i > 0 {
			p.comma()
		}
		p.expr(e)
	}
	p.token(close)
}

func (p *printer) quoted(value string) {
	if strings.Contains(value, `"`) {
		p.bad("the string %.40q: PTX has no way to escape a quote", value)
		return
	}
	p.token(`"` + value + `"`)
}

func (p *printer) integer(n int64) {
	if len(p.inside.comments) > 0 {
		p.token(strconv.FormatInt(n, 10))
	} else {
		p.buf = appendInt(p.buf, n)
	}
}

func (p *printer) integers(values []int64) {
	if len(values) == 0 || !p.inside.isPlain() {
		commaList(p, values, p.integer)
		return
	}
	buf := appendInt(p.buf, values[0])
	for _, value := range values[1:] {
		buf = appendInt(append(buf, ", "...), value)
	}
	p.buf = buf
}

// offset writes "+by". All that follows the plus sign is the offset, so it needs no parentheses.
func (p *printer) offset(by ast.Expr) {
	p.punct('+')
	p.expr(by)
}

func (p *printer) address(a *ast.Address) {
	p.punct('[')
	if a.Base == nil {
		p.expr(a.Offset)
	} else {
		p.ident(a.Base)
		if a.Offset != nil {
			p.offset(a.Offset)
		}
	}
	p.punct(']')
	if a.Unified {
		p.token(".unified")
	}
}

func (p *printer) coords(c *ast.Coords) {
	p.punct('[')
	p.expr(c.Handle)
	for _, extra := range c.Extra {
		p.comma()
		p.mayBreak()
		p.expr(extra)
	}
	p.comma()
	p.mayBreak()
	p.expr(c.At)
	p.punct(']')
}

// These precedences lie below and above those that [ast.Operator.Precedence] returns.
const (
	singlePrecedence      = -1 // ptxas takes a 0f literal in arithmetic only in parentheses
	conditionalPrecedence = 0
	unaryPrecedence       = 11
)

// operand writes e, in parentheses if its precedence is below minPrecedence.
func (p *printer) operand(e ast.Expr, minPrecedence int) {
	e, ok := p.unwrapExpr(e)
	if !ok {
		return
	}
	precedence := unaryPrecedence
	switch e := e.(type) {
	case *ast.Binary:
		precedence = e.Op.Precedence()
	case *ast.Conditional:
		precedence = conditionalPrecedence
	case *ast.FloatLit:
		if value, _ := ast.Eval(e); value.Kind == ast.Single {
			precedence = singlePrecedence
		}
	}
	if precedence < minPrecedence {
		p.enclosed("(", e, ")")
	} else {
		p.expr(e)
	}
}

func (p *printer) binary(b *ast.Binary) {
	precedence := b.Op.Precedence()
	p.operand(b.X, precedence)
	switch _, isLabelDifference := b.X.(*ast.Ident); {
	case precedence == 0:
		p.bad("%.40q as a binary operator", b.Op)
	case isLabelDifference && b.Op == ast.Minus:
		p.punct('-')
	default:
		p.spacedOperator(string(b.Op)) // without spaces, "7%4" would hold the name %4
	}
	p.operand(b.Y, precedence+1)
}

func (p *printer) spacedOperator(operator string) {
	p.word(operator)
	p.write(" ")
}

func (p *printer) unaryOperator(op ast.Operator) {
	switch op {
	case ast.Plus, ast.Minus:
		if p.last() == op[0] {
			p.space()
		}
	case ast.Not, ast.Complement:
	default:
		p.bad("%.40q as a unary operator", op)
		return
	}
	p.token(string(op))
}
