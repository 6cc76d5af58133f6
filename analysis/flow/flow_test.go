package flow_test

import (
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// reachedAvoiding returns the blocks that paths from start reach without entering avoid.
func reachedAvoiding(start, avoid *analysis.Block) map[*analysis.Block]bool {
	seen := map[*analysis.Block]bool{}
	var visit func(*analysis.Block)
	visit = func(b *analysis.Block) {
		if b != avoid && !seen[b] {
			seen[b] = true
			for _, edge := range b.Succs {
				visit(edge.To)
			}
		}
	}
	visit(start)
	return seen
}

func canLeave(start, avoid *analysis.Block) bool {
	for b := range reachedAvoiding(start, avoid) {
		if b.Exit != "" {
			return true
		}
	}
	return false
}

func TestControl(t *testing.T) {
	randomFunctions(t, func(f *flow.Function) {
		allLeave := !slices.ContainsFunc(f.Order(), func(b *analysis.Block) bool { return !canLeave(b, nil) })
		for _, a := range f.Order() {
			var controllers []*analysis.Block
			inCycle := false
			for _, b := range f.Graph.Blocks {
				if got := f.Dominators().Dominates(a, b); got != (f.Reaches(b) && !reachedAvoiding(f.Graph.Blocks[0], a)[b]) {
					t.Errorf("block %d dominates %d: %v", a.Index, b.Index, got)
				}
				if got := f.PostDominators().Dominates(a, b); allLeave && got != (f.Reaches(b) && !canLeave(b, a)) {
					t.Errorf("block %d post-dominates %d: %v", a.Index, b.Index, got)
				}
				mustPass := slices.ContainsFunc(b.Succs, func(e analysis.Edge) bool { return !canLeave(e.To, a) })
				if f.Reaches(b) && mustPass && (a == b || canLeave(b, a)) {
					controllers = append(controllers, b)
				}
				inCycle = inCycle || slices.Contains(a.Preds, b) && reachedAvoiding(a, nil)[b]
			}
			dominated := f.Dominators().Dominated(a)
			for _, b := range f.Graph.Blocks {
				at := slices.Index(dominated, b)
				if (at >= 0) != f.Dominators().Dominates(a, b) || at > 0 && !slices.Contains(dominated[:at], f.Dominators().Parent(b)) {
					t.Errorf("block %d has place %d among those that %d dominates", b.Index, at, a.Index)
				}
			}
			if got := f.Controllers(a); allLeave && !slices.Equal(got, controllers) {
				t.Errorf("block %d has %d controllers, want %d", a.Index, len(got), len(controllers))
			}
			if loop := f.LoopOf(a); inCycle != (loop != nil) || inCycle && !slices.Contains(slices.Collect(loop.Blocks()), a) {
				t.Errorf("block %d is in the wrong loop", a.Index)
			}
		}
	})
}

func uses(in *analysis.Instruction, register int32, role isa.Role) bool {
	return slices.ContainsFunc(in.Refs, func(ref analysis.Ref) bool { return ref.Name == register && ref.Role&role != 0 })
}

// naiveReaders follows every path from just after an instruction, until the register is surely overwritten.
func naiveReaders(g *analysis.Graph, after *analysis.Instruction, register int32) (readers []*analysis.Instruction, escapes bool) {
	seen := map[*analysis.Block]bool{}
	var visit func(b *analysis.Block, from int)
	visit = func(b *analysis.Block, from int) {
		for i := from; i < len(b.Instructions); i++ {
			in := &b.Instructions[i]
			if uses(in, register, isa.RoleRead) {
				readers = append(readers, in)
			}
			if uses(in, register, isa.RoleWritten) && in.Guard == nil {
				return
			}
		}
		escapes = escapes || b.Exit == analysis.ExitEnd && slices.Contains(g.Results, register)
		for _, edge := range b.Succs {
			if !seen[edge.To] {
				seen[edge.To] = true
				visit(edge.To, 0)
			}
		}
	}
	visit(after.Block, after.Index-after.Block.First+1)
	slices.SortFunc(readers, func(a, b *analysis.Instruction) int { return a.Index - b.Index })
	return slices.Compact(readers), escapes
}

func TestLiveness(t *testing.T) {
	randomFunctions(t, func(f *flow.Function) {
		for _, b := range f.Order() {
			words := 0
			for in, live := range f.Liveness().Backward(b) {
				var want []int32
				here := 0
				for register, name := range f.Graph.Names {
					if readers, escapes := naiveReaders(f.Graph, in, int32(register)); name.IsRegister() && (escapes || readers != nil) {
						want, here = append(want, int32(register)), here+name.Words()
					}
				}
				if got := live.Registers(); !slices.Equal(got, want) || live.Pressure().Words != here {
					t.Errorf("after instruction %d: %v are live, want %v", in.Index, got, want)
				}
				words = max(words, here)
			}
			atTop := 0
			for _, register := range f.Liveness().In(b) {
				atTop += f.Graph.Names[register].Words()
			}
			if got := f.Liveness().Peak(b).Words; got != max(words, atTop) {
				t.Errorf("the peak of block %d is %d, want %d", b.Index, got, max(words, atTop))
			}
		}
	})
}

func TestChains(t *testing.T) {
	hasEffects := func(in *analysis.Instruction) bool { return in.Entry.Effects().SideEffects }
	randomFunctions(t, func(f *flow.Function) {
		chains := f.Chains()
		needed := chains.Needed(hasEffects)
		type read struct {
			in       *analysis.Instruction
			register int32
		}
		writers := map[read][]*analysis.Instruction{}
		var reached []*analysis.Instruction
		for i := range f.Graph.Instructions {
			if in := &f.Graph.Instructions[i]; f.Reaches(in.Block) {
				reached = append(reached, in)
			}
		}
		wantNeeded := map[*analysis.Instruction]bool{}
		for _, in := range reached {
			wantNeeded[in] = hasEffects(in)
			for r, ref := range in.Refs {
				d := chains.Written(in, r)
				if d == flow.NoDef || r > 0 && in.Refs[r-1].Name == ref.Name && chains.Written(in, r-1) != flow.NoDef {
					continue
				}
				if r+1 < len(in.Refs) && in.Refs[r+1].Name == ref.Name && chains.Written(in, r+1) != flow.NoDef {
					d = chains.Written(in, r+1) // "p|p": the later write counts
				}
				want, escapes := naiveReaders(f.Graph, in, ref.Name)
				if got := chains.Readers(d); !slices.Equal(got, want) {
					t.Errorf("instruction %d has %d readers, want %d", in.Index, len(got), len(want))
				}
				for _, reader := range want {
					writers[read{reader, ref.Name}] = append(writers[read{reader, ref.Name}], in)
				}
				wantNeeded[in] = wantNeeded[in] || escapes
			}
		}
		for range reached {
			for read, list := range writers {
				for _, writer := range list {
					wantNeeded[writer] = wantNeeded[writer] || wantNeeded[read.in]
				}
			}
		}
		for _, in := range reached {
			for r, ref := range in.Refs {
				if got := chains.Writers(chains.Read(in, r)); ref.Role&isa.RoleRead != 0 && !slices.Equal(got, writers[read{in, ref.Name}]) {
					t.Errorf("instruction %d has %d writers of %s", in.Index, len(got), f.Graph.Names[ref.Name])
				}
			}
			if needed[in.Index] != wantNeeded[in] {
				t.Errorf("instruction %d is needed: %v", in.Index, needed[in.Index])
			}
		}
	})
}

func TestModuleRegistersAreSeenElsewhere(t *testing.T) {
	f := lastFunction(t, `.version 2.3
		.target sm_20
		.reg .b32 counter;
		.func g() { ret; }
		.func f() { .reg .b32 x; mov.b32 counter, 1; call g; mov.b32 x, counter; mov.b32 counter, x; }`)
	never := func(*analysis.Instruction) bool { return false }
	if got := f.Chains().Needed(never); !slices.Equal(got, []bool{true, false, true, true}) {
		t.Errorf("needed: %v", got)
	}
	if got := f.Values().Operand(&f.Graph.Instructions[2], 1); got.String() != "?" {
		t.Errorf("after the call the register holds %v", got)
	}
	for in, live := range f.Liveness().Backward(f.Graph.Blocks[0]) {
		if in.Index%3 == 0 && !live.Has(in.Refs[0].Name) {
			t.Errorf("the write at %d is dead", in.Index)
		}
	}
}

func TestPeakIsThatOfInfo(t *testing.T) {
	m, err := parser.ParseFile("../lint/testdata/simple.ptx")
	if err != nil {
		t.Fatal(err)
	}
	program := analysis.New(m)
	var f *flow.Function
	for _, kernel := range program.Info(analysis.InfoOptions{}).Kernels {
		fn, _ := program.FindKernel(kernel.Name)
		graph, err := program.CFG(fn)
		if err != nil {
			t.Fatal(err)
		}
		f = f.Next(graph)
		if got := f.Liveness().Peak(f.Order()...); got.Words != kernel.PeakRegisters || got.Predicates != kernel.PeakPredicates {
			t.Errorf("%s: got %+v, but info has %d and %d", kernel.Name, got, kernel.PeakRegisters, kernel.PeakPredicates)
		}
	}
}
