package check

import "github.com/ptxpeg/ptxpeg/ast"

func (c *checker) metadataSection(s *ast.MetadataSection) {
	c.atModuleScope(s, "`.metadata_section`")
	c.gate(s, ".metadata_section")
	if s.Body == nil {
		return
	}
	for _, stmt := range s.Body.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case nil:
		case *ast.Metadata:
			c.metadataNode(stmt)
		case *ast.Bad:
			c.statement(stmt)
		default:
			c.errorf(codeMisplaced, stmt, "only `.metadata` can stand here")
		}
	}
}

func (c *checker) metadataNode(node *ast.Metadata) {
	for _, value := range node.Values {
		switch value := ast.Unwrap(value).(type) {
		case *ast.StringLit:
			c.ascii(value)
		case *ast.MetadataIndex:
			if c.metadata[value.Index] == nil && !c.incomplete {
				c.errorf(codeDebugInfo, value, "no earlier `.metadata` has the index %d", value.Index)
			}
		}
	}
	if earlier := c.metadata[node.Index]; earlier != nil {
		c.errorf(codeDebugInfo, node, "metadata %d is already declared", node.Index).note(earlier, "the earlier declaration is here")
		return
	}
	if c.metadata == nil {
		c.metadata = map[uint32]*ast.Metadata{}
	}
	c.metadata[node.Index], c.held = node, true
}
