package flow

import (
	"iter"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/liveness"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Liveness says where each register holds a value that may still be read. A register is an index in the graph's
// Names, so each component of a vector is one, and so is the carry flag.
//
// A write under a guard does not end the life of the value before it. A function's results are live where it
// returns, and registers of module scope are live there and at each call.
type Liveness struct {
	f      *Function
	solver *liveness.Solver
}

// Pressure is the room that live registers take.
type Pressure struct {
	Words      int // of 32 bits
	Predicates int
}

// Liveness returns the liveness of the function's registers.
func (f *Function) Liveness() *Liveness {
	return f.liveness.get(func() *Liveness {
		l := &Liveness{f, &f.memory.solver}
		l.solve()
		return l
	})
}

func (l *Liveness) solve() {
	graph, s := l.f.Graph, l.solver
	rooms, widths := resized(&l.f.memory.rooms, len(graph.Names)), l.f.registerWidths()
	var ofModule []int32
	for i, name := range graph.Names {
		switch {
		case i == analysis.Carry || !name.IsRegister():
			rooms[i] = liveness.Room{}
		case widths[i] == 1:
			rooms[i] = liveness.Room{Predicates: 1}
		default:
			rooms[i] = liveness.Room{Words: (int32(widths[i]) + 31) / 32}
		}
		if isModuleRegister(name) {
			ofModule = append(ofModule, int32(i))
		}
	}
	readAll := func(registers []int32) {
		for _, register := range registers {
			s.Read(register)
		}
	}
	s.Reset(rooms)
	for _, b := range graph.Blocks {
		s.StartBlock()
		for i := range b.Instructions {
			in := &b.Instructions[i]
			for _, ref := range in.Refs {
				if ref.Role&isa.RoleRead != 0 && (rooms[ref.Name] != liveness.Room{} || ref.Name == analysis.Carry) {
					s.Read(ref.Name)
				}
				if ref.Role&isa.RoleWritten != 0 && in.Guard == nil {
					s.Write(ref.Name)
				}
			}
			if ofModule != nil && in.Entry.Effects().Control == isa.ControlCall {
				readAll(ofModule)
			}
			s.EndInstruction()
		}
		if b.Exit == analysis.ExitEnd {
			readAll(graph.Results)
		}
		if b.Exit == analysis.ExitEnd || b.Exit == analysis.ExitReturn {
			readAll(ofModule)
		}
	}
	s.Solve(l.f.nodes)
}

// In returns the registers that are live at the top of b, in ascending order.
func (l *Liveness) In(b *analysis.Block) []int32 { return slices.Sorted(l.solver.LiveIn(node(b))) }

// Backward yields the instructions of b from the last to the first, each with what is live just after it.
// That holds only until the next.
func (l *Liveness) Backward(b *analysis.Block) iter.Seq2[*analysis.Instruction, Live] {
	return func(yield func(*analysis.Instruction, Live) bool) {
		cursor := cursors.Get().(*liveness.Cursor)
		defer cursors.Put(cursor)
		cursor.Start(l.solver, node(b))
		for i := len(b.Instructions) - 1; i >= 0 && yield(&b.Instructions[i], Live{cursor}); i-- {
			cursor.Up()
		}
	}
}

// Peak returns the highest pressure anywhere in those blocks, for words and predicates each. With
// [Function.Order] it is that of the function. It is that of the text: ptxas may need more registers, or fewer.
func (l *Liveness) Peak(blocks ...*analysis.Block) Pressure {
	cursor := cursors.Get().(*liveness.Cursor)
	defer cursors.Put(cursor)
	var peak liveness.Room
	for _, b := range blocks {
		peak = peak.Max(cursor.Peak(l.solver, node(b)))
	}
	return pressureOf(peak)
}

// A cursor has a mark for each register, so a new one for each block would make a walk of the function quadratic.
var cursors = sync.Pool{New: func() any { return new(liveness.Cursor) }}

// Live is the registers that are live at one point.
type Live struct{ cursor *liveness.Cursor }

// Has reports whether a register is among them.
func (l Live) Has(register int32) bool { return l.cursor.Has(register) }

// Registers returns them in ascending order.
func (l Live) Registers() []int32 { return slices.Sorted(l.cursor.Live()) }

// Pressure returns the room that they take.
func (l Live) Pressure() Pressure { return pressureOf(l.cursor.Room()) }

func pressureOf(room liveness.Room) Pressure { return Pressure{int(room.Words), int(room.Predicates)} }
