package main

import (
	"errors"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func parse(t *testing.T, text string) *ast.Module {
	m, err := parser.ParseString("test.ptx", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestRealModulesStayValid(t *testing.T) {
	for _, path := range cases.Corpus(t) {
		module, err := parser.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if check.Module(module) != nil || module.Target().Arch().Number < 12 { // 64-bit atomics came with sm_12
			continue
		}
		if err := errors.Join(countLoads(module), check.Module(module)); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestCountLoads(t *testing.T) {
	const header = ".version 8.0 .target sm_80 .address_size 64 "
	got := parse(t, header+`.global .u32 load_count_0; .entry k() {
		top: @!p ld.global.nc.u32 r, [a];
		ld.shared.u32 r, [a];
		{ .pragma "used_bytes_mask 1"; ldu.global.u32 r, [a]; }
	}`)
	want := parse(t, header+`.visible .global .u64 load_count_1; .global .u32 load_count_0; .entry k() {
		top: @!p red.global.add.u64 [load_count_1], 1; @!p ld.global.nc.u32 r, [a];
		ld.shared.u32 r, [a];
		{ red.global.add.u64 [load_count_1], 1; .pragma "used_bytes_mask 1"; ldu.global.u32 r, [a]; }
	}`)
	if err := countLoads(got); err != nil || !ast.Equal(got, want) {
		t.Errorf("got %v and\n%s", err, printer.String(got))
	}
}
