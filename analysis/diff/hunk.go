package diff

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Hunk is a run of changed lines, with some unchanged ones around them.
type Hunk struct {
	// OldLine and NewLine say where the hunk starts in each text. If it has no lines on one side, the number is that of
	// the preceding line.
	OldLine int `json:"oldLine"`
	NewLine int `json:"newLine"`

	Lines []Line `json:"lines"`
}

// Line is a statement, or a part of a long one.
type Line struct {
	Op Op `json:"op"`

	// Text uses the names of the new module even in a removed line, so that a name means one thing throughout a hunk.
	// An old name that means something else in the new module ends in an apostrophe.
	Text string `json:"text"`

	// OldLine and NewLine are its line numbers. Each is 0 if that text lacks the line, or if the tree has no source.
	OldLine int `json:"oldLine,omitempty"`
	NewLine int `json:"newLine,omitempty"`

	// Source is where a changed instruction was compiled from, as "k.cu:6", if .loc says so.
	Source string `json:"source,omitempty"`
}

// Op says what became of a line.
type Op string

// The ops, as a unified diff marks them.
const (
	Kept    Op = " "
	Removed Op = "-"
	Added   Op = "+"
)

// oldSuffix is appended to an old name that means something else in the new module.
const oldSuffix = "'"

// Hunks returns the changed lines, with up to context unchanged lines before and after each change.
func (c *Change) Hunks(context int) (hunks []Hunk) {
	e := c.edits
	context = min(max(0, context), len(e.pairs))
	old, new := display{e.old, e.oldLines, e.oldNames()}, display{e.new, e.newLines, nil}

	gapAt := func(i int) gap { return gapAt(e.pairs, i, len(e.oldLines), len(e.newLines)) }
	var runs [][2]int // for each hunk, the indexes of its first and last non-empty gap
	for i := range len(e.pairs) + 1 {
		switch g, last := gapAt(i), len(runs)-1; {
		case g.oldFrom == g.oldTo && g.newFrom == g.newTo:
		case last >= 0 && i-runs[last][1] <= 2*context:
			runs[last][1] = i
		default:
			runs = append(runs, [2]int{i, i})
		}
	}

	for _, run := range runs {
		first, last := max(0, run[0]-context), min(len(e.pairs), run[1]+context)
		from, to := gapAt(first), gapAt(last)
		hunk := Hunk{OldLine: old.start(from.oldFrom, to.oldTo), NewLine: new.start(from.newFrom, to.newTo)}
		for i := first; i <= last; i++ {
			g := gapAt(i)
			for _, line := range e.oldLines[g.oldFrom:g.oldTo] {
				hunk.Lines = append(hunk.Lines, old.line(Removed, line))
			}
			for _, line := range e.newLines[g.newFrom:g.newTo] {
				hunk.Lines = append(hunk.Lines, new.line(Added, line))
			}
			if i < last {
				kept := new.line(Kept, e.newLines[g.newTo])
				kept.OldLine = old.lineNumber(e.oldLines[g.oldTo])
				hunk.Lines = append(hunk.Lines, kept)
			}
		}
		hunks = append(hunks, hunk)
	}
	return hunks
}

// oldNames returns the name to display for each old local.
func (r *renaming) oldNames() []string {
	// An old local without a partner keeps its name, unless the new local of that name stands for another old one.
	taken := map[string]bool{}
	for new, old := range r.toOld {
		if old != none {
			taken[r.new.locals[new].name] = true
		}
	}
	names := make([]string, len(r.toNew))
	for old, new := range r.toNew {
		switch name := r.old.locals[old].name; {
		case new != none:
			names[old] = r.new.locals[new].name
		case taken[name]:
			names[old] = name + oldSuffix
		default:
			names[old] = name
		}
	}
	return names
}

// display formats the lines of a listing for output.
type display struct {
	*listing
	shown []*line
	names []string // the name to show for each local; nil to keep their own names
}

func (d display) lineNumber(l *line) int { return d.module.source.Position(l.at).Line }

// start returns the number of the first of shown[from:to] or, if that is empty, of the line before.
func (d display) start(from, to int32) int {
	if from == to {
		from--
	}
	if from < 0 {
		return 0
	}
	return d.lineNumber(d.shown[from])
}

// maxIndent limits the indentation, so that deeply nested blocks cannot make the output quadratic.
const maxIndent = 8

func (d display) line(op Op, l *line) Line {
	depth := min(l.depth, maxIndent)
	if _, isLabel := l.node.(*ast.Label); isLabel {
		depth = 0
	}
	shown := Line{Op: op, Text: strings.Repeat("\t", int(depth)) + d.text(l)}
	if op == Removed {
		shown.OldLine = d.lineNumber(l)
	} else {
		shown.NewLine = d.lineNumber(l)
	}
	if _, ok := l.node.(*ast.Instruction); ok && op != Kept {
		shown.Source = d.module.files.Brief(l.location)
	}
	return shown
}

func (d display) text(l *line) string {
	switch l.kind {
	case openBrace:
		return "{"
	case closeBrace:
		return "}"
	}
	node := l.node
	if d.names != nil && l.kind != registerLine {
		node = d.renamed(l)
	}
	text := printer.Line(node)
	switch l.kind {
	case headerLine:
		return strings.TrimSuffix(text, ";")
	case resultLine:
		return "(" + strings.TrimSuffix(text, ";") + ")"
	case initStart:
		return strings.TrimSuffix(text, ";") + " ="
	case initRow:
		return text[1:len(text)-1] + ","
	}
	return text
}

// renamed returns a copy of the node of an old line, with the names of the new module.
func (d display) renamed(l *line) ast.Node {
	s := encoder{refs: l.refs}
	return copyOf(l.node, func(original, copied ast.Node) {
		name, ok := copied.(*ast.Ident)
		if !ok {
			return
		}
		switch ref := s.ref(original.(*ast.Ident)); {
		case ref.Symbol == nil || ref.Symbol.Owner == nil:
			name.Name = d.module.nameOf(name.Name)
		default:
			if n, ok := d.number[keyOf(ref)]; ok {
				name.Name = d.names[n]
			}
			if ref.Symbol.Kind != check.KindRegister && ref.Symbol.IsFamily() && !ref.Declares {
				name.Name += strconv.Itoa(int(ref.Member))
			}
		}
	})
}
