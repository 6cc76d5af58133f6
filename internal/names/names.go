// Package names finds the names in a part of a tree.
package names

import "github.com/ptxpeg/ptxpeg/ast"

// Each calls f for the names in n, which may be nil. It leaves out the fields of an opaque initialiser and
// their values, which stand for nothing in the module.
func Each(n ast.Node, f func(*ast.Ident)) {
	ast.Inspect(n, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok {
			f(name)
		}
		_, isField := n.(*ast.Field)
		return !isField
	})
}
