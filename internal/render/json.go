package render

import (
	"encoding/json"
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
)

// JSON writes each diagnostic as a JSON object on a line of its own.
type JSON struct{ Out io.Writer }

type jsonMessage struct {
	File      string        `json:"file,omitempty"`
	Line      int           `json:"line,omitempty"`
	Column    int           `json:"column,omitempty"`
	EndLine   int           `json:"endLine,omitempty"`
	EndColumn int           `json:"endColumn,omitempty"`
	Severity  diag.Severity `json:"severity,omitempty"`
	Message   string        `json:"message"`
	Notes     []jsonMessage `json:"notes,omitempty"`
}

// Write writes d and its notes.
func (j JSON) Write(d *diag.Diagnostic) {
	object := located(d.Source, d.Span, d.Message)
	object.File, object.Severity = d.Position().File, d.Severity
	for _, note := range d.Notes {
		object.Notes = append(object.Notes, located(d.Source, note.Span, note.Message))
	}
	// There is nowhere to report that reporting failed.
	_ = json.NewEncoder(j.Out).Encode(object)
}

func located(source *ast.Source, span ast.Span, message string) jsonMessage {
	from, to := source.Position(span.From), source.Position(span.To)
	return jsonMessage{Line: from.Line, Column: from.Column, EndLine: to.Line, EndColumn: to.Column, Message: escape.Text(message)}
}
