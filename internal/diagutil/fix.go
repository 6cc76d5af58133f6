package diagutil

import (
	"fmt"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

const (
	maxFixes = 3 // that are shown with their corrected lines; the others are only named
	maxLines = 3 // that are shown for one fix
)

func (t Terminal) fixes(d *diag.Diagnostic) {
	label := "fix"
	for _, fix := range d.Fixes[:min(len(d.Fixes), maxFixes)] {
		t.remark(label, green, fix.Title)
		edits := fix.Edits
		for n := 0; n < maxLines && len(edits) > 0; n++ {
			edits = t.corrected(d.Source, edits)
		}
		label = "or"
	}
	if len(d.Fixes) > maxFixes {
		var titles []string
		for _, fix := range d.Fixes[maxFixes:] {
			titles = append(titles, fix.Title)
		}
		t.remark(label, green, strings.Join(titles, ", or "))
	}
}

// corrected writes the line of the first edit, with all the edits on that line applied. It returns the edits of later lines.
func (t Terminal) corrected(source *ast.Source, edits []diag.Edit) (later []diag.Edit) {
	start := source.Position(edits[0].Span.From)
	if start.Line == 0 || source.Text == "" {
		return nil
	}
	changed, to := edits[0].Text, edits[0].Span.To
	for later = edits[1:]; len(later) > 0; later = later[1:] {
		next := later[0]
		if next.Span.From < to || source.Position(next.Span.From).Line != source.Position(to).Line {
			break
		}
		changed, to = changed+source.Text[to.Offset():next.Span.From.Offset()]+next.Text, next.Span.To
	}
	end := source.Position(to)
	if end.Line == 0 {
		return nil
	}
	before, after := source.Line(start.Line)[:start.Column-1], source.Line(end.Line)[end.Column-1:]

	// An edit may add lines. Only the first has a number in the file as it is.
	number := fmt.Sprint(start.Line)
	for {
		line, rest, more := strings.Cut(changed, "\n")
		if !more {
			t.line(number, before, line, after)
			return later
		}
		t.line(number, before, line, "")
		number, before, changed = "+", "", rest
	}
}

func (t Terminal) line(number, before, changed, after string) {
	before, changed, after = clip(before, truncate(changed, 2*maxContext), after)
	fmt.Fprintf(t.Out, "%5s | %s%s%s\n", number, before, t.paint(green, changed), after)
}
