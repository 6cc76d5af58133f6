package analysis

import (
	"io"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/internal/digraph"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// WriteBriefDOT is like [WriteDOT] for functions too long to read. Each block is one line, inside a frame for each
// of its loops. One stands out as the main loop: the deepest that does tensor work, or if none does, the one with
// the most instructions, which count four times for each level of nesting.
func WriteBriefDOT(w io.Writer, graphs ...*Graph) error {
	return writeDOT(w, briefHeader+frameSetting(graphs), slices.Values(graphs), (*dotWriter).briefGraph)
}

func (d *dotWriter) briefGraph(g *Graph) {
	b := briefWriter{dotWriter: d, graph: g, forest: new(digraphs).of(g).Loops()}
	b.measure()
	b.blocks()
	b.edges()
}

const briefHeader = `digraph cfg {
	graph [fontname="Helvetica", fontsize=12, labeljust=l, color=gray70, ranksep=0.14, nodesep=0.15];
	node [fontname="Helvetica", fontsize=10, shape=box, style=filled, color=gray60, fillcolor=gray97, height=0.2, margin="0.06,0.02"];
	edge [color=gray45, arrowsize=0.5];
`

type briefWriter struct {
	*dotWriter
	graph   *Graph
	forest  *digraph.Forest
	columns columns

	own    [][]*Block     // the blocks of each loop, without those of its inner loops
	counts []links.Counts // of each loop, with those
	main   int            // the loop that stands out
}

func (b *briefWriter) measure() {
	loops := b.forest.Loops
	b.own, b.counts = make([][]*Block, len(loops)), make([]links.Counts, len(loops))
	for _, block := range b.graph.Blocks {
		if loop := innermost(b.forest, block); loop != digraph.None {
			b.own[loop] = append(b.own[loop], block)
			b.counts[loop] = b.columns.count(b.counts[loop], block.Instructions)
		}
	}
	b.main = b.mainLoop()
	for i, loop := range slices.Backward(loops) {
		if loop.Parent != digraph.None {
			b.counts[loop.Parent] = b.counts[loop.Parent].Plus(b.counts[i])
		}
	}
}

// mainLoop goes by each loop's own instructions. Depth alone would pick a loop that only waits for a barrier.
func (b *briefWriter) mainLoop() (main int) {
	const deepest = 16
	var best [3]int
	for i, loop := range b.forest.Loops {
		mix := b.columns.mix(b.counts[i])
		score := [3]int{0, mix.Classes[isa.ClassTensor], mix.Total << (2 * min(loop.Depth, deepest))}
		if mix.Classes[isa.ClassTensor] > 0 {
			score[0] = int(loop.Depth)
		}
		if slices.Compare(score[:], best[:]) > 0 {
			main, best = i, score
		}
	}
	return main
}

func (b *briefWriter) blocks() {
	for _, block := range b.graph.Blocks {
		if innermost(b.forest, block) == digraph.None {
			b.block(block)
		}
	}
	depth := int32(0)
	closeTo := func(outer int32) {
		for ; depth > outer; depth-- {
			b.write("\t\t}\n")
		}
	}
	for i, loop := range b.forest.Loops {
		closeTo(loop.Depth - 1)
		b.openLoop(i)
		depth++
		for _, block := range b.own[i] {
			b.block(block)
		}
	}
	closeTo(0)
}

// briefMix names the commonest classes. Tensor work comes first, as a few such instructions can be most of the time.
func briefMix(mix Mix) string {
	const classes = 3
	text, tensor := strconv.Itoa(mix.Total), mix.Classes[isa.ClassTensor]
	delete(mix.Classes, isa.ClassTensor)
	switch {
	case mix.Total == 0:
		return text
	case tensor == 0:
		return text + ": " + phrase.Tally(mix.Classes, classes)
	case tensor == mix.Total:
		return text + " tensor"
	}
	return text + ": " + strconv.Itoa(tensor) + " tensor, " + phrase.Tally(mix.Classes, classes-1)
}

// tinyLoop is the most instructions in a loop that needs no title to be understood, as one that waits does not.
const tinyLoop = 4

func (b *briefWriter) openLoop(loop int) {
	title, style := "loop", `fontsize=10; penwidth=1; pencolor=royalblue; fillcolor="#e8f0ff"`
	if loop == b.main {
		title, style = "main loop", `fontsize=14; penwidth=4; pencolor="#d9480f"; fillcolor="#ffd8a0"`
	}
	b.write("\t\tsubgraph cluster_", b.prefix, "loop", strconv.Itoa(loop), ` { style="filled,rounded"; `, style, "; label=")
	mix := b.columns.mix(b.counts[loop])
	if mix.Total <= tinyLoop && loop != b.main {
		b.write(`""; margin=4;`, "\n")
		return
	}
	if in := b.graph.loopStatement(b.forest, loop); in != nil && in.Place != nil {
		title += " at " + b.files.Brief(in.Place)
	}
	b.line("", title)
	b.write(continuation)
	b.line("", briefMix(mix))
	b.write(";\n")
}

func (b *briefWriter) block(block *Block) {
	text := "b" + strconv.Itoa(block.Index)
	if line := b.graph.source.Position(block.span().From).Line; line > 0 {
		text += ", line " + strconv.Itoa(line)
	}
	text += "   " + briefMix(b.columns.mix(b.columns.count(nil, block.Instructions)))
	if block.Exit != "" {
		text += "   → " + string(block.Exit)
	}
	b.write("\t\t", b.node(block), " [label=")
	b.line("", text)
	b.write("];\n")
}

func (b *briefWriter) edges() {
	for _, block := range b.graph.Blocks {
		for _, edge := range block.Succs {
			b.write("\t\t", b.node(block), " -> ", b.node(edge.To))
			loop := innermost(b.forest, edge.To)
			if loop != digraph.None && b.forest.Loops[loop].Header == int32(edge.To.Index) && b.forest.Contains(loop, int32(block.Index)) {
				b.write(" [color=royalblue, penwidth=2, constraint=false]")
			}
			b.write(";\n")
		}
	}
}
