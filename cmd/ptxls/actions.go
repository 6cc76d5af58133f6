package main

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
)

// fixAllKind is the kind of the action that does what "ptxpeg check --fix" does.
const fixAllKind = protocol.CodeActionKindSourceFixAll + ".ptxls"

// CodeAction offers the fixes of the diagnostics on the lines of a range. It offers to fix the whole file only if
// the editor asks for that kind of action, as it does on saving or for its "Fix All" command.
func (s *server) CodeAction(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	snap, err := s.snapshot(ctx, params.TextDocument)
	if err != nil || !s.supports.codeActions {
		return nil, err
	}
	select {
	case <-snap.checked:
	case <-snap.ctx.Done():
	case <-ctx.Done():
	}
	found := snap.diagnostics.Load()
	if found == nil {
		return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified), "the text changed before it was checked")
	}
	var actions []protocol.CommandOrCodeAction
	only := params.Context.Only
	if len(only) == 0 || includesKind(only, protocol.CodeActionKindQuickFix) {
		actions = s.quickFixes(snap, *found, params.Range)
	}
	if includesKind(only, fixAllKind) && len(*found) > 0 {
		actions = append(actions, s.fixAll(ctx, snap)...)
	}
	return actions, nil
}

// includesKind reports whether kinds has kind or one of its parents, as "source" is a parent of "source.fixAll".
func includesKind(kinds []protocol.CodeActionKind, kind protocol.CodeActionKind) bool {
	return slices.ContainsFunc(kinds, func(parent protocol.CodeActionKind) bool {
		return parent == "" || strings.HasPrefix(string(kind+"."), string(parent+"."))
	})
}

// quickFixes returns an action for each fix of the diagnostics on the selected lines.
func (s *server) quickFixes(snap *snapshot, found diag.List, selection protocol.Range) (actions []protocol.CommandOrCodeAction) {
	for _, d := range found {
		m := mapper{snap.lines, d.Source}
		if at := m.rangeOf(d.Span); at.End.Line < selection.Start.Line || at.Start.Line > selection.End.Line {
			continue
		}
		for _, fix := range d.Fixes {
			var edits []protocol.TextEdit
			for _, e := range fix.Edits {
				edits = append(edits, m.edit(e.Span, e.Text))
			}
			action := &protocol.CodeAction{
				Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix),
				Diagnostics: []protocol.Diagnostic{s.convert(snap, d)}, Edit: s.workspaceEdit(snap.identity, edits),
			}
			// An editor may apply a preferred fix without showing it, so that must not be a guess.
			if fix.Certain && s.supports.preferredActions {
				action.IsPreferred = new(true)
			}
			actions = append(actions, action)
		}
	}
	return actions
}

// fixAll returns the action that applies every certain fix, or no action if there is no such fix.
func (s *server) fixAll(ctx context.Context, snap *snapshot) []protocol.CommandOrCodeAction {
	text := snap.lines
	fixed, applied := diag.FixAll(text.text, func(text string) error {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case snap.isCUDA:
			return inline.Check(snap.name, text, inline.MaxErrors(0)).Diagnostics.Err()
		}
		return check.Text(snap.name, text, newer.CheckOptions(text, check.MaxErrors(0))...)
	})
	if len(applied) == 0 {
		return nil
	}
	edit := protocol.TextEdit{Range: protocol.Range{End: text.position(len(text.text))}, NewText: fixed}
	return []protocol.CommandOrCodeAction{&protocol.CodeAction{
		Title: "Apply all certain PTX fixes", Kind: new(fixAllKind), Edit: s.workspaceEdit(snap.identity, []protocol.TextEdit{edit}),
	}}
}

// workspaceEdit names the version that the edits were computed from, if the editor understands that. The editor can
// then refuse them if its user has typed in the meantime.
func (s *server) workspaceEdit(id identity, edits []protocol.TextEdit) *protocol.WorkspaceEdit {
	if !s.supports.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{id.uri: edits}}
	}
	change := &protocol.TextDocumentEdit{Edits: []protocol.TextDocumentEditElement{}}
	change.TextDocument.URI, change.TextDocument.Version = id.uri, &id.version
	for _, edit := range edits {
		change.Edits = append(change.Edits, &edit)
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{change}}
}
