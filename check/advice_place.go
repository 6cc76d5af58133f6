package check

import (
	"unsafe"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// isForeign reports whether the first of the nodes has positions that refer to another text than source, as after
// the statements of two modules are put in one. The others hold it, and vouch for it if it has only been renamed.
//
// A position does not say which text it belongs to, but the parser's names are slices of that text. Equal spelling
// would prove less, since the modules of one program look much alike.
func isForeign(source *ast.Source, nodes ...ast.Node) bool {
	if source == nil {
		return false
	}
	const mostNodes = 32 // of each; any one name of the text settles it
	foreign := false
	for _, node := range nodes {
		if absent.Is(node) || absent.Is(nodes[0]) || nodes[0].Pos() < node.Pos() || nodes[0].End() > node.End() {
			continue
		}
		seen := 0
		for part := range ast.Preorder(node) {
			seen++
			if seen > mostNodes {
				break
			}
			if name := spelling(part); name != "" && part.Pos() != 0 {
				if isSliceOf(name, source.Text) {
					return false
				}
				foreign = true
			}
		}
	}
	return foreign
}

func spelling(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.Instruction:
		return string(node.Mnemonic)
	}
	return ""
}

func isSliceOf(part, whole string) bool {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(part))) - uintptr(unsafe.Pointer(unsafe.StringData(whole)))
	return offset < uintptr(len(whole))
}
