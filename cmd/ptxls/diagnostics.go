package main

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
)

// report is the errors and warnings of one version of a text.
type report struct {
	text *lines
	list diag.List
}

func (r report) mapper(d *diag.Diagnostic) mapper { return mapper{r.text, d.Source} }

// check returns what "ptxpeg check" says of a snapshot.
func (doc *document) check(snap *snapshot) report {
	if doc.isSource {
		return report{snap.lines, inline.Check(path.Base(doc.uri.Path()), snap.lines.text).Diagnostics}
	}
	f := snap.file()
	list := slices.Clone(f.syntaxWarnings)
	err := check.Stream(f.module.Stream(), check.SyntaxErrors(f.syntaxErrors.Err()),
		check.OnWarning(func(d *diag.Diagnostic) { list = append(list, d) }))
	errs, _ := errors.AsType[diag.List](err)
	return report{snap.lines, append(errs, list...)}
}

func (s *server) keepPublishing(doc *document) {
	for {
		select {
		case snap := <-doc.waiting:
			s.diagnose(doc, snap)
		case <-doc.alive.Done():
			if s.alive.Err() == nil {
				s.send(&protocol.PublishDiagnosticsParams{URI: doc.uri, Diagnostics: []protocol.Diagnostic{}})
			}
			return
		}
	}
}

// diagnose publishes the errors as soon as they are known, and again with the warnings of lint, which takes longer.
func (s *server) diagnose(doc *document, snap *snapshot) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Errorf("checking %s failed: %v", doc.uri, cause))
		}
	}()
	// Each step is left out once the text has changed again.
	if snap.file(); snap.current.Err() != nil {
		return
	}
	found := snap.faults()
	s.publish(doc.uri, snap, found)
	if snap.current.Err() != nil {
		return
	}
	snap.file().names() // so that the next hover finds them ready
	if warnings := lintWarnings(snap.current, snap.file(), found.list); warnings != nil {
		found.list = slices.Concat(found.list, warnings)
		snap.found.Store(&found)
		s.publish(doc.uri, snap, found)
	}
}

func (s *server) publish(address uri.URI, snap *snapshot, found report) {
	diagnostics := make([]protocol.Diagnostic, len(found.list))
	for i, d := range found.list {
		diagnostics[i] = found.mapper(d).diagnostic(address, d)
	}
	if snap.current.Err() == nil {
		s.send(&protocol.PublishDiagnosticsParams{URI: address, Version: protocol.NewOptional(snap.version), Diagnostics: diagnostics})
	}
}

func (s *server) send(params *protocol.PublishDiagnosticsParams) {
	// If the editor cannot be told, the connection is about to end.
	_ = s.client.PublishDiagnostics(context.Background(), params)
}

// diagnostic puts a note about a place among the related information, and any other below the message.
func (m mapper) diagnostic(address uri.URI, d *diag.Diagnostic) protocol.Diagnostic {
	result := protocol.Diagnostic{
		Range: m.rangeOf(d.Span), Severity: protocol.DiagnosticSeverityError,
		Code: protocol.String(d.Code), Source: protocol.NewOptional("ptxls"),
	}
	if d.Severity == diag.Warning {
		result.Severity = protocol.DiagnosticSeverityWarning
	}
	message := d.Message
	for _, note := range d.Notes {
		if note.Span == (ast.Span{}) {
			message += "\n" + note.Message
			continue
		}
		result.RelatedInformation = append(result.RelatedInformation, protocol.DiagnosticRelatedInformation{
			Location: protocol.Location{URI: address, Range: m.rangeOf(note.Span)}, Message: note.Message,
		})
	}
	result.Message = protocol.String(message)
	return result
}

// CodeAction offers the fixes of the diagnostics on the lines of a range.
func (s *server) CodeAction(_ context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	doc, err := s.document(params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	found := doc.current.faults()
	if withLint := doc.current.found.Load(); withLint != nil {
		found = *withLint
	}
	var actions []protocol.CommandOrCodeAction
	for _, d := range found.list {
		m := found.mapper(d)
		if at := m.rangeOf(d.Span); at.End.Line < params.Range.Start.Line || at.Start.Line > params.Range.End.Line {
			continue
		}
		for _, fix := range d.Fixes {
			var edits []protocol.TextEdit
			for _, e := range fix.Edits {
				edits = append(edits, m.edit(e.Span, e.Text))
			}
			actions = append(actions, &protocol.CodeAction{
				Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(fix.Certain),
				Diagnostics: []protocol.Diagnostic{m.diagnostic(doc.uri, d)},
				Edit:        &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{doc.uri: edits}},
			})
		}
	}
	return actions, nil
}
