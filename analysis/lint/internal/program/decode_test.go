package program_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// A line that ends in "// is WORDS" lists what its instruction becomes. See traits for the words.
func TestDecoding(t *testing.T) {
	for _, c := range linttest.ReadCases(t, "testdata/decoding.txt") {
		text := linttest.KernelAround(c.Body)
		kernel, source := linttest.Link(t, text)
		got := map[int]map[string]bool{}
		for _, in := range kernel.Instrs {
			if in.Span.From != 0 && in.Entry.Form() != 0 {
				got[source.Position(in.Span.From).Line] = traits(in)
			}
		}
		for i, line := range strings.Split(text, "\n") {
			_, want, found := strings.Cut(line, "// is ")
			maps.DeleteFunc(got[i+1], func(_ string, holds bool) bool { return !holds })
			words := strings.Join(slices.Sorted(maps.Keys(got[i+1])), " ")
			if got[i+1] == nil {
				words = "dropped"
			} else if words == "" {
				words = "kept"
			}
			if found && words != want {
				t.Errorf("%s: %s\ngot %s", c.Title, line, words)
			}
		}
	}
}

func traits(in *program.Instr) map[string]bool {
	return map[string]bool{
		"hashed": in.Op == program.Opaque, "skipped": in.Op == program.Skip, "async": in.Op == program.Start,
		"steering": in.Steers, "polling": in.Polls, "pointer": in.Pointers != 0, "product": in.UsesProduct, "limited": in.Limits != nil,
		"discarding": slices.Contains(in.Dst, program.Sink),
	}
}

func TestValues(t *testing.T) { linttest.Cases(t, "testdata/values.txt") }

func TestAxesThatAreRead(t *testing.T) {
	kernel, _ := linttest.Link(t, linttest.KernelAround("mov.u32 x, %tid.z; mov.u32 y, %ntid.y; mov.u32 a, %tid.w; mad.lo.u32 x, x, y, a; bar.sync x;"))
	if got := kernel.Entry().UsesAxis; got != [3]bool{false, false, true} {
		t.Errorf("got %v", got)
	}
}

// Registers that live within one block share slots, and the code is allocated once.
func TestLongCodeStaysSmall(t *testing.T) {
	const steps = 200
	body := strings.Repeat("{ .reg .b32 r, unused; add.u32 r, t, 1; dp4a.u32.u32 unused, t, t, t; vote.sync.any.pred p, first, -1; st.shared.u32 [own], r; }\n", steps)
	kernel, _ := linttest.Link(t, linttest.KernelAround(body))
	if fn := kernel.Entry(); fn.Slots > 20 || len(fn.Code) < 3*steps || cap(fn.Code) > len(fn.Code)*8/7 {
		t.Errorf("got %d slots, and %d instructions with room for %d", fn.Slots, len(fn.Code), cap(fn.Code))
	}
}

func TestLimitsTakeEitherSign(t *testing.T) {
	for _, bound := range []int64{-1, 1<<32 - 1} {
		limit := program.Limit{Values: []isa.Range{{Min: bound, Max: bound}}}
		if !limit.Allows(-1) || limit.Allows(1) {
			t.Errorf("%v is wrong about -1 or 1", limit)
		}
	}
}

func TestProductsAreFollowedExceptInDebugBuilds(t *testing.T) {
	const product = ".reg .f32 r<4>; wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {r0, r1, r2, r3}, matrix, matrix, 0, 1, 1, 0, 0; st.global.f32 [g], r0;"
	text := linttest.KernelAround("wgmma.fence.sync.aligned;" + product)
	if got := linttest.Warnings(t, "k.ptx", text); len(got) != 1 {
		t.Errorf("got %v", got)
	}
	if got := linttest.Warnings(t, "k.ptx", strings.Replace(text, "sm_90a", "sm_90a, debug", 1)+"\n.section .debug_info { }"); got != nil {
		t.Errorf("in a debug build: got %v", got)
	}
	if kernel, _ := linttest.Link(t, linttest.KernelAround("")); kernel.Entry().HasProducts {
		t.Error("a kernel without products has some")
	}
}

// A function is decoded before it is known to be valid.
func TestInvalidOperands(t *testing.T) {
	for _, code := range []string{
		"add.u32 tile, t, t; ld.shared.u32 x, [tile];", "mov.b64 {}, d;", "mov.b64 d, {t, t, t, t, t}; ld.global.u32 x, [d];",
		"call 5;", "call nowhere;", "add.u32 x|p|q, t, t; @p bar.sync x;", "ld.shared.u32 {}, [own];",
	} {
		if list, err := lint.Stream(parser.StreamString("k.ptx", linttest.KernelAround(code))); list != nil || err == nil {
			t.Errorf("%s: got %v and %v", code, list, err)
		}
	}
}
