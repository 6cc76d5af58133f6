package flow_test

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func bit(holds bool) uint32 {
	if holds {
		return 1
	}
	return 0
}

// meanings is a naive interpreter's idea of each instruction, from the manual.
var meanings = map[string]func(a, b, c uint32) uint32{
	"mov.b32 R, X":              func(a, _, _ uint32) uint32 { return a },
	"mov.u32 R, %tid.x":         func(a, _, _ uint32) uint32 { return a },
	"add.s32 R, R, X":           func(a, b, _ uint32) uint32 { return a + b },
	"sub.s32 R, X, R":           func(a, b, _ uint32) uint32 { return a - b },
	"mul.lo.s32 R, R, X":        func(a, b, _ uint32) uint32 { return a * b },
	"mad.lo.s32 R, R, X, R":     func(a, b, c uint32) uint32 { return a*b + c },
	"mul.hi.u32 R, R, X":        func(a, b, _ uint32) uint32 { high, _ := bits.Mul32(a, b); return high },
	"mul.hi.s32 R, R, X":        func(a, b, _ uint32) uint32 { return uint32(int64(int32(a)) * int64(int32(b)) >> 32) },
	"div.s32 R, R, 3":           func(a, _, _ uint32) uint32 { return uint32(int32(a) / 3) },
	"rem.u32 R, R, 12":          func(a, _, _ uint32) uint32 { return a % 12 },
	"neg.s32 R, R":              func(a, _, _ uint32) uint32 { return -a },
	"abs.s32 R, R":              func(a, _, _ uint32) uint32 { return uint32(max(int32(a), -int32(a))) },
	"min.s32 R, R, X":           func(a, b, _ uint32) uint32 { return uint32(min(int32(a), int32(b))) },
	"max.u32 R, R, X":           func(a, b, _ uint32) uint32 { return max(a, b) },
	"and.b32 R, R, X":           func(a, b, _ uint32) uint32 { return a & b },
	"or.b32 R, R, X":            func(a, b, _ uint32) uint32 { return a | b },
	"xor.b32 R, R, X":           func(a, b, _ uint32) uint32 { return a ^ b },
	"not.b32 R, R":              func(a, _, _ uint32) uint32 { return ^a },
	"shl.b32 R, R, X":           func(a, b, _ uint32) uint32 { return a << b },
	"shr.u32 R, R, X":           func(a, b, _ uint32) uint32 { return a >> b },
	"shr.s32 R, R, N":           func(a, b, _ uint32) uint32 { return uint32(int32(a) >> b) },
	"bfe.u32 R, R, N, N":        func(a, b, c uint32) uint32 { return a >> b & (1<<c - 1) },
	"bfi.b32 R, R, R, N, 3":     func(a, b, c uint32) uint32 { return b&^(7<<c) | a&7<<c },
	"cvt.s32.s8 R, R":           func(a, _, _ uint32) uint32 { return uint32(int8(a)) },
	"cvt.u16.u32 R, R":          func(a, _, _ uint32) uint32 { return uint32(uint16(a)) },
	"popc.b32 R, R":             func(a, _, _ uint32) uint32 { return uint32(bits.OnesCount32(a)) },
	"selp.b32 R, X, X, P":       func(a, b, c uint32) uint32 { return a*c + b*(1-c) },
	"setp.lt.s32 P, R, X":       func(a, b, _ uint32) uint32 { return bit(int32(a) < int32(b)) },
	"setp.ls.u32 P, R, X":       func(a, b, _ uint32) uint32 { return bit(a <= b) },
	"setp.ne.s32 P, R, X":       func(a, b, _ uint32) uint32 { return bit(a != b) },
	"and.pred P, P, P":          func(a, b, _ uint32) uint32 { return a & b },
	"xor.pred P, P, P":          func(a, b, _ uint32) uint32 { return a ^ b },
	"not.pred P, P":             func(a, _, _ uint32) uint32 { return a ^ 1 },
	"ld.param.u32 R, [unknown]": func(a, _, _ uint32) uint32 { return a },
}

