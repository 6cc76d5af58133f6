// Package names finds the identifiers in a part of a tree.
package names

import "github.com/ptxpeg/ptxpeg/ast"

// Each calls f for each identifier in n, which may be nil. It skips the fields in the initialiser of a texture or a
// sampler, such as "filter_mode = nearest", because those words are not symbols of the module.
func Each(n ast.Node, f func(*ast.Ident)) {
	ast.Inspect(n, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok {
			f(name)
		}
		_, isField := n.(*ast.Field)
		return !isField
	})
}
