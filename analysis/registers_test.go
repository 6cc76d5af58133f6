package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

func TestReadsAndWrites(t *testing.T) {
	var many []string
	for i := range 40 {
		many = append(many, fmt.Sprint("%r", i))
	}
	for statement, want := range map[string]string{
		"add.s32 %r1, %r2, %r02;":                  "[%r1] <- [%r2]",
		"@!p setp.lt.and.s32 p|q, %r1, 4, !q;":     "[p q] <- [p %r1 q]",
		"st.global.v2.u32 [a+4], {%r1, %r2};":      "[] <- [a %r1 %r2]",
		"ld.global.v2.u32 {%r1, _}, array[%r2+1];": "[%r1] <- [%r2]",
		"mov.u32 v.g, %tid.x;":                     "[v.y] <- [%tid.x]",
		"mov.u64 a, array;":                        "[a] <- []",
		"vadd.u32.u32.u32 %r1, %r2.b0, %r3.h1;":    "[%r1] <- [%r2 %r3]",
		"atom.global.cas.b32 %r1, [a], %r2, %r3;":  "[%r1] <- [a %r2 %r3]",
		"bar.sync %r1;":                            "[] <- [%r1]",
		"t: .callprototype (.reg .b32 _) _ (.reg .b32 _); call (%r1), a, (%r2), t;":          "[%r1] <- [a %r2]",
		"tex.1d.v4.s32.s32 {%r1, %r2, %r3, %r4}, [a, {%r5}];":                                "[%r1 %r2 %r3 %r4] <- [a %r5]",
		"wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r1, %r2}, a, a, p, 1, 1, 0, 0;": "[%r1 %r2] <- [%r1 %r2 a p]",
		"call f, (" + strings.Join(slices.Concat(many, many), ", ") + ");":                   fmt.Sprint("[] <- ", many),
	} {
		m := parse(t, header+".global .u32 array[4]; .entry k() { .reg .pred p, q; .reg .b32 %r<99>; .reg .b64 a; .reg .v2 .b32 v;"+statement+"}")
		p, in := analysis.New(m), slices.Collect(m.Instructions())[0]
		equal(t, statement, fmt.Sprint(p.Writes(in), " <- ", p.Reads(in)), want)
	}
}

func TestRegistersOfOneNameInTwoScopes(t *testing.T) {
	m := parse(t, header+".entry k() { .reg .b32 r; mov.b32 r, 1; { .reg .b32 r; mov.b32 r, 2; } mov.b32 r, 3; }")
	p := analysis.New(m)
	var written []analysis.Register
	for in := range m.Instructions() {
		written = append(written, p.Writes(in)...)
	}
	equal(t, "the same as the first", []bool{written[1] == written[0], written[2] == written[0]}, []bool{false, true})
}

func TestRegistersWithoutAName(t *testing.T) {
	m := parse(t, header+`.reg .b32 everywhere;
		.func (.reg .v2 .b32 result) f(.reg .b32 a) {
			add.cc.u32 a, a, a;
			addc.cc.u32 a, a, everywhere;
			ld.v2.b32 result, [0];
			call (result), f, (a);
			brand.new a;
			ret;
			ret.newer;
			exit;
		}`, parser.Lenient())
	p := analysis.New(m)
	var got []string
	for in := range m.Instructions() {
		got = append(got, fmt.Sprint(p.Writes(in), " <- ", p.Reads(in)))
	}
	equal(t, "registers", got, []string{
		"[a CC.CF] <- [a]",
		"[a CC.CF] <- [a everywhere CC.CF]",
		"[result.x result.y] <- []",
		"[result.x result.y CC.CF everywhere] <- [a everywhere]",
		"[a CC.CF] <- [a CC.CF]",
		"[] <- [result.x result.y everywhere]",
		"[CC.CF] <- [result.x result.y CC.CF everywhere]",
		"[] <- []",
	})
	if written := p.Writes(slices.Collect(m.Instructions())[0]); written[0].IsCarry() || !written[1].IsCarry() {
		t.Errorf("IsCarry is wrong for %v", written)
	}
}

func TestRegistersOfAnInstructionThatIsNotInserted(t *testing.T) {
	p := analysis.New(parse(t, header+`
.entry j() { .reg .b32 %r<3>; mov.u32 %r1, 0; }
.entry k() { .reg .b32 %r<3>; .reg .v2 .b32 v; .reg .pred p; @p mov.u32 %r1, v.x; ret; }`))
	old := slices.Collect(find(t, p, "k").Instructions())[0]
	equal(t, "a copy writes the same register", slices.Equal(p.Writes(ast.Clone(old)), p.Writes(old)), true)
	for text, want := range map[string]string{
		"@p add.cc.u32 %r1, v.x, %tid.x;": "[p v.x %tid.x] [%r1 CC.CF]",
		"st.v2.u32 [unknown], v;":         "[unknown v.x v.y] []",
		"@p bra later;":                   "[p] []",
	} {
		in, err := parser.ParseInstruction(text)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, text, fmt.Sprint(p.Reads(in), p.Writes(in)), want)
		if in.Guard != nil {
			equal(t, "p is the one that k declares", p.Reads(in)[0] == p.Reads(old)[0], true)
		}
		if writes := p.Writes(in); len(writes) > 0 {
			equal(t, "%r1, which two kernels declare, has no declaration", writes[0].Symbol.Stmt == nil, true)
		}
	}
}

func TestRegistersOfModuleScopeCountAsPressure(t *testing.T) {
	p := analysis.New(parse(t, header+`.reg .b64 g;
.entry k() { .reg .b32 a; mov.b64 g, 1; mov.u32 a, 1; add.u32 a, a, a; ret; }`))
	graph, err := p.CFG(find(t, p, "k"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "peak", graph.Liveness().Peak(graph.Blocks...), analysis.Pressure{Words: 3})
	equal(t, "info", kernelInfo(t, p, "k").PeakRegisters, 3)
}

// The race detector fails this test if an error makes CFG write to what its callers share.
func TestCFGOfABrokenFunctionFromManyGoroutines(t *testing.T) {
	p := analysis.New(parse(t, header+".entry k() { bra nowhere; }"))
	fn := find(t, p, "k")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if _, err := p.CFG(fn); err == nil {
				t.Error("a branch to no label has a graph")
			}
		})
	}
	group.Wait()
}
