package parser_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

// outcome is all that a parse gives, positions and comments included.
type outcome struct {
	stmts    []ast.Stmt
	tail     []ast.Comment
	messages []string
}

func outcomeOf(src string, options ...parser.Option) (o outcome) {
	record := func(d *diag.Diagnostic) { o.messages = append(o.messages, fmt.Sprint(d, d.Span, d.Notes)) }
	module, err := parser.Parse("in.ptx", []byte(src), append(options, parser.OnWarning(record))...)
	list, _ := errors.AsType[diag.List](err)
	for _, d := range list {
		record(d)
	}
	o.stmts, o.tail = module.Stmts, module.Tail
	return o
}

func agree(t *testing.T, src string, engine parser.Option, options ...parser.Option) {
	t.Helper()
	tuned, reference := outcomeOf(src, options...), outcomeOf(src, append(options, engine)...)
	if !reflect.DeepEqual(tuned, reference) {
		t.Errorf("the engines differ on\n%.2000s\ntuned:  %q\npigeon: %q", src, tuned.messages, reference.messages)
	}
}

var pigeon = parser.WithEngine(parser.Pigeon)

func TestEnginesAgreeOnStatements(t *testing.T) {
	t.Parallel()
	for i, c := range cases.Instructions(t) {
		agree(t, kernel(c.Statement), pigeon)
		if i%20 == 0 || c.Class == "lax" {
			agree(t, kernel(c.Statement), parser.Memoize(), parser.Lenient())
		}
	}
}

func TestEnginesAgreeOnModules(t *testing.T) {
	t.Parallel()
	for _, c := range cases.Modules(t) {
		agree(t, c.Text, pigeon)
		agree(t, c.Text, parser.Memoize())
	}
	for _, path := range append(cases.Corpus(t), messageFiles(t)...) {
		agree(t, string(read(t, path)), pigeon)
	}
}

func TestManyGoroutines(t *testing.T) {
	src := string(read(t, "../testdata/corpus/nvcc-13.2/intr_sm90_opt.ptx")) + "\n.globl x;\n"
	want := outcomeOf(src)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if !reflect.DeepEqual(outcomeOf(src), want) {
				t.Error("a parse beside others gives another result")
			}
		})
	}
	group.Wait()
}

func FuzzParse(f *testing.F) {
	for _, c := range cases.Modules(f)[:200] {
		f.Add(c.Text, false)
	}
	for i, c := range cases.Instructions(f) {
		if i%60 == 0 {
			f.Add(kernel(c.Statement), i%120 == 0)
		}
	}
	paths, _ := filepath.Glob("testdata/messages/*.ptx")
	for _, path := range paths {
		src, _ := os.ReadFile(path)
		f.Add(string(src), false)
	}
	f.Fuzz(func(t *testing.T, src string, lenient bool) {
		var options []parser.Option
		if lenient {
			options = append(options, parser.Lenient())
		}
		agree(t, src, pigeon, options...)
		checkStream(t, src, func(i int) bool { return i%2 == 1 }, options...)

		module, err := parser.Parse("in.ptx", []byte(src), options...)
		list, _ := errors.AsType[diag.List](err)
		for _, d := range list {
			if d.Position().Line == 0 || d.Span.To < d.Span.From || strings.Contains(d.Message, "something else") {
				t.Errorf("an error with no place or no cause: %v at %v", d, d.Span)
			}
		}
		if err != nil {
			return
		}
		checkSpans(t, module)
		for n := range ast.Preorder(module) {
			if _, bad := n.(*ast.Bad); bad {
				t.Error("a Bad node with no error")
			}
		}
		if module.Version() == nil || module.Target() == nil {
			t.Error("a module with no header, and no error")
		}
	})
}
