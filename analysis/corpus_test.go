package analysis_test

import (
	"bytes"
	"encoding/json"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func TestCorpus(t *testing.T) {
	for _, path := range cases.Corpus(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			m := parseFile(t, path)
			p, valid := analysis.New(m), check.Module(m) == nil
			for fn := range p.Functions() {
				g, err := p.CFG(fn)
				if err != nil {
					t.Fatal(err)
				}
				checkGraph(t, g)
				var text bytes.Buffer
				if err := analysis.WriteJSON(&text, g, g); err != nil || !json.Valid(text.Bytes()) {
					t.Errorf("the JSON of %s is not valid: %v", fn.Name.Name, err)
				}
			}
			for _, kernel := range p.Info(analysis.InfoOptions{}).Kernels {
				part := parse(t, printer.String(extract(t, m, kernel.Name)))
				if err := check.Module(part); valid && err != nil {
					t.Errorf("the extract of %s: %v", kernel.Name, err)
				}
				again := kernelInfo(t, analysis.New(part), kernel.Name)
				again.Number = kernel.Number
				equal(t, kernel.Name, withoutLines(again), withoutLines(kernel))
			}
		})
	}
}

func withoutLines(kernel analysis.Kernel) analysis.Kernel {
	for i := range kernel.Loops {
		kernel.Loops[i].FirstLine, kernel.Loops[i].LastLine = 0, 0
	}
	return kernel
}

// checkGraph tests what holds for every graph.
func checkGraph(t *testing.T, g *analysis.Graph) {
	t.Helper()
	var code []*ast.Instruction
	preds := make([][]*analysis.Block, len(g.Blocks))
	for i, block := range g.Blocks {
		if block.Index != i || len(block.Succs) == 0 && block.Exit == "" {
			t.Errorf("block %d has the index %d, or leads nowhere", i, block.Index)
		}
		for _, in := range block.Instructions {
			code = append(code, in.Instruction)
		}
		for _, edge := range block.Succs {
			preds[edge.To.Index] = append(preds[edge.To.Index], block)
		}
	}
	for i, block := range g.Blocks {
		if !slices.Equal(block.Preds, slices.Compact(preds[i])) {
			t.Errorf("the predecessors of block %d do not match the edges", i)
		}
	}
	if !slices.Equal(code, slices.Collect(g.Function.Instructions())) {
		t.Errorf("the blocks of %s do not hold its instructions in order", g.Function.Name.Name)
	}
}

// askAll runs every analysis, whatever the outcome.
func askAll(m *ast.Module) {
	p := analysis.New(m)
	p.Info(analysis.InfoOptions{})
	p.CallGraph()
	p.Info(analysis.InfoOptions{Name: "#1"})
	for fn := range p.Functions() {
		_, _ = p.Extract(fn)
		g, err := p.CFG(fn)
		if err != nil {
			continue
		}
		_ = analysis.WriteDOT(io.Discard, g)
		_ = analysis.WriteJSON(io.Discard, g)
		for _, block := range g.Blocks {
			for _, in := range block.Instructions {
				p.Reads(in.Instruction)
				p.Writes(in.Instruction)
			}
		}
	}
}

func TestInvalidModulesDoNotPanic(t *testing.T) {
	askAll(nil)
	for _, c := range cases.Modules(t) {
		m, _ := parser.Parse(c.Name, []byte(c.Text), parser.Lenient())
		askAll(m)
	}
}

// Each field and list element of each node is set to zero in turn, as in a tree that was built carelessly.
func TestIncompleteTreesDoNotPanic(t *testing.T) {
	branches := parse(t, header+`.entry k(.param .u8 x[2]) .maxntid 1 {
		.reg .b32 i; .reg .pred p; t: .branchtargets L<1>, M; @p brx.idx i, t; L0: mov.b32 i, %tid.x; M: bra L0; }`)
	for _, m := range []*ast.Module{parseFile(t, "testdata/links.ptx"), parseFile(t, "testdata/debug.ptx"), branches} {
		without := func(field reflect.Value, empty reflect.Value) {
			saved := reflect.New(field.Type()).Elem()
			saved.Set(field)
			field.Set(empty)
			askAll(m)
			field.Set(saved)
		}
		omit := func(field reflect.Value) {
			without(field, reflect.Zero(field.Type()))
			if field.Kind() == reflect.Interface && !field.IsNil() {
				without(field, reflect.Zero(field.Elem().Type()))
			}
		}
		for _, n := range slices.Collect(ast.Preorder(m)) {
			for _, field := range reflect.ValueOf(n).Elem().Fields() {
				if field.CanSet() && field.Kind() != reflect.Struct && !field.IsZero() {
					omit(field)
					for i := 0; field.Kind() == reflect.Slice && i < field.Len(); i++ {
						omit(field.Index(i))
					}
				}
			}
		}
	}
}
