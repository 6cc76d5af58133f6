package astutil

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// BaseName returns the name in an operand such as "a", "a.x", "a+4", "-a", "a[i]" or "[a]", or nil if it has none.
func BaseName(e ast.Expr) *ast.Ident {
	if syntax.IsAbsent(e) {
		return nil
	}
	switch e := e.(type) {
	case *ast.Ident:
		return e
	case *ast.Selector:
		return e.X
	case *ast.Address:
		return e.Base
	case *ast.Element:
		return e.Array
	case *ast.Offset:
		return BaseName(e.Base)
	case *ast.Unary:
		return BaseName(e.X)
	case *ast.Paired:
		return BaseName(e.X)
	}
	return nil
}
