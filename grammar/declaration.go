package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) storage(before, space, after, vector, typ any) *ast.Declaration {
	decl := p.declarations.put(ast.Declaration{Space: as[isa.Space](space), Vector: as[int](vector), Type: as[isa.Type](typ)})
	for _, qualifiers := range [...][]any{items(before), items(after)} {
		for _, qualifier := range qualifiers {
			// Of several alignments, ptxas takes the largest.
			if align := integer(qualifier); align != nil && align.Uint64() >= decl.Align.Uint64() {
				decl.Align = align
			}
			decl.Attributes = append(decl.Attributes, as[[]*ast.Attribute](qualifier)...)
		}
	}
	return decl
}

func (p *state) declaration(linkage, storage, first, rest any) *ast.Declaration {
	decl := storage.(*ast.Declaration)
	decl.Span, decl.Linkage, decl.Variables = p.span(), as[ast.Linkage](linkage), list[*ast.Variable](first, rest)
	return decl
}

func (p *state) param(storage, pointee, variable any) *ast.Declaration {
	decl := p.declaration(nil, storage, variable, nil)
	decl.Pointee = as[*ast.Pointee](pointee)
	return decl
}

func (p *state) params(first, rest any) *ast.ParamList {
	return &ast.ParamList{Span: p.span(), Decls: list[*ast.Declaration](first, rest)}
}

func (p *state) pointee(ptr bool, space, align any) *ast.Pointee {
	return &ast.Pointee{Span: p.span(), Ptr: ptr, Space: as[isa.Space](space), Align: integer(align)}
}

func (p *state) variable(name, count, dim, dims, init any) *ast.Variable {
	return p.variables.put(ast.Variable{
		Span: p.span(), Name: ident(name), Count: integer(count), Dims: list[*ast.Dim](dim, dims), Init: asExpr(init),
	})
}

func (p *state) attribute(args ...any) *ast.Attribute {
	return &ast.Attribute{Span: p.span(), Name: p.keyword(), Args: present[*ast.IntLit](args)}
}

func (p *state) directive(args ...any) *ast.Directive {
	return &ast.Directive{StmtBase: p.base(), Name: ast.DirectiveName(p.keyword()), Args: present[ast.Expr](args)}
}

// keyword returns the directive that the match starts with.
func (p *state) keyword() string {
	text := p.matched()
	return text[:len(text)-len(strings.TrimLeft(text[1:], "abcdefghijklmnopqrstuvwxyz_"))]
}

func (p *state) kernelHeader(linkage, name, params, directives any) *ast.Function {
	fn := p.funcHeader(linkage, nil, nil, name, params, directives)
	fn.Kernel = true
	return fn
}

func (p *state) funcHeader(linkage, attributes, results, name, params, directives any) *ast.Function {
	return &ast.Function{
		Linkage: as[ast.Linkage](linkage), Attributes: as[[]*ast.Attribute](attributes),
		Results: as[*ast.ParamList](results), Name: ident(name), Params: as[*ast.ParamList](params),
		Directives: p.statements(directives),
	}
}

func (p *state) function(header, body any) *ast.Function {
	fn := *header.(*ast.Function)
	fn.Span, fn.Body = p.span(), as[*ast.Block](body)
	return &fn
}

func (p *state) callPrototype(label, results, params, directives any) *ast.CallPrototype {
	return &ast.CallPrototype{
		StmtBase: p.base(), Label: ident(label),
		Results: as[*ast.ParamList](results), Params: as[*ast.ParamList](params), Directives: p.statements(directives),
	}
}
