package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// trimMetadata removes from an extracted module the event labels that only the dropped functions used,
// because ptxas crashes on a label that nothing uses. A node that has no other purpose goes with its labels.
func trimMetadata(m *ast.Module) {
	at := slices.IndexFunc(m.Stmts, func(stmt ast.Stmt) bool {
		section, ok := stmt.(*ast.MetadataSection)
		return ok && section.Body != nil
	})
	if at < 0 {
		return
	}
	used := map[*ast.Ident]bool{} // by the name that declares the label
	for _, sym := range check.Names(m, check.SkipRegisters()).Uses {
		used[sym.Ident] = true
	}
	body := m.Stmts[at].(*ast.MetadataSection).Body
	referenced := map[uint32]bool{}
	// A node refers only to earlier ones, so going backwards finds each reference before its node.
	for i, stmt := range slices.Backward(body.Stmts) {
		node, ok := stmt.(*ast.Metadata)
		if !ok {
			continue
		}
		if kept, dropped := dropUnusedLabels(node, used); dropped > 0 && kept == 0 && !referenced[node.Index] {
			body.Stmts = slices.Delete(body.Stmts, i, i+1)
			continue
		}
		for _, value := range node.Values {
			if index, ok := value.(*ast.MetadataIndex); ok {
				referenced[index.Index] = true
			}
		}
	}
}

// dropUnusedLabels turns each unused label of a node into a plain string, so that the other values keep their places.
func dropUnusedLabels(node *ast.Metadata, used map[*ast.Ident]bool) (kept, dropped int) {
	for i, value := range node.Values {
		switch label, _ := value.(*ast.MetadataLabel); {
		case label == nil || label.Name == nil:
		case used[label.Name]:
			kept++
		default:
			node.Values[i] = &ast.StringLit{Span: label.Span, Value: label.Name.Name}
			dropped++
		}
	}
	return kept, dropped
}
