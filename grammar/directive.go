package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) directive(args ...any) *ast.Directive {
	return &ast.Directive{StmtBase: p.base(), Name: ast.DirectiveName(p.keyword()), Args: present[ast.Expr](args)}
}

func (p *state) attribute(args ...any) *ast.Attribute {
	return &ast.Attribute{Span: p.span(), Name: p.keyword(), Args: present[*ast.IntLit](args)}
}

func (p *state) flag(args ...any) *ast.Flag {
	parens := strings.HasSuffix(p.matched(), ")")
	return &ast.Flag{Span: p.span(), Name: p.keyword(), Args: present[*ast.IntLit](args), Parens: parens}
}

// keyword returns the word, with its dot, that the match starts with.
func (p *state) keyword() string {
	text, end := p.matched(), 1
	for end < len(text) && syntax.IsWordByte(text[end]) {
		end++
	}
	return text[:end]
}

func (p *state) metadata(index, name, rest any) *ast.Metadata {
	return &ast.Metadata{StmtBase: p.base(), Index: as[uint32](index), Values: list[ast.Expr](name, rest)}
}

// isUnknown reports whether a word that starts with a dot is no directive, type or state space, so that a lenient parse
// may keep it. A known word in the wrong place is still an error.
func isUnknown(word any) bool {
	name := as[string](word)
	_, known := isa.LookupDirective(name)
	return !known && !isa.Modifier(name).IsType() && !isa.Modifier(name).IsSpace()
}

func (p *state) warnUnknown(noun string) {
	name := p.keyword()
	span := ast.Span{From: pos(p.from), To: pos(p.from + len(name))}
	p.warnKept(name, span, "unknown "+noun+" "+phrase.Code(name))
}

func (p *state) unknownDirective() *ast.UnknownDirective {
	p.retract(p.from) // it may have been tried as a flag of a declaration
	p.warnUnknown("directive")
	return &ast.UnknownDirective{StmtBase: p.base(), Text: p.matched()}
}

func (p *state) unknownAttribute(args any) *ast.Attribute {
	p.warnUnknown("attribute")
	attribute := p.attribute()
	attribute.Text = as[string](args)
	return attribute
}

func (p *state) unknownFlag(args any) *ast.Flag {
	p.warnUnknown("attribute")
	flag := p.flag()
	flag.Text = as[string](args)
	return flag
}

// unclosedBracket ends the parse, since nothing else tells where an unknown directive ends.
func (p *state) unclosedBracket() any {
	panic(p.diagnostic(diag.Error, code.Unclosed, p.span(), "a bracket of the unknown directive before this is never closed"))
}
