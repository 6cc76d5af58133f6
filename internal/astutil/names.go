package astutil

import "github.com/ptxpeg/ptxpeg/ast"

// EachName calls f for each identifier in n, which may be nil. It skips the fields in the initialiser of a texture or a
// sampler, such as "filter_mode = nearest", because those words are not symbols of the module.
func EachName(n ast.Node, f func(*ast.Ident)) {
	ast.Inspect(n, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok {
			f(name)
		}
		_, isField := n.(*ast.Field)
		return !isField
	})
}
