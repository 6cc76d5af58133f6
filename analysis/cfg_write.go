package analysis

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/internal/cfgprint"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// WriteDOT writes the graphs as one Graphviz digraph, with a frame around each function if there are several.
func WriteDOT(w io.Writer, graphs ...*Graph) error {
	return writeGraphs(w, GraphDOT, slices.Values(graphs), len(graphs) != 1)
}

// WriteBriefDOT is like [WriteDOT], for functions that are too long to read. It draws each block as one line, inside
// a frame for each loop that contains it, and highlights the main loop. The main loop is the deepest one with tensor
// instructions. If there is none, it is the one with the most instructions, weighted by four for each level of nesting.
func WriteBriefDOT(w io.Writer, graphs ...*Graph) error {
	return writeGraphs(w, GraphBriefDOT, slices.Values(graphs), len(graphs) != 1)
}

// WriteJSON writes the graphs as one JSON object, with their blocks, their edges and the text of each instruction.
func WriteJSON(w io.Writer, graphs ...*Graph) error {
	return WriteGraphs(w, GraphJSON, slices.Values(graphs))
}

// GraphFormat is a way to write control-flow graphs.
type GraphFormat int

// The formats of [WriteDOT], [WriteBriefDOT] and [WriteJSON].
const (
	GraphDOT GraphFormat = iota
	GraphBriefDOT
	GraphJSON
)

// WriteGraphs writes each graph before it asks for the next, so they may all come from one [GraphBuilder].
// The DOT formats always have a frame around each function.
func WriteGraphs(w io.Writer, format GraphFormat, graphs iter.Seq[*Graph]) error {
	return writeGraphs(w, format, graphs, true)
}

func writeGraphs(w io.Writer, format GraphFormat, graphs iter.Seq[*Graph], framed bool) error {
	printable := func(yield func(*cfgprint.Graph) bool) {
		for g := range graphs {
			if !yield(g.printable(format == GraphBriefDOT)) {
				return
			}
		}
	}
	switch format {
	case GraphDOT:
		return cfgprint.WriteDOT(w, printable, framed)
	case GraphBriefDOT:
		return cfgprint.WriteBriefDOT(w, printable, framed)
	case GraphJSON:
		return cfgprint.WriteJSON(w, printable)
	}
	return fmt.Errorf("there is no graph format %d", format)
}

// printable converts g to the types of package cfgprint.
func (g *Graph) printable(withLoops bool) *cfgprint.Graph {
	p := &cfgprint.Graph{Function: g.Function, Source: g.source, Files: g.Files, Blocks: make([]cfgprint.Block, len(g.Blocks))}
	for i, block := range g.Blocks {
		p.Blocks[i] = block.printable()
	}
	if withLoops {
		p.Loops = new(digraphs).of(g).Loops()
		p.LoopPlaces = make([]*lineinfo.Place, len(p.Loops.Loops))
		for i := range p.LoopPlaces {
			if branch := g.backBranch(p.Loops, i); branch != nil {
				p.LoopPlaces[i] = branch.Place
			}
		}
	}
	return p
}

func (b *Block) printable() cfgprint.Block {
	p := cfgprint.Block{
		Labels: b.Labels, Start: b.span().From, Exit: string(b.Exit),
		Instructions: make([]cfgprint.Instruction, len(b.Instructions)), Succs: make([]cfgprint.Edge, len(b.Succs)),
	}
	for i, in := range b.Instructions {
		p.Instructions[i] = cfgprint.Instruction{Instruction: in.Instruction, Place: in.Place, Form: in.Entry.Form()}
	}
	for i, edge := range b.Succs {
		p.Succs[i] = cfgprint.Edge{From: b.Index, To: edge.To.Index, Kind: string(edge.Kind), Cases: edge.Cases, Taken: edge.Kind != Fallthrough}
	}
	endsInChoice := len(b.Instructions) > 0 && b.Exit != ExitEnd && (b.Exit != "" || len(b.Succs) > 1)
	if endsInChoice {
		p.Guard = b.Instructions[len(b.Instructions)-1].Guard
	}
	return p
}
