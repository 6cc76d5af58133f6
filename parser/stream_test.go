package parser_test

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

var _ ast.Stream = (*parser.Stream)(nil)

// checkStream compares a stream with the whole tree. Each statement must equal the tree's when it is yielded, and still
// do so at the end, apart from the bodies that were released.
func checkStream(t *testing.T, src string, release func(i int) bool, options ...parser.Option) {
	t.Helper()
	want := outcomeOf(src, options...)
	var got outcome
	record := func(d *diag.Diagnostic) { got.messages = append(got.messages, fmt.Sprint(d, d.Span, d.Notes)) }
	stream := parser.StreamString("in.ptx", src, append(options, parser.OnWarning(record))...)
	for stmt := range stream.Statements() {
		i := len(got.stmts)
		got.stmts = append(got.stmts, stmt)
		if i >= len(want.stmts) || !reflect.DeepEqual(stmt, want.stmts[i]) {
			t.Fatalf("statement %d differs in a stream of\n%.2000s", i, src)
		}
		if !release(i) {
			continue
		}
		stream.Release()
		if body := astutil.Body(stmt); body != nil && body.Stmts == nil {
			for _, emptied := range []*ast.Block{body, astutil.Body(want.stmts[i])} {
				emptied.Head, emptied.Stmts, emptied.Tail = nil, nil, nil
			}
		}
	}
	list, _ := errors.AsType[diag.List](stream.Err())
	for _, d := range list {
		record(d)
	}
	got.tail = stream.Tail()
	checkVerdict(t, src, want, options)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("a stream ends up unlike the tree of\n%.2000s\nstream: %q\ntree:   %q", src, got.messages, want.messages)
	}
}

// checkVerdict compares the errors of the whole tree with those of a stream that is asked for nothing else.
func checkVerdict(t *testing.T, src string, want outcome, options []parser.Option) {
	t.Helper()
	got := outcome{stmts: want.stmts}
	record := func(d *diag.Diagnostic) { got.messages = append(got.messages, fmt.Sprint(d, d.Span, d.Notes)) }
	stream := parser.StreamString("in.ptx", src, append(options, parser.OnWarning(record))...)
	list, _ := errors.AsType[diag.List](stream.Err())
	for _, d := range list {
		record(d)
	}
	if !slices.Equal(got.messages, want.messages) || !reflect.DeepEqual(stream.Tail(), want.tail) {
		t.Errorf("Err alone gives %q, not %q, on\n%.2000s", got.messages, want.messages, src)
	}
}

func TestStreamGivesTheTree(t *testing.T) {
	t.Parallel()
	var texts []string
	for _, c := range cases.Modules(t) {
		texts = append(texts, c.Text)
	}
	for _, path := range append(cases.Corpus(t), messageFiles(t)...) {
		texts = append(texts, string(read(t, path)))
	}
	texts = append(texts, "", "\x7fELF", kernel("ret;")+"#include <a.h>\n", manyFunctions(300, 30))
	for _, src := range texts {
		checkStream(t, src, func(int) bool { return false })
		checkStream(t, src, func(int) bool { return true })
		checkStream(t, src, func(i int) bool { return i%3 != 0 }, parser.Lenient())
	}
	checkStream(t, manyFunctions(9, 3), func(i int) bool { return i%2 == 0 }, pigeon)
}

// manyFunctions returns a module whose functions have comments in every place, and differ in length.
func manyFunctions(count, length int) string {
	var text strings.Builder
	text.WriteString(kernel(""))
	for i := range count {
		fmt.Fprintf(&text, "\n// above\n.func /* in */ f%d(.param .u32 a%[1]d /* after */) // before body\n{ // head\n", i)
		for k := range length + i%7 {
			fmt.Fprintf(&text, "\t@p ld.global.v2.u32 {a%d, b%d}, [c+4]; // why\n\n\t{ .reg .b32 t; L: neg.s32 t, -1; }\n", i, k)
		}
		fmt.Fprintf(&text, "// tail\n\n} // end\n.global .u32 g%d[] = {%[1]d, 2};\n", i)
	}
	return text.String()
}

func TestStreamGoesOnAfterABreak(t *testing.T) {
	stream := parser.StreamString("in.ptx", manyFunctions(2, 1)+".globl x;\n")
	var names []string
	for range 2 {
		for fn := range stream.Functions() {
			names = append(names, fn.Name.Name)
			break
		}
	}
	if names[1] != "f0" {
		t.Errorf("got %v", names)
	}
	if err := stream.Err(); err == nil || !strings.Contains(err.Error(), ".globl") {
		t.Errorf("Err should find the error in the part that was not read, but gives %v", err)
	}
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestDroppedFunctionsAreFreed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2)) // more cores would parse further ahead
	src := manyFunctions(1500, 100)
	before := liveBytes()
	stream := parser.StreamString("in.ptx", src)
	for fn := range stream.Functions() {
		if fn.Name.Name != "f1400" {
			continue
		}
		// The whole tree would take over 15 times the text.
		if held := liveBytes() - before; held > 2*len(src) {
			t.Errorf("near the end of %d bytes of text, a stream holds %d more", len(src), held)
		}
	}
}

func TestEachPassReadsAStreamFromItsStart(t *testing.T) {
	text := manyFunctions(3, 2) + ".func w() { add.sat.sat.s32 a, b, c; }\n"
	warnings := 0
	stream := parser.StreamString("in.ptx", text, parser.OnWarning(func(*diag.Diagnostic) { warnings++ }))
	stripped := ast.WithoutComments(ast.WithoutDebug(stream))
	print := func() string {
		var out strings.Builder
		if err := printer.FprintStream(&out, stripped); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	want := print()
	if got := print(); got != want || !strings.Contains(got, "f2") {
		t.Errorf("a stream that was read to its end prints as %q", got)
	}
	stream.Rewind()
	for range stream.Functions() {
		break
	}
	if got := print(); got != want {
		t.Errorf("a stream that was read in part prints as %q", got)
	}
	var encoded strings.Builder
	if err := astjson.EncodeStream(&encoded, stream); err != nil || !strings.Contains(encoded.String(), `"f2"`) {
		t.Errorf("a stream that was read is encoded as %q, with the error %v", encoded.String(), err)
	}
	if units := slices.Collect(check.Units(stream)); len(units) < 7 {
		t.Errorf("a stream that was read has %d units", len(units))
	}
	if warnings != 1 {
		t.Errorf("the warning was passed on %d times", warnings)
	}
}

func TestBodiesAfterAnErrorAreReleased(t *testing.T) {
	stream := parser.StreamString("in.ptx", kernel("add.s32 a b;")+".func f() { ret; }\n")
	var lengths []int
	for fn := range stream.Functions() {
		stream.Release()
		lengths = append(lengths, len(fn.Body.Stmts))
	}
	if lengths[0] == 0 || lengths[1] != 0 {
		t.Errorf("only the body with the error should be left, but the bodies have %v statements", lengths)
	}
}
