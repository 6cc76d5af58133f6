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
)

// Terminal writes diagnostics as compilers do: a line, then the source with the span underlined.
type Terminal struct {
	Out    io.Writer
	Colour bool
}

const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	cyan   = "1;36"
)

// Write writes d and its notes.
func (t Terminal) Write(d *diag.Diagnostic) {
	colour := red
	if d.Severity == diag.Warning {
		colour = yellow
	}
	t.heading(d.Position(), string(d.Severity), colour, t.paint(bold, escape.Text(d.Message)))
	t.excerpt(d.Source, d.Span, colour)
	for _, note := range d.Notes {
		if at := d.Source.Position(note.Span.From); at.Line > 0 {
			t.heading(at, "note", cyan, escape.Text(note.Message))
			t.excerpt(d.Source, note.Span, cyan)
		} else {
			fmt.Fprintf(t.Out, "  %s %s\n", t.paint(cyan, "note:"), escape.Text(note.Message))
		}
	}
}

func (t Terminal) heading(at ast.Position, label, colour, message string) {
	fmt.Fprintf(t.Out, "%s %s %s\n", t.paint(bold, escape.Text(at.String())+":"), t.paint(colour, label+":"), message)
}

// Of a long line, only so many bytes are shown before the span, in it and after it.
const context, widest = 60, 80

func (t Terminal) excerpt(source *ast.Source, span ast.Span, colour string) {
	at := source.Position(span.From)
	if at.Line == 0 || source.Text == "" {
		return
	}
	line := source.Line(at.Line)
	from := at.Column - 1
	to := min(len(line), from+max(0, int(span.To)-int(span.From)), from+widest)
	before, marked, after := line[:from], line[from:to], line[to:]
	if len(line) > 2*context {
		if len(before) > context {
			before = "…" + strings.ToValidUTF8(before[len(before)-context:], "")
		}
		if len(after) > context {
			after = strings.ToValidUTF8(after[:context], "") + "…"
		}
	}
	before, marked, after = display(before), display(marked), display(after)
	underline := "^" + strings.Repeat("~", max(0, utf8.RuneCountInString(marked)-1))
	number := fmt.Sprintf("%5d", at.Line)
	fmt.Fprintf(t.Out, "%s | %s%s%s\n%*s | %*s%s\n", number, before, marked, after,
		len(number), "", utf8.RuneCountInString(before), "", t.paint(colour, underline))
}

func display(text string) string { return escape.Text(strings.ReplaceAll(text, "\t", "    ")) }

func (t Terminal) paint(colour, text string) string {
	if !t.Colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}
