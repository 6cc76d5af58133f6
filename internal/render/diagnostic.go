// Package render shows diagnostics to people and to tools.
package render

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Terminal writes diagnostics as compilers do: a line, then the source with the span underlined.
type Terminal struct {
	Out    io.Writer
	Colour bool
}

const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	cyan   = "1;36"
)

// Write writes d with its notes and fixes.
func (t Terminal) Write(d *diag.Diagnostic) {
	colour := red
	if d.Severity == diag.Warning {
		colour = yellow
	}
	t.heading(d.Place(), string(d.Severity), colour, t.paint(bold, escape.Text(d.Message)))
	if d.Position().Line == 0 {
		t.node(d.Node)
	}
	t.excerpt(d.Source, d.Span, colour)
	for _, note := range d.Notes {
		if at := d.Source.Position(note.Span.From); at.Line > 0 {
			t.heading(at.String(), "note", cyan, escape.Text(note.Message))
			t.excerpt(d.Source, note.Span, cyan)
		} else {
			t.remark("note", cyan, note.Message)
		}
	}
	t.fixes(d)
}

func (t Terminal) heading(place, label, colour, message string) {
	if place != "" {
		fmt.Fprintf(t.Out, "%s ", t.paint(bold, escape.Text(place)+":"))
	}
	fmt.Fprintf(t.Out, "%s %s\n", t.paint(colour, label+":"), message)
}

func (t Terminal) remark(label, colour, message string) {
	fmt.Fprintf(t.Out, "  %s %s\n", t.paint(colour, label+":"), escape.Text(message))
}

// node shows an instruction or an operand that has no source line.
func (t Terminal) node(n ast.Node) {
	switch n.(type) {
	case *ast.Instruction, ast.Expr:
		line, _, _ := strings.Cut(printer.String(n), "\n")
		fmt.Fprintf(t.Out, "%5s | %s\n", "", display(head(line, 2*context)))
	}
}

// Of a long line, only so many bytes are shown before the span, in it and after it.
const context, widest = 60, 80

func (t Terminal) excerpt(source *ast.Source, span ast.Span, colour string) {
	at := source.Position(span.From)
	if at.Line == 0 || source.Text == "" {
		return
	}
	line := source.Line(at.Line)
	from := min(len(line), at.Column-1)
	to := min(len(line), from+max(0, int(span.To)-int(span.From)), from+widest)
	before, marked, after := clip(line[:from], line[from:to], line[to:])
	underline := "^" + strings.Repeat("~", max(0, utf8.RuneCountInString(marked)-1))
	number := fmt.Sprintf("%5d", at.Line)
	fmt.Fprintf(t.Out, "%s | %s%s%s\n%*s | %*s%s\n", number, before, marked, after,
		len(number), "", utf8.RuneCountInString(before), "", t.paint(colour, underline))
}

// clip returns the three parts of a line as they are displayed.
func clip(before, marked, after string) (_, _, _ string) {
	if len(before)+len(marked)+len(after) > 2*context {
		if len(before) > context {
			before = "…" + strings.ToValidUTF8(before[len(before)-context:], "")
		}
		after = head(after, context)
	}
	return display(before), display(marked), display(after)
}

// head cuts text short if it has more than n bytes.
func head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.ToValidUTF8(text[:n], "") + "…"
}

func display(text string) string { return escape.Text(strings.ReplaceAll(text, "\t", "    ")) }

func (t Terminal) paint(colour, text string) string {
	if !t.Colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}
