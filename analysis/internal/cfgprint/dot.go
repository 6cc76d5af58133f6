package cfgprint

import (
	"bufio"
	"io"
	"iter"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/analysis/internal/symbol"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/printer"
)

// WriteDOT writes the graphs as one Graphviz digraph. If framed is true, it draws a frame around each function.
func WriteDOT(w io.Writer, graphs iter.Seq[*Graph], framed bool) error {
	return writeDOT(w, dotHeader, framed, graphs, (*dotWriter).fullGraph)
}

// writeDOT writes a cluster for each graph, and calls draw for its contents.
func writeDOT(w io.Writer, header string, framed bool, graphs iter.Seq[*Graph], draw func(*dotWriter)) error {
	d := &dotWriter{Writer: bufio.NewWriterSize(w, 32<<10)}
	d.WriteString(header)
	if !framed {
		d.WriteString("\tpencolor=transparent;\n")
	}
	count := 0
	for g := range graphs {
		d.graph = g
		d.prefix = "f" + strconv.Itoa(count) + "_"
		count++
		d.write("\tsubgraph cluster_", d.prefix, " {\n\t\tlabel=")
		d.line("", symbol.ShortName(g.Function.Name.Name))
		d.write(";\n")
		draw(d)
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

// dotWriter writes DOT. It does not check for errors, because the final Flush returns the first one.
type dotWriter struct {
	*bufio.Writer
	graph  *Graph // the graph that is being written
	prefix string // starts the names of that graph's nodes
}

func (d *dotWriter) write(parts ...string) {
	for _, part := range parts {
		d.WriteString(part)
	}
}

func (d *dotWriter) node(block int) string { return d.prefix + "b" + strconv.Itoa(block) }

func (d *dotWriter) fullGraph() {
	for i := range d.graph.Blocks {
		d.fullBlock(i)
	}
	for _, block := range d.graph.Blocks {
		for _, edge := range block.Succs {
			d.edge(edge, block.Guard)
		}
	}
}

func (d *dotWriter) fullBlock(index int) {
	b, node := &d.graph.Blocks[index], d.node(index)
	title := []string{"block " + strconv.Itoa(index)}
	for _, label := range b.Labels {
		title = append(title, label.Name.Name+":")
	}
	d.write("\t\t", node, " [label=")
	d.line("", strings.Join(title, "  "))
	var shown string
	for i, in := range b.Instructions {
		if in.Place != nil && (i == 0 || in.Place != b.Instructions[i-1].Place) {
			if place := d.graph.Files.Brief(in.Place); place != shown {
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
		d.write("\t\t", node, "_exit [label=", b.Exit, ", shape=oval, fillcolor=gray85, height=0.3];\n")
		d.write("\t\t", node, " -> ", node, "_exit")
		d.attributes(condition(b.Guard, true), "")
	}
}

func (d *dotWriter) edge(edge Edge, guard *ast.Guard) {
	d.write("\t\t", d.node(edge.From), " -> ", d.node(edge.To))
	label := condition(guard, edge.Taken)
	if len(edge.Cases) > 0 {
		label = caseList(edge.Cases)
	}
	style := ""
	if edge.To <= edge.From {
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

// condition returns the predicate, such as "%p" or "!%p", under which a guarded instruction runs or does not run.
// It returns "" if there is no guard.
func condition(guard *ast.Guard, run bool) string {
	switch {
	case guard == nil || guard.Pred == nil:
		return ""
	case guard.Negated == run:
		return "!" + guard.Pred.Name
	}
	return guard.Pred.Name
}

// caseList formats ascending numbers as ranges, such as "0-3,7".
func caseList(cases []int) string {
	var runs []string
	for len(cases) > 0 {
		length := sort.Search(len(cases), func(i int) bool { return cases[i] != cases[0]+i })
		run := strconv.Itoa(cases[0])
		if length > 1 {
			run += "-" + strconv.Itoa(cases[length-1])
		}
		runs = append(runs, run)
		cases = cases[length:]
	}
	return strings.Join(runs, ",")
}

// widestLine is where text is folded, so that a long name or operand list does not stretch the whole picture.
const widestLine = 120

// line writes one line of a label, folded if it is too long. Each line is a separate DOT string, because Graphviz
// limits the length of a string.
func (d *dotWriter) line(indent, text string) {
	for text = phrase.Escape(text); ; indent = "      " {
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

// continuation joins two strings of a label.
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
