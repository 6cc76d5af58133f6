package main

import (
	"os"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRemovesJustTheDeadCode(t *testing.T) {
	for file, dead := range map[string][]string{
		"nothing-dead.ptx":   nil,
		"pragma-of-load.ptx": {`.pragma "used_bytes_mask 0xf";`, "ld.global.v4.u32 {%r1,%r2,%r3,%r4}, [%rd1];"},
	} {
		text := string(must(os.ReadFile("testdata/" + file)))
		got := must(parser.ParseString(file, text))
		for _, statement := range dead {
			text = strings.Replace(text, statement, "", 1)
		}
		if err := removeDeadCode(got); err != nil || !ast.Equal(got, must(parser.ParseString(file, text))) {
			t.Errorf("%s: %v\n%s", file, err, printer.String(got))
		}
	}
}

func TestCorpusStaysValid(t *testing.T) {
	for _, path := range cases.Corpus(t) {
		m := must(parser.ParseFile(path))
		valid := check.Module(m) == nil
		if err := removeDeadCode(m); err != nil {
			t.Error(err)
		}
		if err := check.Module(m); valid && err != nil {
			t.Error(err)
		}
	}
}

func TestManualShowsThePass(t *testing.T) {
	_, pass, _ := strings.Cut(string(must(os.ReadFile("main.go"))), "\nfunc removeDeadCode")
	if !strings.Contains(string(must(os.ReadFile("../../docs/rewriting.md"))), pass) {
		t.Error("docs/rewriting.md shows other code")
	}
}
