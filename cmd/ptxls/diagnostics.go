package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/parser"
)

// keepPublishing diagnoses the newest version of a document after each edit, until the document is closed.
func (s *server) keepPublishing(doc *document) {
	for {
		select {
		case snap := <-doc.pending:
			s.diagnose(snap)
		case <-doc.ctx.Done():
			if s.ctx.Err() == nil {
				s.send(&protocol.PublishDiagnosticsParams{URI: doc.uri, Diagnostics: []protocol.Diagnostic{}})
			}
			return
		}
	}
}

// diagnose publishes the errors as soon as they are known, and again with the warnings of lint, which takes longer.
// The next edit cancels both steps.
func (s *server) diagnose(snap *snapshot) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Errorf("checking %s failed: %v", snap.uri, cause))
		}
	}()
	found := snap.check()
	s.publish(snap, found)
	if snap.isCUDA || snap.ctx.Err() != nil {
		return
	}
	if warnings := snap.lint(found); len(warnings) > 0 {
		found = slices.Concat(found, warnings)
		snap.diagnostics.Store(&found)
		s.publish(snap, found)
	}
}

// check runs "ptxpeg check" on a snapshot, and stores the errors and warnings for code actions to use.
func (snap *snapshot) check() (found diag.List) {
	defer close(snap.checked)
	if snap.isCUDA {
		found = inline.Check(snap.name, snap.lines.text).Diagnostics
	} else {
		var warnings diag.List
		onWarning := func(d *diag.Diagnostic) { warnings = append(warnings, d) }
		stream := snap.stream(snap.lines, parser.SkipComments(), parser.OnWarning(onWarning))
		options := newer.CheckOptions(snap.lines.text, check.OnWarning(onWarning))
		errs, _ := errors.AsType[diag.List](check.Stream(cancellableStream{stream, snap.ctx}, options...))
		found = append(errs, warnings...)
	}
	if snap.ctx.Err() == nil {
		snap.diagnostics.Store(new(withoutNodes(found)))
	}
	return found
}

// cutShortCode is the code of the hint on a kernel that lint could not run to its end.
const cutShortCode diag.Code = "cut-short"

// lint runs "ptxpeg lint" on a snapshot, given what the check found. It adds a hint to each kernel whose run was cut
// short, which would otherwise look as clean as one that was run whole.
func (snap *snapshot) lint(found diag.List) diag.List {
	stream := snap.stream(snap.lines)
	var hints diag.List
	onRun := func(run lint.Run) {
		if run.CutShort != "" {
			hints = append(hints, &diag.Diagnostic{
				Source: stream.Source(), Span: run.Kernel.Name.Span, Code: cutShortCode,
				Message: "lint did not run this kernel to its end: " + run.CutShort,
			})
		}
	}
	// The only error is that of the context, and then nothing is published.
	warnings, _ := lint.Stream(stream, lint.Checked(found), lint.Context(snap.ctx), lint.OnRun(onRun))
	return append(withoutNodes(warnings), hints...)
}

// withoutNodes clears the nodes of the diagnostics, each of which would keep a function's tree in memory.
func withoutNodes(list diag.List) diag.List {
	for _, d := range list {
		d.Node, d.Function = nil, nil
	}
	return list
}

// cancellableStream is a stream that ends early when its context does.
type cancellableStream struct {
	*parser.Stream
	ctx context.Context
}

func (s cancellableStream) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for stmt := range s.Stream.Statements() {
			if s.ctx.Err() != nil || !yield(stmt) {
				return
			}
		}
	}
}

// Err returns nil after a cancellation, because the Err of the stream would parse the rest of the text.
func (s cancellableStream) Err() error {
	if s.ctx.Err() != nil {
		return nil
	}
	return s.Stream.Err()
}

// publish sends the diagnostics of a snapshot to the editor, unless the text has been edited since.
func (s *server) publish(snap *snapshot, found diag.List) {
	if snap.ctx.Err() != nil {
		return
	}
	diagnostics := make([]protocol.Diagnostic, len(found))
	for i, d := range found {
		diagnostics[i] = s.convert(snap, d)
	}
	s.send(&protocol.PublishDiagnosticsParams{URI: snap.uri, Version: protocol.NewOptional(snap.version), Diagnostics: diagnostics})
}

func (s *server) send(params *protocol.PublishDiagnosticsParams) {
	// If the editor cannot be told, the connection is about to end.
	_ = s.client.PublishDiagnostics(context.Background(), params)
}

// convert returns a diagnostic in the protocol's form. A note that has a position becomes related information if
// the editor can show that. Other notes go below the message.
func (s *server) convert(snap *snapshot, d *diag.Diagnostic) protocol.Diagnostic {
	m := mapper{snap.lines, d.Source}
	result := protocol.Diagnostic{
		Range: m.rangeOf(d.Span), Severity: protocol.DiagnosticSeverityError,
		Code: protocol.String(d.Code), Source: protocol.NewOptional("ptxls"),
	}
	switch {
	case d.Code == cutShortCode:
		result.Severity = protocol.DiagnosticSeverityHint
	case d.Severity == diag.Warning:
		result.Severity = protocol.DiagnosticSeverityWarning
	}
	message := d.Message
	for _, note := range d.Notes {
		switch at := m.rangeOf(note.Span); {
		case note.Span == ast.Span{}:
			message += "\n" + note.Message
		case s.supports.relatedInformation:
			result.RelatedInformation = append(result.RelatedInformation, protocol.DiagnosticRelatedInformation{
				Location: protocol.Location{URI: snap.uri, Range: at}, Message: note.Message,
			})
		default:
			message += fmt.Sprintf("\nline %d: %s", at.Start.Line+1, note.Message)
		}
	}
	result.Message = protocol.String(message)
	return result
}
