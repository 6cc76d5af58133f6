package main

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Formatting formats a file or, if that has syntax errors, the functions that have none.
func (s *server) Formatting(_ context.Context, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	f, err := s.file(params.TextDocument)
	if err != nil || f.isSource {
		return nil, err
	}
	if len(f.syntaxErrors) == 0 {
		return f.reprinted(f.module, ast.Span{From: 1, To: ast.Pos(len(f.source.Text) + 1)}), nil
	}
	var edits []protocol.TextEdit
	for fn := range f.module.Functions() {
		if f.hasSyntaxErrors(fn.Span) {
			continue
		}
		bare := *fn
		if fn.Trivia != nil {
			bare.Trivia = new(*fn.Trivia)
			bare.Trivia.BlankBefore, bare.Trivia.Before, bare.Trivia.After = false, nil, nil // these are outside its span
		}
		edits = append(edits, f.reprinted(&bare, fn.Span)...)
	}
	return edits, nil
}

func (f *file) hasSyntaxErrors(span ast.Span) bool {
	for _, d := range f.syntaxErrors {
		if touches(span, d.Span.From) {
			return true
		}
	}
	return false
}

// reprinted returns the edit that puts node in place of span, unless that changes nothing or would lose text.
func (f *file) reprinted(node ast.Node, span ast.Span) []protocol.TextEdit {
	var text strings.Builder
	if err := printer.Fprint(&text, node); err != nil || text.String() == f.textOf(span) {
		return nil
	}
	return []protocol.TextEdit{f.edit(span, text.String())}
}
