package diff

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Text is a module that is held as text, with an index of its statements. A comparison parses a function again when
// it needs it, so it takes far less memory than one of two trees. Many goroutines may use a Text.
type Text struct {
	source *ast.Source
	parts  []part
	files  lineinfo.Files

	stream func() ast.Stream // returns a new stream of the whole module
}

// part is a statement of module scope or, in a declaration, one of its variables.
type part struct {
	kind   Kind
	symbol string // empty in the header

	// Either span says where to parse it again, or node has it.
	span ast.Span
	node ast.Stmt

	hasBody    bool
	hasLinkage bool
	laidOutIn  isa.Space // the space in which ptxas places the variable, or the function's variables, by their order
}

// Read indexes the text of a module. The name is for messages, and the error is that of [parser.ParseString].
func Read(name, text string, options ...parser.Option) (*Text, error) {
	stream := parser.StreamString(name, text, append([]parser.Option{parser.SkipComments()}, options...)...)
	t := &Text{source: stream.Source()}
	for stmt := range stream.Statements() {
		if _, bad := stmt.(*ast.Bad); bad {
			break // the rest is read only for its errors
		}
		t.add(stmt, false)
		stream.Release()
	}
	if err := stream.Err(); err != nil {
		return nil, err
	}

	// Lenient changes nothing in a text that parses without it.
	t.stream = func() ast.Stream { return parser.StreamString(name, text, parser.SkipComments(), parser.Lenient()) }
	return t, nil
}

// textOfTree returns a Text that holds the nodes of a tree, which may be nil, and so never parses.
func textOfTree(tree *ast.Module) *Text {
	if tree == nil {
		tree = &ast.Module{}
	}
	t := &Text{source: tree.Source, stream: tree.Stream}
	for _, stmt := range tree.Stmts {
		if stmt, ok := ast.Unwrap(stmt).(ast.Stmt); ok {
			t.add(stmt, true)
		}
	}
	return t
}

// add indexes a statement of module scope. It holds on to the node only if keep is set.
func (t *Text) add(stmt ast.Stmt, keep bool) {
	t.files.Read(stmt)
	p := part{kind: Header, span: ast.Span{From: stmt.Pos(), To: stmt.End()}}
	if keep {
		p.node = stmt
	}
	switch stmt := stmt.(type) {
	case *ast.Function:
		p.hasBody, p.hasLinkage = stmt.Body != nil, stmt.Linkage != ""
		if declaresShared(stmt.Body) {
			p.laidOutIn = isa.Shared
		}
		if stmt.Kernel {
			t.addNamed(p, Kernel, stmt.Name)
		} else {
			t.addNamed(p, Function, stmt.Name)
		}
	case *ast.Alias:
		t.addNamed(p, Function, stmt.Name)
	case *ast.Declaration:
		t.addVariables(p, stmt)
	default:
		if !ast.IsDebug(stmt) {
			t.parts = append(t.parts, p)
		}
	}
}

// addVariables gives each variable a declaration of its own. Where there are several, it holds on to those nodes,
// since parsing the whole statement again for each would take quadratic time.
func (t *Text) addVariables(p part, decl *ast.Declaration) {
	p.hasLinkage, p.laidOutIn = decl.Linkage != "", laidOutIn(decl)
	for _, v := range decl.Variables {
		if v == nil {
			continue
		}
		if len(decl.Variables) > 1 {
			single := *decl
			single.Variables = []*ast.Variable{v}
			p.node = &single
		}
		t.addNamed(p, Variable, v.Name)
	}
}

func (t *Text) addNamed(p part, kind Kind, name *ast.Ident) {
	if name != nil {
		p.kind, p.symbol = kind, name.Name
	}
	t.parts = append(t.parts, p)
}

// resolve returns a part's statement with its names. The statement is resolved alone, so a name that another
// statement of module scope declares has no symbol.
func (t *Text) resolve(p *part) *check.Unit {
	stmt := p.node
	if stmt == nil {
		// Nodes from one Rereader keep each other alive, so each statement gets a new one.
		stmt = grammar.NewRereader(t.source, grammar.Config{Lenient: true, NoTrivia: true}).Statement(p.span.From)
	}
	var resolved *check.Unit
	for unit := range check.Units((&ast.Module{Stmts: []ast.Stmt{stmt}}).Stream()) {
		resolved = unit
	}
	return resolved
}

// written returns the text of a part, or "" for a node, which may have been edited since it was parsed.
func (t *Text) written(p *part) string {
	if p.node != nil {
		return ""
	}
	return t.source.Text[p.span.From.Offset():p.span.To.Offset()]
}
