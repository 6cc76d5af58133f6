package cfgprint

import (
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// WriteBriefDOT is like [WriteDOT], but draws each block as one line, inside a frame for each of its loops.
func WriteBriefDOT(w io.Writer, graphs iter.Seq[*Graph], framed bool) error {
	return writeDOT(w, briefHeader, framed, graphs, func(d *dotWriter) {
		b := briefWriter{dotWriter: d}
		b.measure()
		b.blocks()
		b.edges()
	})
}

const briefHeader = `digraph cfg {
	graph [fontname="Helvetica", fontsize=12, labeljust=l, color=gray70, ranksep=0.14, nodesep=0.15];
	node [fontname="Helvetica", fontsize=10, shape=box, style=filled, color=gray60, fillcolor=gray97, height=0.2, margin="0.06,0.02"];
	edge [color=gray45, arrowsize=0.5];
`

// briefWriter draws one graph. Its slices are indexed by loop.
type briefWriter struct {
	*dotWriter

	ownBlocks [][]int // the blocks of each loop, without those of its inner loops
	mixes     []mix   // the instructions of each loop, with those of its inner loops
	main      int     // the loop that is highlighted
}

// innermost returns the innermost loop that contains a block, or [digraph.None].
func (b *briefWriter) innermost(block int) int32 {
	if len(b.graph.Loops.Loops) == 0 {
		return digraph.None
	}
	return b.graph.Loops.Innermost[block]
}

func (b *briefWriter) measure() {
	loops := b.graph.Loops.Loops
	b.ownBlocks, b.mixes = make([][]int, len(loops)), make([]mix, len(loops))
	for i := range b.mixes {
		b.mixes[i] = mix{}
	}
	for i, block := range b.graph.Blocks {
		if loop := b.innermost(i); loop != digraph.None {
			b.ownBlocks[loop] = append(b.ownBlocks[loop], i)
			b.mixes[loop].count(block.Instructions)
		}
	}
	b.main = b.mainLoop()
	for i, loop := range slices.Backward(loops) {
		if loop.Parent != digraph.None {
			b.mixes[loop.Parent].add(b.mixes[i])
		}
	}
}

// mainLoop chooses the loop to highlight. It must run before inner loops are added to the mixes of outer ones.
// Depth alone is a poor guide, because the deepest loop often just waits for a barrier.
func (b *briefWriter) mainLoop() (main int) {
	const deepest = 16 // keeps the weight from overflowing
	var best [3]int
	for i, loop := range b.graph.Loops.Loops {
		tensor, tensorDepth := b.mixes[i][isa.ClassTensor], 0
		if tensor > 0 {
			tensorDepth = int(loop.Depth)
		}
		score := [3]int{tensorDepth, tensor, b.mixes[i].total() << (2 * min(loop.Depth, deepest))}
		if slices.Compare(score[:], best[:]) > 0 {
			main, best = i, score
		}
	}
	return main
}

// blocks writes the blocks that are in no loop, and then a cluster for each loop. The forest lists each loop just
// before those within it, so the clusters nest.
func (b *briefWriter) blocks() {
	for block := range b.graph.Blocks {
		if b.innermost(block) == digraph.None {
			b.block(block)
		}
	}
	depth := int32(0)
	closeTo := func(outer int32) {
		for ; depth > outer; depth-- {
			b.write("\t\t}\n")
		}
	}
	for i, loop := range b.graph.Loops.Loops {
		closeTo(loop.Depth - 1)
		b.openLoop(i)
		depth++
		for _, block := range b.ownBlocks[i] {
			b.block(block)
		}
	}
	closeTo(0)
}

// A loop of at most tinyLoop instructions, such as a spin wait, gets no title.
const tinyLoop = 4

func (b *briefWriter) openLoop(loop int) {
	title, style := "loop", `fontsize=10; penwidth=1; pencolor=royalblue; fillcolor="#e8f0ff"`
	if loop == b.main {
		title, style = "main loop", `fontsize=14; penwidth=4; pencolor="#d9480f"; fillcolor="#ffd8a0"`
	}
	b.write("\t\tsubgraph cluster_", b.prefix, "loop", strconv.Itoa(loop), ` { style="filled,rounded"; `, style, "; label=")
	if b.mixes[loop].total() <= tinyLoop && loop != b.main {
		b.write(`""; margin=4;`, "\n")
		return
	}
	if place := b.graph.LoopPlaces[loop]; place != nil {
		title += " at " + b.graph.Files.Brief(place)
	}
	b.line("", title)
	b.write(continuation)
	b.line("", b.mixes[loop].String())
	b.write(";\n")
}

func (b *briefWriter) block(index int) {
	block := &b.graph.Blocks[index]
	text := "b" + strconv.Itoa(index)
	if line := b.graph.Source.Position(block.Start).Line; line > 0 {
		text += ", line " + strconv.Itoa(line)
	}
	own := mix{}
	own.count(block.Instructions)
	text += "   " + own.String()
	if block.Exit != "" {
		text += "   → " + block.Exit
	}
	b.write("\t\t", b.node(index), " [label=")
	b.line("", text)
	b.write("];\n")
}

func (b *briefWriter) edges() {
	for _, block := range b.graph.Blocks {
		for _, edge := range block.Succs {
			b.write("\t\t", b.node(edge.From), " -> ", b.node(edge.To))
			if b.isBackEdge(edge) {
				b.write(" [color=royalblue, penwidth=2, constraint=false]")
			}
			b.write(";\n")
		}
	}
}

func (b *briefWriter) isBackEdge(edge Edge) bool {
	forest, loop := b.graph.Loops, b.innermost(edge.To)
	return loop != digraph.None && forest.Loops[loop].Header == int32(edge.To) && forest.Contains(loop, int32(edge.From))
}

// mix counts instructions by class.
type mix map[isa.Class]int

func (m mix) count(code []Instruction) {
	for _, in := range code {
		m[in.Form.Class()]++
	}
}

func (m mix) add(other mix) {
	for class, count := range other {
		m[class] += count
	}
}

func (m mix) total() (total int) {
	for _, count := range m {
		total += count
	}
	return total
}

// String returns the total and the commonest classes. Tensor instructions always come first, because a few of them
// can take most of the time.
func (m mix) String() string {
	const shown = 3
	total, tensor := m.total(), m[isa.ClassTensor]
	text, others := strconv.Itoa(total), maps.Clone(m)
	delete(others, isa.ClassTensor)
	switch {
	case total == 0:
		return text
	case tensor == 0:
		return text + ": " + phrase.Tally(others, shown)
	case tensor == total:
		return text + " tensor"
	}
	return text + ": " + strconv.Itoa(tensor) + " tensor, " + phrase.Tally(others, shown-1)
}
