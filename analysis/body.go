package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/analysis/internal/liveness"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// body is the summary that [Info] needs of a function's body. It outlives the body's nodes, which a stream releases.
type body struct {
	registers map[isa.Type]int64
	params    []*ast.Declaration // in early PTX, a kernel declares its parameters in its body
	counts    links.Counts
	peak      liveness.Pressure
	loops     []bodyLoop
}

// bodyLoop is the summary of a loop, including the loops nested in it.
type bodyLoop struct {
	depth  int
	span   ast.Span
	place  *lineinfo.Place
	counts links.Counts
	peak   liveness.Pressure
}

// bodyReader summarises one function after another, and reuses its memory for each.
type bodyReader struct {
	builder GraphBuilder
	columns columns
	meters  pressureMeters
}

// read summarises a function. The register pressure in the result is valid only after r.meters.wait has returned.
func (r *bodyReader) read(unit *check.Unit) *body {
	b := &body{registers: declaredRegisters(unit)}
	graph, err := r.builder.Graph(unit)
	if err != nil { // the instructions can be counted even without a graph
		b.counts = r.columns.count(nil, r.builder.instructions)
		return b
	}

	meter := r.meters.take()
	meter.load(graph)
	forest := meter.forest
	b.loops = make([]bodyLoop, len(forest.Loops))
	for _, block := range graph.Blocks {
		if loop := innermost(forest, block); loop == digraph.None {
			b.counts = r.columns.count(b.counts, block.Instructions)
		} else {
			own := &b.loops[loop]
			own.counts = r.columns.count(own.counts, block.Instructions)
			own.span = cover(own.span, block.span())
		}
	}
	b.nestLoops(forest)
	if r.builder.hasLines {
		b.locateLoops(unit, graph, forest)
	}
	r.meters.measure(meter, b, len(graph.Instructions))
	return b
}

func declaredRegisters(unit *check.Unit) map[isa.Type]int64 {
	registers := map[isa.Type]int64{}
	for _, sym := range unit.Locals {
		if sym.Kind == check.KindRegister && !sym.IsParameter() && !sym.IsResult() {
			count := layout.Mul(layout.Members(sym.Variable), int64(max(sym.Vector, 1)))
			registers[sym.Type] = layout.Add(registers[sym.Type], count)
		}
	}
	return registers
}

// nestLoops adds the counts and the span of each loop to its parent loop, or to the function.
func (b *body) nestLoops(forest *digraph.Forest) {
	for i, loop := range slices.Backward(forest.Loops) {
		inner := &b.loops[i]
		inner.depth = int(loop.Depth)
		if loop.Parent == digraph.None {
			b.counts = b.counts.Plus(inner.counts)
			continue
		}
		outer := &b.loops[loop.Parent]
		outer.counts = outer.counts.Plus(inner.counts)
		outer.span = cover(outer.span, inner.span)
	}
}

// locateLoops finds the source location of each loop. It reads the .loc directives only as far as the last loop.
func (b *body) locateLoops(unit *check.Unit, graph *Graph, forest *digraph.Forest) {
	type mark struct{ instruction, loop int }
	var marks []mark
	for i := range forest.Loops {
		if in := graph.backBranch(forest, i); in != nil {
			marks = append(marks, mark{in.Index, i})
		}
	}
	slices.SortFunc(marks, func(a, b mark) int { return a.instruction - b.instruction })

	var tracker lineinfo.Tracker
	for i, at := 0, 0; len(marks) > 0; i++ {
		switch stmt := unit.Statements[i].Stmt.(type) {
		case *ast.Loc:
			tracker.Read(stmt)
		case *ast.Instruction:
			for len(marks) > 0 && marks[0].instruction == at {
				b.loops[marks[0].loop].place, marks = tracker.Place(), marks[1:]
			}
			at++
		}
	}
}
