package diagutil

import (
	"encoding/json"
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// JSON writes each diagnostic as a JSON object on a line of its own.
type JSON struct{ Out io.Writer }

type jsonSpan struct {
	Line      int `json:"line,omitempty"`
	Column    int `json:"column,omitempty"`
	EndLine   int `json:"endLine,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`
}

// DiagnosticObject is the JSON form of a diagnostic.
type DiagnosticObject struct {
	File string `json:"file,omitempty"`
	jsonSpan
	Function string        `json:"function,omitempty"`
	Severity diag.Severity `json:"severity,omitempty"`
	Code     diag.Code     `json:"code,omitempty"`
	Message  string        `json:"message"`
	Notes    []jsonNote    `json:"notes,omitempty"`
	Fixes    []jsonFix     `json:"fixes,omitempty"`
}

type jsonNote struct {
	jsonSpan
	Message string `json:"message"`
}

type jsonFix struct {
	Title   string     `json:"title"`
	Certain bool       `json:"certain,omitempty"`
	Edits   []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	jsonSpan
	Text string `json:"text"` // not escaped like the messages, since a program inserts it
}

// Write writes d with its notes and fixes.
func (j JSON) Write(d *diag.Diagnostic) {
	// There is nowhere to report that reporting failed.
	_ = json.NewEncoder(j.Out).Encode(objectOf(d))
}

// Objects returns the diagnostics in the shape that encoding/json turns into a list of their JSON objects.
func Objects(diagnostics diag.List) []DiagnosticObject {
	objects := make([]DiagnosticObject, len(diagnostics))
	for i, d := range diagnostics {
		objects[i] = objectOf(d)
	}
	return objects
}

func objectOf(d *diag.Diagnostic) DiagnosticObject {
	object := DiagnosticObject{
		File: d.Position().File, jsonSpan: locate(d.Source, d.Span), Function: d.FunctionName(),
		Severity: d.Severity, Code: d.Code, Message: phrase.Escape(d.Message),
	}
	for _, note := range d.Notes {
		object.Notes = append(object.Notes, jsonNote{locate(d.Source, note.Span), phrase.Escape(note.Message)})
	}
	for _, fix := range d.Fixes {
		edits := make([]jsonEdit, len(fix.Edits))
		for i, edit := range fix.Edits {
			edits[i] = jsonEdit{locate(d.Source, edit.Span), edit.Text}
		}
		object.Fixes = append(object.Fixes, jsonFix{phrase.Escape(fix.Title), fix.Certain, edits})
	}
	return object
}

func locate(source *ast.Source, span ast.Span) jsonSpan {
	from, to := source.Position(span.From), source.Position(span.To)
	return jsonSpan{from.Line, from.Column, to.Line, to.Column}
}
