package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// pigeon passes every value to an action as an "any". These helpers convert values back to their types. An absent value
// becomes the zero value.

type (
	idents = []*ast.Ident
	exprs  = []ast.Expr
)

func as[T any](v any) T {
	t, _ := v.(T)
	return t
}

func ident(v any) *ast.Ident    { return as[*ast.Ident](v) }
func integer(v any) *ast.IntLit { return as[*ast.IntLit](v) }
func items(v any) []any         { return as[[]any](v) }

// asExpr and asStmt list the common node types as a fast path, because an assertion to an interface type has to look up
// the method table.

func asExpr(v any) ast.Expr {
	if name, ok := v.(*ast.Ident); ok {
		return name
	}
	return otherExpr(v)
}

func otherExpr(v any) ast.Expr {
	switch v := v.(type) {
	case nil:
		return nil
	case *ast.IntLit:
		return v
	case *ast.Address:
		return v
	case *ast.Vector:
		return v
	case *ast.IntRun:
		return v
	}
	e, _ := v.(ast.Expr)
	return e
}

func asStmt(v any) ast.Stmt {
	switch v := v.(type) {
	case *ast.Instruction:
		return v
	case *ast.Loc:
		return v
	case *ast.Label:
		return v
	case *ast.Data:
		return v
	case *ast.DataRows:
		return v
	case *ast.Block:
		return v
	}
	return v.(ast.Stmt)
}

// matchedAs returns the match as a T. Converting a string to an "any" allocates, so it reuses a recent value if it can.
func matchedAs[T ~string](p *current) any {
	text := p.matched()
	recent := &p.words[(7*len(text)+3*int(text[1])+int(text[len(text)-1]))%len(p.words)]
	if as[T](*recent) != T(text) {
		*recent = T(text)
	}
	return *recent
}

// list returns first, if it is there, and the items of the repetition rest.
func list[T any](first, rest any) (all []T) {
	if first != nil {
		all = append(make([]T, 0, 1+len(items(rest))), first.(T))
	}
	for _, item := range items(rest) {
		all = append(all, item.(T))
	}
	return all
}

// present returns the values that are not nil.
func present[T any](values []any) (all []T) {
	for _, v := range values {
		if v != nil {
			all = append(all, v.(T))
		}
	}
	return all
}

func (p *state) exprs(first, rest any) []ast.Expr {
	all := p.exprLists.make(1 + len(items(rest)))
	all[0] = asExpr(first)
	for i, item := range items(rest) {
		all[i+1] = asExpr(item)
	}
	return all
}
