package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// storage starts a declaration from its state space, its type and the qualifiers around the state space.
func (p *state) storage(before, space, after, vector, typ any) *ast.Declaration {
	decl := p.declarations.new()
	decl.Space, decl.Vector, decl.Type = as[isa.Space](space), as[int](vector), as[isa.Type](typ)
	qualify(decl, before, ast.BeforeSpace)
	qualify(decl, after, ast.BeforeType)
	return decl
}

// qualify adds a group of alignments, attributes and flags to decl. The flags record where the group stood.
func qualify(decl *ast.Declaration, qualifiers any, place ast.FlagPlace) {
	for _, qualifier := range items(qualifiers) {
		switch q := qualifier.(type) {
		case *ast.IntLit:
			if q.Uint64() >= decl.Align.Uint64() { // of several alignments, ptxas takes the largest
				decl.Align = q
			}
		case []*ast.Attribute:
			decl.Attributes = append(decl.Attributes, q...)
		case *ast.Flag:
			q.Place = place
			decl.Flags = append(decl.Flags, q)
		}
	}
}

func (p *state) declaration(linkage, storage, first, rest any) *ast.Declaration {
	decl := storage.(*ast.Declaration)
	decl.Span, decl.Linkage = p.span(), as[ast.Linkage](linkage)
	decl.Variables = p.variableLists.make(1 + len(items(rest)))
	decl.Variables[0] = first.(*ast.Variable)
	for i, v := range items(rest) {
		decl.Variables[i+1] = v.(*ast.Variable)
	}
	return decl
}

func (p *state) param(early, storage, afterType, pointee, beforeName, variable any) *ast.Declaration {
	decl := p.declaration(nil, storage, variable, nil)
	decl.Pointee = as[*ast.Pointee](pointee)
	// The flags must be in source order, so the early ones go before those that the storage has collected.
	ofStorage := decl.Flags
	decl.Flags = nil
	qualify(decl, early, ast.BeforeSpace)
	decl.Flags = append(decl.Flags, ofStorage...)
	qualify(decl, afterType, ast.AfterType)
	qualify(decl, beforeName, ast.BeforeName)
	return decl
}

func (p *state) params(first, rest any) *ast.ParamList {
	return &ast.ParamList{Span: p.span(), Decls: list[*ast.Declaration](first, rest)}
}

func (p *state) pointee(ptr bool, space, align any) *ast.Pointee {
	return &ast.Pointee{Span: p.span(), Ptr: ptr, Space: as[isa.Space](space), Align: integer(align)}
}

func (p *state) variable(name, count, dim, dims, init any) *ast.Variable {
	v := p.variables.new()
	v.Span, v.Name, v.Count, v.Dims, v.Init = p.span(), ident(name), integer(count), list[*ast.Dim](dim, dims), asExpr(init)
	return v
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
		Directives: p.stmtList(directives),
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
		Results: as[*ast.ParamList](results), Params: as[*ast.ParamList](params), Directives: p.stmtList(directives),
	}
}
