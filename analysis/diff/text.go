package diff

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Text is a module that is held as text, with an index of its statements. A comparison parses each function again when
// it needs it, which takes far less memory than holding two trees. A Text is safe for concurrent use.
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

	// If node is nil, the statement is parsed again from span when it is needed.
	span ast.Span
	node ast.Stmt

	hasBody    bool
	hasLinkage bool
	laidOutIn  isa.Space // the state space whose layout depends on this part's order, if any; see order.go
}

// Read parses and indexes the text of a module. The name is used in messages. The error is the one that
// [parser.ParseString] would return.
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

// textOfTree returns a Text that holds the nodes of a tree, so that nothing is parsed again. The tree may be nil.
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
		p.hasBody = stmt.Body != nil
		p.hasLinkage = stmt.Linkage != ""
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

// addVariables adds a part for each variable of a declaration. If there are several variables, it keeps their nodes,
// since parsing the whole statement again for each would take quadratic time.
func (t *Text) addVariables(p part, decl *ast.Declaration) {
	p.hasLinkage = decl.Linkage != ""
	p.laidOutIn = laidOutIn(decl)
	for _, v := range decl.Variables {
		if v == nil {
			continue
		}
		if len(decl.Variables) > 1 {
			p.node = declarationOf(decl, v)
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

// resolve parses a part if necessary, and resolves its names. The statement is resolved on its own, so names that other
// statements of module scope declare have no symbol.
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

// sourceText returns the text of a part. It returns "" if the part is held as a node, which may have been edited since
// it was parsed.
func (t *Text) sourceText(p *part) string {
	if p.node != nil {
		return ""
	}
	return t.source.Text[p.span.From.Offset():p.span.To.Offset()]
}
