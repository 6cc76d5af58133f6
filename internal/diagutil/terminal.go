package diagutil

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Terminal writes diagnostics as compilers do: a line, then the source with the span underlined.
type Terminal struct {
	Out    io.Writer
	Colour bool
}

// The parameters of the ANSI escape sequences for each style.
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
	t.heading(d.Place(), string(d.Severity), colour, t.paint(bold, phrase.Escape(d.Message)))
	if d.Position().Line == 0 {
		t.node(d.Node)
	}
	t.excerpt(d.Source, d.Span, colour)
	for _, note := range d.Notes {
		if at := d.Source.Position(note.Span.From); at.Line > 0 {
			t.heading(at.String(), "note", cyan, phrase.Escape(note.Message))
			t.excerpt(d.Source, note.Span, cyan)
		} else {
			t.remark("note", cyan, note.Message)
		}
	}
	t.fixes(d)
}

// heading writes a line such as "k.ptx:1:2: error: message".
func (t Terminal) heading(position, label, colour, message string) {
	if position != "" {
		fmt.Fprintf(t.Out, "%s ", t.paint(bold, phrase.Escape(position)+":"))
	}
	fmt.Fprintf(t.Out, "%s %s\n", t.paint(colour, label+":"), message)
}

// remark writes an indented line such as "note: message", which has no position.
func (t Terminal) remark(label, colour, message string) {
	fmt.Fprintf(t.Out, "  %s %s\n", t.paint(colour, label+":"), phrase.Escape(message))
}

// node shows an instruction or an operand that has no source line.
func (t Terminal) node(n ast.Node) {
	switch n.(type) {
	case *ast.Instruction, ast.Expr:
		line, _, _ := strings.Cut(printer.String(n), "\n")
		fmt.Fprintf(t.Out, "%5s | %s\n", "", display(truncate(line, 2*maxContext)))
	}
}

// A long line is clipped to these numbers of bytes.
const (
	maxContext = 60 // on each side of the span
	maxMarked  = 80 // in the span
)

// excerpt writes the line on which a span starts, and underlines the span.
func (t Terminal) excerpt(source *ast.Source, span ast.Span, colour string) {
	at := source.Position(span.From)
	if at.Line == 0 || source.Text == "" {
		return
	}
	line := source.Line(at.Line)
	from := min(len(line), at.Column-1)
	to := min(len(line), from+max(0, int(span.To)-int(span.From)), from+maxMarked)
	before, marked, after := clip(line[:from], line[from:to], line[to:])
	underline := "^" + strings.Repeat("~", max(0, utf8.RuneCountInString(marked)-1))
	number := fmt.Sprintf("%5d", at.Line)
	fmt.Fprintf(t.Out, "%s | %s%s%s\n%*s | %*s%s\n", number, before, marked, after,
		len(number), "", utf8.RuneCountInString(before), "", t.paint(colour, underline))
}

// clip returns the three parts of a line as they are displayed.
func clip(before, marked, after string) (_, _, _ string) {
	if len(before)+len(marked)+len(after) > 2*maxContext {
		if len(before) > maxContext {
			before = "…" + strings.ToValidUTF8(before[len(before)-maxContext:], "")
		}
		after = truncate(after, maxContext)
	}
	return display(before), display(marked), display(after)
}

// truncate cuts text short if it has more than n bytes.
func truncate(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.ToValidUTF8(text[:n], "") + "…"
}

func display(text string) string { return phrase.Escape(strings.ReplaceAll(text, "\t", "    ")) }

func (t Terminal) paint(colour, text string) string {
	if !t.Colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}
