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
	// Where it starts in each text or, on a side where it has no lines, the line before it.
	OldLine int `json:"oldLine"`
	NewLine int `json:"newLine"`

	Lines []Line `json:"lines"`
}

// Line is a statement, or a part of a long one.
type Line struct {
	Op Op `json:"op"`

	// Text has the names of the new module, also in a removed line, so that one name means one thing in a hunk.
	// A name that only the old module uses so ends in an apostrophe.
	Text string `json:"text"`

	// Where it stands in the old text and in the new. Each is 0 if it is not there, or if the tree has no source.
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

// stale ends an old name that the new module has for something else.
const stale = "'"

// Hunks returns the changed lines, with that many unchanged ones before and after.
func (c *Change) Hunks(context int) (hunks []Hunk) {
	e := c.edits
	context = min(max(0, context), len(e.pairs))
	old, new := display{e.old, e.oldLines, e.oldNames()}, display{e.new, e.newLines, nil}

	gapAt := func(i int) gap { return gapAt(e.pairs, i, len(e.oldLines), len(e.newLines)) }
	var runs [][2]int // the first and the last gap of each hunk that hold lines
	for i := range len(e.pairs) + 1 {
		switch g, last := gapAt(i), len(runs)-1; {
		case g.a == g.b && g.c == g.d:
		case last >= 0 && i-runs[last][1] <= 2*context:
			runs[last][1] = i
		default:
			runs = append(runs, [2]int{i, i})
		}
	}

	for _, run := range runs {
		first, last := max(0, run[0]-context), min(len(e.pairs), run[1]+context)
		from, to := gapAt(first), gapAt(last)
		hunk := Hunk{OldLine: old.start(from.a, to.b), NewLine: new.start(from.c, to.d)}
		for i := first; i <= last; i++ {
			g := gapAt(i)
			for _, line := range e.oldLines[g.a:g.b] {
				hunk.Lines = append(hunk.Lines, old.line(Removed, line))
			}
			for _, line := range e.newLines[g.c:g.d] {
				hunk.Lines = append(hunk.Lines, new.line(Added, line))
			}
			if i < last {
				kept := new.line(Kept, e.newLines[g.d])
				kept.OldLine = old.lineNumber(e.oldLines[g.b])
				hunk.Lines = append(hunk.Lines, kept)
			}
		}
		hunks = append(hunks, hunk)
	}
	return hunks
}

// oldNames returns what to call each old local.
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
			names[old] = name + stale
		default:
			names[old] = name
		}
	}
	return names
}

// display shows the lines of a listing.
type display struct {
	*listing
	shown []*line
	names []string // for its locals; nil for their own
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

// deepestIndent keeps the output linear in the input.
const deepestIndent = 8

func (d display) line(op Op, l *line) Line {
	depth := min(l.depth, deepestIndent)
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
		shown.Source = d.module.files.Brief(l.place)
	}
	return shown
}

func (d display) text(l *line) string {
	switch l.role {
	case openBrace:
		return "{"
	case closeBrace:
		return "}"
	}
	node := l.node
	if d.names != nil && l.role != registers {
		node = d.renamed(l)
	}
	text := printer.Line(node)
	switch l.role {
	case piece:
		return strings.TrimSuffix(text, ";")
	case result:
		return "(" + strings.TrimSuffix(text, ";") + ")"
	case opening:
		return strings.TrimSuffix(text, ";") + " ="
	case row:
		return text[1:len(text)-1] + ","
	}
	return text
}

// renamed returns a copy of the node of an old line, with the names of the new module.
func (d display) renamed(l *line) ast.Node {
	s := speller{refs: l.refs}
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