// run interprets one thread for a while. It calls wrote after each instruction that has a result, and jumped between blocks.
func run(g *analysis.Graph, thread int, param uint32,
	wrote func(in *analysis.Instruction, ref int, value uint32), jumped func(from, to *analysis.Block)) {
	meaningOf := map[isa.Mnemonic]func(a, b, c uint32) uint32{}
	for template, meaning := range meanings {
		meaningOf[isa.Mnemonic(strings.Fields(template)[0])] = meaning
	}
	registers := make([]uint32, len(g.Names))
	for i, name := range g.Names {
		registers[i] = map[string]uint32{"%tid.x": uint32(thread), "unknown": param}[name.String()]
	}
	block := g.Blocks[0]
	for range 30 {
		taken := false
		for i := range block.Instructions {
			in := &block.Instructions[i]
			runs := in.Guard == nil || (registers[in.Refs[0].Name] != 0) != in.Guard.Negated
			meaning := meaningOf[in.Mnemonic]
			if meaning == nil {
				taken = runs
				continue
			}
			var operands [5]uint32
			for o, operand := range in.Operands {
				n, _ := ast.Eval(operand)
				operands[o] = uint32(n.Bits)
			}
			result := 0
			for r, ref := range in.Refs {
				if ref.Operand == 0 {
					result = r
				} else if ref.Operand > 0 {
					operands[ref.Operand] = registers[ref.Name]
				}
			}
			if runs {
				registers[in.Refs[result].Name] = meaning(operands[1], operands[2], operands[3])
			}
			wrote(in, result, registers[in.Refs[result].Name])
		}
		if len(block.Succs) == 0 || taken && block.Exit != "" {
			return
		}
		next := block.Succs[0].To
		if taken {
			next = block.Succs[len(block.Succs)-1].To
		}
		jumped(block, next)
		block = next
	}
}

func TestValuesAgainstInterpreter(t *testing.T) {
	templates := slices.Sorted(maps.Keys(meanings))
	const start = `mov.u32 %r0, %tid.x; ld.param.u32 %r1, [unknown]; mov.b32 %r2, 8; shl.b32 %r3, %r1, 4;
		setp.lt.s32 %p0, %r0, 3; setp.lt.s32 %p1, %r1, 9;` + "\n"
	sample := flow.NewSample(64, 1, 1)
	exact, all := 0, 0
	for seed := range uint64(1200) {
		random := rand.New(rand.NewPCG(seed, 4))
		body := start + randomBody(random, templates, seed%2 == 0)
		f := last(t, ".entry k(.param .u32 unknown) {\n"+declarations+body+"}")
		param := []uint32{0, 5, 12, random.Uint32()}[random.IntN(4)]
		shared := map[flow.Def]uint32{}
		for _, thread := range []int{0, 1, 2, 7, 33} {
			trip, round := f.Values().FirstTrip(), (*flow.Loop)(nil) // for as long as the thread goes round just one loop
			jumped := func(from, to *analysis.Block) {
				switch loop := f.LoopOf(to); {
				case trip == nil:
				case round != nil && !round.Contains(to), !f.Precedes(from, to) && round != nil && round != loop:
					trip = nil
				case !f.Precedes(from, to):
					trip, round = trip.NextTrip(loop), loop
				}
			}
			run(f.Graph, thread, param, func(in *analysis.Instruction, ref int, actual uint32) {
				d := f.Chains().Written(in, ref)
				inLoop := f.LoopOf(in.Block) != nil
				value := f.Values().Of(d)
				mask := uint32(1<<32 - 1)
				if f.Graph.Names[in.Refs[ref].Name].IsPredicate() {
					mask = 1
				}
				rest := (actual - uint32(sample.Column(value).At(thread))) & mask
				low, count := value.LowBits()
				first, isShared := shared[d]
				switch {
				case value.Rest().ID == 0 && rest != 0,
					bits.TrailingZeros32(rest) < min(value.Rest().Zeros, 32),
					uint64(actual)&(1<<count-1) != low,
					!inLoop && isShared && value.Rest().Spread == isa.PerCTA && first != rest:
					t.Fatalf("seed %d: in thread %d, instruction %d gives %d, not %v (%+v):\n%s", seed, thread, in.Index, actual, value, value.Rest(), body)
				}
				if trip != nil && trip.Of(d).Rest().ID == 0 && (actual-uint32(sample.Column(trip.Of(d)).At(thread)))&mask != 0 {
					t.Fatalf("seed %d: in thread %d, instruction %d gives %d on this trip, not %v:\n%s", seed, thread, in.Index, actual, trip.Of(d), body)
				}
				shared[d] = rest
				all++
				if value.Rest().ID == 0 {
					exact++
				}
			}, jumped)
		}
	}
	if exact < all/4 {
		t.Errorf("only %d of %d values were known", exact, all)
	}
}

