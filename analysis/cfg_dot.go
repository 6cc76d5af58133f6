package analysis

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

// WriteDOT writes the graphs as one Graphviz digraph, with a frame round each function if there are several.
func WriteDOT(w io.Writer, graphs ...*Graph) error {
	return writeDOT(w, dotHeader+frameSetting(graphs), slices.Values(graphs), (*dotWriter).graph)
}

// frameSetting returns the line of DOT that hides the frame round a single graph, or "" if there are several.
func frameSetting(graphs []*Graph) string {
	if len(graphs) == 1 {
		return "\tpencolor=transparent;\n"
	}
	return ""
}

func writeDOT(w io.Writer, header string, graphs iter.Seq[*Graph], draw func(*dotWriter, *Graph)) error {
	d := &dotWriter{Writer: bufio.NewWriterSize(w, 32<<10)}
	d.WriteString(header)
	count := 0
	for g := range graphs {
		d.prefix, d.files = "f"+strconv.Itoa(count)+"_", g.Files
		count++
		d.write("\tsubgraph cluster_", d.prefix, " {\n\t\tlabel=")
		d.line("", ShortName(g.Function.Name.Name))
		d.write(";\n")
		draw(d, g)
		d.write("\t}\n")
	}
	d.WriteString("}\n")
	return d.Flush()
}

const dotHeader = `digraph cfg {
	graph [fontname="Helvetica", labeljust=l, color=gray70];
	node [fontname="Courier", fontsize=10, shape=box, style=filled, fillcolor=gray97, margin="0.15,0.06"];
	edge [fontname="Courier", fontsize=10];
`

// dotWriter leaves errors to the Flush of its writer.
type dotWriter struct {
	*bufio.Writer
	prefix string // of the names of the current function's nodes
	files  *lineinfo.Files
}

func (d *dotWriter) write(parts ...string) {
	for _, part := range parts {
		d.WriteString(part)
	}
}

func (d *dotWriter) node(b *Block) string { return d.prefix + "b" + strconv.Itoa(b.Index) }

func (d *dotWriter) graph(g *Graph) {
	for _, block := range g.Blocks {
		d.block(block)
	}
	for _, block := range g.Blocks {
		for _, edge := range block.Succs {
			d.edge(block, edge)
		}
	}
}

func (d *dotWriter) block(b *Block) {
	title := []string{"block " + strconv.Itoa(b.Index)}
	for _, label := range b.Labels {
		title = append(title, label.Name.Name+":")
	}
	d.write("\t\t", d.node(b), " [label=")
	d.line("", strings.Join(title, "  "))
	var shown string
	for i, in := range b.Instructions {
		if in.Place != nil && (i == 0 || in.Place != b.Instructions[i-1].Place) {
			if place := d.files.Brief(in.Place); place != shown {
				shown = place
				d.write(continuation)
				d.line("// ", place)
			}
		}
		d.write(continuation)
		d.line("  ", printer.Line(in.Instruction))
	}
	d.write("];\n")
	if b.Exit != "" {
		d.write("\t\t", d.node(b), "_exit [label=", string(b.Exit), ", shape=oval, fillcolor=gray85, height=0.3];\n")
		d.write("\t\t", d.node(b), " -> ", d.node(b), "_exit")
		d.attributes(guardOf(b, true), "")
	}
}

func (d *dotWriter) edge(from *Block, edge Edge) {
	d.write("\t\t", d.node(from), " -> ", d.node(edge.To))
	label := guardOf(from, edge.Kind != Fallthrough)
	if edge.Kind == Case {
		label = caseList(edge.Cases)
	}
	style := ""
	if edge.To.Index <= from.Index {
		style = " [color=royalblue]"
	}
	d.attributes(label, style)
}

func (d *dotWriter) attributes(label, more string) {
	if label != "" {
		d.write(" [label=")
		d.line(" ", label)
		d.write("]")
	}
	d.write(more, ";\n")
}

// guardOf returns the condition under which the instruction that ends b is run, or is not. It is empty if
// the block does not end in a choice.
func guardOf(b *Block, run bool) string {
	if len(b.Instructions) == 0 || b.Exit == ExitEnd || b.Exit == "" && len(b.Succs) < 2 {
		return ""
	}
	guard := b.Instructions[len(b.Instructions)-1].Guard
	switch {
	case guard == nil || guard.Pred == nil:
		return ""
	case guard.Negated == run:
		return "!" + guard.Pred.Name
	}
	return guard.Pred.Name
}

// caseList returns rising numbers as "0-3,7".
func caseList(cases []int) string {
	var runs []string
	for len(cases) > 0 {
		length := sort.Search(len(cases), func(i int) bool { return cases[i] != cases[0]+i })
		run := strconv.Itoa(cases[0])
		if length > 1 {
			run += "-" + strconv.Itoa(cases[length-1])
		}
		runs, cases = append(runs, run), cases[length:]
	}
	return strings.Join(runs, ",")
}

// widestLine is where text is folded, so that a long name or operand list does not stretch the whole picture.
const widestLine = 120

// line writes a line of a label. Each is a string of its own, as Graphviz limits their length.
func (d *dotWriter) line(indent, text string) {
	for text = escape.Text(text); ; indent = "      " {
		end := len(text)
		if end > widestLine {
			end = widestLine
			for !utf8.RuneStart(text[end]) {
				end--
			}
			if comma := strings.LastIndexByte(text[:end], ','); comma > widestLine/2 {
				end = comma + 1
			}
		}
		d.write(`"`, indent)
		d.escaped(text[:end])
		d.write(`\l"`)
		if end == len(text) {
			return
		}
		d.write(continuation)
		text = text[end:]
	}
}

const continuation = "\n\t\t\t+ "

// escaped writes text so that Graphviz shows it as it is.
func (d *dotWriter) escaped(text string) {
	start := 0
	for i := range len(text) {
		switch text[i] {
		case '"', '\\':
			d.write(text[start:i], `\`)
			start = i
		case '&':
			d.write(text[start:i], "&amp;")
			start = i + 1
		}
	}
	d.WriteString(text[start:])
}
