package main

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/parser"
)

func (s *server) PrepareRename(_ context.Context, params *protocol.PrepareRenameParams) (protocol.PrepareRenameResult, error) {
	c, err := s.at(params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	symbol, span := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, nil
	}
	return new(c.rangeOf(span)), nil
}

func (s *server) Rename(_ context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	c, err := s.at(params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	symbol, _ := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, refusal(errors.New("there is no name of this module here"))
	}
	var named ast.Span // one place where the tree has the name, and not just its family's
	var halfTyped []ast.Span
	for use := range c.occurrences(symbol) {
		if !use.inTree {
			halfTyped = append(halfTyped, use.span)
		} else if c.textOf(use.span) == symbol.Name {
			named = use.span
		}
	}
	edits, err := c.renamed(named, params.NewName)
	if err != nil {
		return nil, refusal(err)
	}
	for _, span := range halfTyped {
		span.To = span.From + ast.Pos(len(symbol.Name)) // the number of a family's member stays
		edits = append(edits, c.edit(span, params.NewName))
	}
	return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{c.uri: edits}}, nil
}

// renamed makes the change in a tree of its own, and returns the names that differ afterwards.
func (f *file) renamed(at ast.Span, to string) (edits []protocol.TextEdit, err error) {
	module, _ := parser.ParseString(f.source.Name, f.text) // its errors have been reported
	var name *ast.Ident
	var all []*ast.Ident
	for node := range ast.Preorder(module) {
		if ident, ok := node.(*ast.Ident); ok {
			all = append(all, ident)
			if ident.Span == at {
				name = ident
			}
		}
	}
	if name == nil {
		return nil, errors.New("this name stands only in statements that have errors")
	}
	if err := edit.Rename(module, name, to); err != nil {
		return nil, err
	}
	for _, ident := range all {
		if ident.Name != f.textOf(ident.Span) {
			edits = append(edits, f.edit(ident.Span, ident.Name))
		}
	}
	return edits, nil
}

func refusal(err error) error {
	message := err.Error()
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		message = d.Message
	}
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), message)
}