func TestValues(t *testing.T) {
	const prefix = `.shared .align 16 .b8 tile[1024];
		.entry k(.param .u32 n, .param .u64 g) {
		.local .align 8 .b8 stack[32];
		.reg .b32 t, a, b, u; .reg .b64 d, e; .reg .pred p;
		mov.u32 t, %tid.x; ld.param.u32 u, [n];`
	for _, test := range []struct {
		code, want string
		spread     isa.Spread
	}{
		{"mov.b32 a, 6; mul.lo.s32 a, a, 7", "42", isa.PerCTA},
		{"mov.u32 a, tile; mad.lo.s32 a, t, 4, a; add.s32 a, a, 8", "tile + 8 + 4*tid.x", isa.PerThread},
		{"cvta.shared.u64 d, tile; mul.wide.u32 e, t, 16; add.s64 d, d, e; cvta.to.shared.u64 d, d", "tile + 16*tid.x", isa.PerThread},
		{"add.s32 a, u, t; ld.param.u32 b, [n]; sub.s32 a, a, b", "tid.x", isa.PerThread},
		{"shl.b32 a, u, 4; or.b32 a, a, 3", "3 + 16*?", isa.PerCTA},
		{"mov.u32 a, tile; add.s32 a, a, 127; and.b32 a, a, -128", "tile + 128*?", isa.PerCTA},
		{"mov.b32 a, 4; L: add.s32 a, a, 8; setp.lt.s32 p, a, u; @p bra L; mov.b32 a, a", "12 + 8*?", isa.PerCTA},
		{"mov.b32 a, 4; L: add.s32 a, a, 8; setp.lt.s32 p, a, t; @p bra L; mov.b32 a, a", "12 + 8*?", isa.PerThread},
		{"mov.b32 a, t; mov.u32 b, %ntid.x; L: add.s32 a, a, b; setp.lt.s32 p, u, 0; @p bra L; sub.s32 a, a, t", "f(tid) + ?", isa.PerCTA},
		{"mov.b32 a, 1; setp.eq.s32 p, t, 0; @p bra L; mov.b32 a, 3; L: mov.b32 a, a", "1 + 2*?", isa.PerThread},
		{"shr.u32 a, t, 5; shfl.sync.idx.b32 a, a, 0, 31, -1", "f(tid)", isa.PerWarp},
		{"setp.eq.s32 p, t, u; vote.sync.ballot.b32 a, p, -1", "?", isa.PerWarp},
		{"setp.eq.s32 p, t, u; vote.sync.ballot.b32 a, p, u", "?", isa.PerThread},
		{"ld.param.u64 d, [g]; ld.global.b32 a, [d]", "?", isa.PerCTA},
		{"cvta.local.u64 d, stack; ld.b32 a, [d]", "?", isa.PerThread},
		{"sub.s32 a, t, 8; cvt.s64.s32 d, a", "-8 + tid.x", isa.PerThread},
		{"sub.s32 a, t, 8; cvt.u64.u32 d, a", "f(tid)", isa.PerThread},
		{"mov.b32 a, -2; mul.wide.u32 d, a, 2", "8589934588", isa.PerCTA},
		{"ld.param.u64 d, [g]; or.b64 d, d, 1", "1 + 2*?", isa.PerCTA},
		{"mov.u32 a, %clock", "?", isa.PerThread},
		{"cvta.shared.u64 d, tile; isspacep.global p, d", "0", isa.PerCTA},
		{"mov.b64 d, 0x500000007; mov.b64 {_, a}, d", "5", isa.PerCTA},
	} {
		f := last(t, prefix+test.code+";}")
		in := &f.Graph.Instructions[len(f.Graph.Instructions)-1]
		if got := f.Values().Of(f.Chains().Written(in, 0)); got.String() != test.want || got.Spread() != test.spread {
			t.Errorf("%s:\ngot %v %s, want %s %s", test.code, got, got.Spread(), test.want, test.spread)
		}
	}
}

func TestTrips(t *testing.T) {
	f := last(t, `.entry k(.param .u32 n) { .reg .b32 i, j, a, u; .reg .pred p;
		ld.param.u32 u, [n]; mov.b32 i, 128;
		outer: mov.b32 j, 1;
		inner: add.s32 a, i, j; mul.lo.s32 j, j, 3; setp.lt.s32 p, j, u; @p bra inner;
		add.s32 a, j, 0; shr.u32 i, i, 1; setp.ne.s32 p, i, 0; @p bra outer; }`)
	at := func(v *flow.Values, index int) string {
		return v.Of(f.Chains().Written(&f.Graph.Instructions[index], 0)).String()
	}
	first, outer, inner := f.Values().FirstTrip(), f.Loops()[0], f.Loops()[1]
	got := []string{at(first, 3), at(first.NextTrip(inner).NextTrip(inner), 3), at(first.NextTrip(outer), 3), at(first, 7)}
	if want := []string{"129", "137", "65", "3 + 2*?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Each trip of this loop moves a value one register on, so it would take a pass for each.
func TestValuesOfALongRotation(t *testing.T) {
	var before, loop strings.Builder
	for i := range 40 {
		fmt.Fprintf(&before, "mov.b32 %%r%d, 0;", i)
		fmt.Fprintf(&loop, "mov.b32 %%r%d, %%r%d;", i, i+1)
	}
	f := last(t, ".entry k() { .reg .b32 %r<41>; mov.u32 %r40, %tid.x;"+before.String()+"L:"+loop.String()+"bra L; }")
	if got := f.Values().Operand(&f.Graph.Instructions[41], 1); got.Spread() != isa.PerThread || got.Rest().ID == 0 {
		t.Errorf("got %v", got)
	}
}
