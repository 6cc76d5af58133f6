package diff

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Hunk is a run of changed lines, with some unchanged ones round them.
type Hunk struct {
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
	old, new := display{e.old, e.oldNames()}, display{listing: e.new}
	var lines []Line
	keep := func(pairs []pair) {
		for _, p := range pairs {
			line := new.line(Kept, e.newLines[p.new])
			line.OldLine = old.lineNumber(e.oldLines[p.old])
			lines = append(lines, line)
		}
	}

	context = max(0, context)
	unchanged := 0 // the index of the first pair after the last change
	var next pair  // the lines after the last pair
	for i := range len(e.pairs) + 1 {
		end := pair{old: int32(len(e.oldLines)), new: int32(len(e.newLines))}
		if i < len(e.pairs) {
			end = e.pairs[i]
		}
		if next.old < end.old || next.new < end.new {
			between := e.pairs[unchanged:i]
			if len(lines) > 0 && len(between)-context > context {
				keep(between[:context])
				hunks, lines = append(hunks, Hunk{lines}), nil
			}
			if len(lines) == 0 {
				between = between[max(0, len(between)-context):]
			}
			keep(between)
			for _, line := range e.oldLines[next.old:end.old] {
				lines = append(lines, old.line(Removed, line))
			}
			for _, line := range e.newLines[next.new:end.new] {
				lines = append(lines, new.line(Added, line))
			}
			unchanged = i
		}
		next = pair{old: end.old + 1, new: end.new + 1}
	}
	keep(e.pairs[unchanged:][:min(context, len(e.pairs)-unchanged)])
	return append(hunks, Hunk{lines})
}

// oldNames returns what to call each old local.
func (r *renaming) oldNames() []string {
	// A new name is taken if it has a partner of another name. If both are single, they may as well be one.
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
	names []string // for its locals; nil for their own
}

func (d display) lineNumber(l *line) int { return d.module.tree.Source.Position(l.at).Line }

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
		case ref.Symbol == nil || ref.Symbol.Kind == check.KindSpecial:
		case ref.Symbol.Owner == nil && !ref.Symbol.IsFamily():
			name.Name = d.module.nameOf(ref.Symbol)
		case ref.Symbol.Owner != nil:
			if n, ok := d.number[keyOf(ref)]; ok {
				name.Name = d.names[n]
			}
			if ref.Symbol.Kind != check.KindRegister && ref.Symbol.IsFamily() && !ref.Declares {
				name.Name += strconv.Itoa(int(ref.Member))
			}
		}
	})
}
