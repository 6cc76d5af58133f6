package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/printer"
)

func (s *server) PrepareRename(ctx context.Context, params *protocol.PrepareRenameParams) (protocol.PrepareRenameResult, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil {
		return nil, err
	}
	symbol, span := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, nil
	}
	return new(c.rangeOf(span)), nil
}

func (s *server) Rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil {
		return nil, err
	}
	symbol, _ := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, requestFailed(errors.New("there is no name here that this module declares"))
	}
	r := renaming{file: c.file, symbol: symbol, newName: params.NewName, edits: map[ast.Span]string{}}
	for use := range c.occurrences(ctx, symbol) {
		switch {
		case use.halfTyped:
			err = cmp.Or(err, r.renameHalfTyped(use.span))
		case symbol.Family == nil || !use.declares: // a member's declaration names the whole family
			r.target = cmp.Or(r.target, use.span)
		}
	}
	if r.target == (ast.Span{}) {
		return nil, requestFailed(errors.New("this name appears only in statements that have errors"))
	}
	for _, chunk := range c.chunks {
		if ctx.Err() == nil && (overlap(chunk, r.target) || r.affectsChunk(chunk)) {
			err = cmp.Or(err, r.renameIn(chunk))
		}
	}
	if err != nil {
		return nil, requestFailed(err)
	}
	var edits []protocol.TextEdit
	for _, span := range slices.SortedFunc(maps.Keys(r.edits), func(a, b ast.Span) int { return cmp.Compare(a.From, b.From) }) {
		edits = append(edits, c.edit(span, r.edits[span]))
	}
	return s.workspaceEdit(c.identity, edits), nil
}

// renaming turns [edit.Rename], which changes a tree, into edits of the text. It works on one chunk at a time.
type renaming struct {
	*file
	symbol  *check.Symbol
	newName string
	target  ast.Span            // one occurrence of the symbol that is in the tree
	edits   map[ast.Span]string // the new text for each span
}

// renameHalfTyped renames a word of a statement that did not parse, which [edit.Rename] cannot see.
func (r *renaming) renameHalfTyped(word ast.Span) error {
	old, name := r.textOf(word), r.newName
	if r.symbol.IsFamily() {
		name += strings.TrimPrefix(old, r.symbol.Name) // the member keeps its number
	}
	if name != old && r.viewAt(word.From).names().At(word.From).Lookup(name) != nil {
		line := r.rangeOf(word).Start.Line + 1
		return fmt.Errorf("`%s` is already declared, and would be ambiguous in the unfinished statement on line %d", name, line)
	}
	r.edits[word] = name
	return nil
}

// affectsChunk reports whether a chunk may use the symbol, or have a name that clashes with the new one.
func (r *renaming) affectsChunk(chunk ast.Span) bool {
	return slices.ContainsFunc(r.skeleton.Stmts, func(stmt ast.Stmt) bool { return startsIn(stmt, chunk) && r.affects(stmt) })
}

// affects reports whether a statement of module scope may use the symbol, or have a name that clashes with the new one.
// Another function cannot use a local name, but a debugging section can.
func (r *renaming) affects(stmt ast.Stmt) bool {
	if _, isFunction := stmt.(*ast.Function); isFunction && r.symbol.Owner != nil {
		return false
	}
	text := r.textOf(ast.SpanOf(stmt))
	return strings.Contains(text, prefixOf(r.symbol)) || strings.Contains(text, r.newName)
}

// renameIn renames the symbol in a private copy of the module, and records each difference as an edit. The copy has the
// body that contains the target, and the affected bodies of the chunk.
func (r *renaming) renameIn(chunk ast.Span) error {
	module := ast.Clone(r.skeleton)
	r.restoreBodies(module, func(stmt ast.Stmt) bool {
		return overlap(ast.SpanOf(stmt), r.target) || startsIn(stmt, chunk) && r.affects(stmt)
	})
	var name *ast.Ident
	before := map[ast.Node]string{}
	ast.Inspect(module, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && ident.Span == r.target {
			name = ident
		}
		_, text, renamable := renamableText(node)
		if renamable {
			before[node] = text
		}
		return true
	})
	if err := edit.Rename(module, name, r.newName); err != nil {
		return err
	}
	ast.Inspect(module, func(node ast.Node) bool {
		span, text, renamable := renamableText(node)
		if old, existed := before[node]; existed && text != old {
			r.edits[span] = text
		}
		_, isDeclaration := node.(*ast.Declaration)
		return !renamable || isDeclaration
	})
	return nil
}

// renamableText returns the span and the current text of the part of a node that a renaming can change.
func renamableText(node ast.Node) (span ast.Span, text string, ok bool) {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Span, node.Name, true
	case *ast.StringLit: // metadata names a kernel in a string
		return node.Span, printer.Line(node), true
	case *ast.BranchTargets: // "L<3>" is spelt out when one of its labels is renamed
		return node.Span, printer.Line(node), true
	case *ast.Declaration: // a renamed member of "%r<9>" is added at the end, where it has no position
		for _, v := range node.Variables {
			if v.Pos() == 0 {
				text += ", " + v.Name.Name
			} else {
				span = ast.Span{From: v.To, To: v.To}
			}
		}
		return span, text, true
	}
	return ast.Span{}, "", false
}

// requestFailed returns an error that the editor shows to its user.
func requestFailed(err error) error {
	message := err.Error()
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		message = d.Message
	}
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), message)
}
