package analysis

import (
	"iter"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis/internal/liveness"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Liveness says where each register is live, which means that its value may still be read. A register is identified by
// its index in the graph's Names, so each component of a vector and the carry flag count as registers.
//
// A write under a guard does not kill the previous value. A function's results are live where it returns. Registers of
// module scope are live there too, and at each call.
type Liveness struct {
	solver   liveness.Solver
	costs    []liveness.Pressure // the space that each name takes
	ofModule []int32             // the registers of module scope
}

// Pressure is the register pressure: how much space the live registers take.
type Pressure struct {
	Words      int // in 32-bit registers
	Predicates int
}

// Liveness computes the liveness of the graph's registers. The result may be used from many goroutines.
func (g *Graph) Liveness() *Liveness {
	l := new(Liveness)
	l.load(g)
	l.solver.Solve(new(digraphs).of(g))
	return l
}

// load tells the solver what each instruction reads and writes. It uses the memory of the last function again.
func (l *Liveness) load(graph *Graph) {
	l.measure(graph.Names)
	l.solver.Reset(l.costs)
	for _, block := range graph.Blocks {
		l.solver.StartBlock()
		for i := range block.Instructions {
			l.addInstruction(&block.Instructions[i])
		}
		if block.Exit == ExitEnd { // a ret has the results among its own Refs
			l.readAll(graph.Results)
		}
		if block.Exit == ExitEnd || block.Exit == ExitReturn {
			l.readAll(l.ofModule)
		}
	}
}

// measure finds the space that each name takes, and which names are registers of module scope.
func (l *Liveness) measure(names []Name) {
	var recent [16]struct { // a small cache, since thousands of names share a few symbols
		symbol *check.Symbol
		cost   liveness.Pressure
	}
	l.costs = append(emptied(l.costs, len(names)), liveness.Pressure{}) // the carry flag adds no pressure
	l.ofModule = l.ofModule[:0]
	for _, name := range names[Carry+1:] {
		known := &recent[uint(name.Symbol.Number())%uint(len(recent))]
		if known.symbol != name.Symbol {
			known.symbol, known.cost = name.Symbol, liveness.Pressure{Words: int32(name.Words())}
			if name.IsPredicate() {
				known.cost.Predicates = 1
			}
		}
		if name.Symbol.Owner == nil && name.IsRegister() {
			l.ofModule = append(l.ofModule, int32(len(l.costs)))
		}
		l.costs = append(l.costs, known.cost)
	}
}

func (l *Liveness) addInstruction(in *Instruction) {
	for _, ref := range in.Refs {
		if l.costs[ref.Name] == (liveness.Pressure{}) && ref.Name != Carry {
			continue // it is not a register
		}
		if ref.Role&isa.RoleRead != 0 {
			l.solver.Read(ref.Name)
		}
		if ref.Role&isa.RoleWritten != 0 && in.Guard == nil {
			l.solver.Write(ref.Name)
		}
	}
	if len(l.ofModule) > 0 && in.facts.control == isa.ControlCall {
		l.readAll(l.ofModule)
	}
	l.solver.EndInstruction()
}

func (l *Liveness) readAll(registers []int32) {
	for _, register := range registers {
		l.solver.Read(register)
	}
}

// IsLiveIn reports whether a register is live at the top of b.
func (l *Liveness) IsLiveIn(b *Block, register int32) bool {
	return l.solver.IsLiveIn(int32(b.Index), register)
}

// In returns the registers that are live at the top of b, in ascending order.
func (l *Liveness) In(b *Block) []int32 { return slices.Sorted(l.solver.LiveIn(int32(b.Index))) }

// Backward yields the instructions of b from the last to the first, each with what is live just after it.
// A [Live] is valid only until the next one is yielded.
func (l *Liveness) Backward(b *Block) iter.Seq2[*Instruction, Live] {
	return func(yield func(*Instruction, Live) bool) {
		cursor := cursors.Get().(*liveness.Cursor)
		defer cursors.Put(cursor)
		cursor.Start(&l.solver, int32(b.Index))
		for i := len(b.Instructions) - 1; i >= 0 && yield(&b.Instructions[i], Live{cursor}); i-- {
			cursor.Up()
		}
	}
}

// Peak returns the highest pressure anywhere in those blocks, for words and for predicates separately. For all the
// reachable blocks, it is the figure that [Info] reports. It counts the registers of the PTX text, and ptxas may need
// more or fewer.
func (l *Liveness) Peak(blocks ...*Block) Pressure {
	cursor := cursors.Get().(*liveness.Cursor)
	defer cursors.Put(cursor)
	var peak liveness.Pressure
	for _, b := range blocks {
		peak = peak.Max(cursor.Peak(&l.solver, int32(b.Index)))
	}
	return pressureOf(peak)
}

// Cursors are pooled because each has a flag for every register. Allocating one for each block would take quadratic
// time.
var cursors = sync.Pool{New: func() any { return new(liveness.Cursor) }}

// Live is the set of registers that are live at one point.
type Live struct{ cursor *liveness.Cursor }

// Has reports whether a register is live.
func (l Live) Has(register int32) bool { return l.cursor.Has(register) }

// Registers returns the live registers in ascending order.
func (l Live) Registers() []int32 { return slices.Sorted(l.cursor.Live()) }

// Pressure returns the space that the live registers take.
func (l Live) Pressure() Pressure { return pressureOf(l.cursor.Pressure()) }

func pressureOf(p liveness.Pressure) Pressure {
	return Pressure{int(p.Words), int(p.Predicates)}
}
