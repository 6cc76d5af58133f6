package diff

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/printer"
)

// oldSuffix is appended to an old name that means something else in the new module.
const oldSuffix = "'"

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
	enc := encoder{refs: l.refs}
	return copyOf(l.node, func(original, copied ast.Node) {
		name, ok := copied.(*ast.Ident)
		if !ok {
			return
		}
		ref := enc.ref(original.(*ast.Ident))
		if ref.Symbol == nil || ref.Symbol.Owner == nil {
			name.Name = d.module.nameOf(name.Name)
			return
		}
		if n, ok := d.number[keyOf(ref)]; ok {
			name.Name = d.names[n]
		}
		// A family of variables is one local, so a use of a member still needs its number.
		if ref.Symbol.Kind != check.KindRegister && ref.Symbol.IsFamily() && !ref.Declares {
			name.Name += strconv.Itoa(int(ref.Member))
		}
	})
}
