package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func TestTrace(t *testing.T) {
	parse := func(body string) *ast.Module {
		m, err := parser.ParseString("test.ptx", `.version 8.0 .target sm_80 .address_size 64 .file 1 "a.cu" .entry k() {`+body+"}")
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	const start = ".reg .pred p; .reg .b32 r; .reg .b64 a; ld.shared.u32 r, [a]; .loc 1 7 0\n"
	const load = "@p ld.global.v2.u32 {r, _}, [a+8];"
	got, err := trace(parse(start + load))
	if err != nil {
		t.Fatal(err)
	}
	want := parse(".reg .u64 %u64_<1>;" + start + `{
		@!p bra $L__skip_;
		add.u64 %u64_0, a, 8;
		{
			.param .u64 param_0; .param .u32 param_1; .param .u32 param_2;
			st.param.u64 [param_0], %u64_0; st.param.u32 [param_1], 4; st.param.u32 [param_2], 7;
			call trace_access, (param_0, param_1, param_2);
		}
	$L__skip_:
	}` + load)
	if !ast.Equal(slices.Collect(got.Kernels())[0], slices.Collect(want.Kernels())[0]) {
		t.Errorf("got\n%s", printer.String(got))
	}

	got, err = trace(parse(start + "st.u32 [a], r;"))
	if err != nil || !strings.Contains(printer.Line(got), "isspacep.global %pred_0, %u64_0; { @!%pred_0 bra") {
		t.Errorf("a generic store gives %v and\n%s", err, printer.Line(got))
	}
}
