package names

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// Base returns the name in an operand such as "a", "a.x", "a+4", "-a", "a[i]" or "[a]", or nil if it has none.
func Base(e ast.Expr) *ast.Ident {
	if absent.Is(e) {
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
		return Base(e.Base)
	case *ast.Unary:
		return Base(e.X)
	case *ast.Paired:
		return Base(e.X)
	}
	return nil
}
