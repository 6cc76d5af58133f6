package main

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Formatting formats a file or, if that has syntax errors, the functions that have none.
func (s *server) Formatting(ctx context.Context, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	if len(f.syntaxErrors) == 0 {
		var text strings.Builder
		text.Grow(len(f.text))
		if err := printer.FprintStream(&text, cancellableStream{f.stream(f.lines), ctx}); err != nil {
			return nil, requestFailed(err)
		}
		return f.replacement(f.whole(), text.String()), nil
	}
	var edits []protocol.TextEdit
	for v := range f.views(ctx, f.whole()) {
		for stmt := range v.statements() {
			if fn, ok := stmt.(*ast.Function); ok {
				edits = append(edits, f.formatFunction(fn)...)
			}
		}
	}
	return edits, nil
}

// formatFunction returns no edit for a function that has a syntax error, since printing it would lose text.
func (f *file) formatFunction(fn *ast.Function) []protocol.TextEdit {
	if slices.ContainsFunc(f.syntaxErrors, func(at ast.Span) bool { return at.From <= fn.To && fn.From <= at.To }) {
		return nil
	}
	bare := *fn
	if fn.Trivia != nil {
		bare.Trivia = new(*fn.Trivia)
		bare.Trivia.BlankBefore, bare.Trivia.Before, bare.Trivia.After = false, nil, nil // these are outside its span
	}
	var text strings.Builder
	if err := printer.Fprint(&text, &bare); err != nil {
		return nil
	}
	return f.replacement(fn.Span, text.String())
}

// replacement returns the edit that puts text in place of span, or no edit if that would change nothing.
func (f *file) replacement(span ast.Span, text string) []protocol.TextEdit {
	if text == f.textOf(span) {
		return nil
	}
	return []protocol.TextEdit{f.edit(span, text)}
}
