package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
)

// metadata is what the checker knows of a module's .metadata_section.
type metadata struct {
	section    *ast.MetadataSection
	nodes      map[uint32]*ast.Metadata
	usedLabels map[*Symbol]bool // the event labels that an instruction names
}

func (c *checker) metadataSection(s *ast.MetadataSection) {
	c.requireModuleScope(s, "`.metadata_section`")
	c.requireDirective(s, ".metadata_section")
	if first := c.metadata.section; first != nil {
		c.errorSince(feature.OneMetadataSection.Version, code.DebugInfo, s, "a module can have only one `.metadata_section`").
			note(first, "the first one is here")
	} else {
		c.metadata = metadata{section: s, nodes: map[uint32]*ast.Metadata{}, usedLabels: map[*Symbol]bool{}}
	}
	c.KeepBody = true
	if s.Body == nil {
		return
	}
	for _, stmt := range s.Body.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case nil:
		case *ast.Metadata:
			c.metadataNode(stmt)
		case *ast.Directive:
			if facts := c.lookupDirective(stmt, string(stmt.Name), code.Directive, "a directive"); facts != nil {
				c.directiveValues(stmt, facts)
			}
		case *ast.Bad, *ast.UnknownDirective:
			c.statement(stmt.(ast.Stmt))
		default:
			c.errorf(code.Misplaced, stmt, "only `.metadata` can stand here")
		}
	}
}

func (c *checker) metadataNode(node *ast.Metadata) {
	for _, value := range node.Values {
		switch value := ast.Unwrap(value).(type) {
		case *ast.StringLit:
			c.ascii(value)
		case *ast.MetadataNumber:
			c.uint32Value(value.Value)
		case *ast.MetadataIndex:
			if c.metadata.nodes[value.Index] == nil && !c.incomplete {
				c.errorf(code.DebugInfo, value, "no earlier `.metadata` has the index %d", value.Index)
			}
		}
	}
	if earlier := c.metadata.nodes[node.Index]; earlier != nil {
		c.errorf(code.DebugInfo, node, "metadata %d is already declared", node.Index).note(earlier, "the earlier declaration is here")
		return
	}
	c.metadata.nodes[node.Index] = node
}

// eventLabel checks an operand that names a .metadata_label.
func (in *instruction) eventLabel(name *ast.Ident) {
	// A branch label hides an event label of the same name only from its own line on.
	sym := resolve.SkipPendingLabels(in.resolve(name))
	switch {
	case sym == nil:
	case sym.Kind != KindEventLabel:
		in.errorf(code.WrongKind, name, "%s is %s, but %s needs the name of a `.metadata_label`",
			phrase.Code(name.Name), resolve.Describe(sym), phrase.Code(in.variant.Form.Op())).declaredAt(sym)
	default:
		in.metadata.usedLabels[sym] = true
	}
}

// finishMetadata warns of event labels that no instruction names. The manual allows them, but ptxas crashes on them.
func (c *checker) finishMetadata() {
	if c.metadata.section == nil || c.errorCount > 0 || c.newer {
		return
	}
	for _, sym := range c.Globals {
		if sym.Kind == KindEventLabel && !c.metadata.usedLabels[sym] {
			c.warnf(code.DebugInfo, sym.Ident, "no instruction uses the event label %s", phrase.Code(sym.Name)).
				note(nil, "ptxas 13.5 crashes on such a label, so remove it").inFunction(nil)
		}
	}
}
