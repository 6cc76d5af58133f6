package analysis_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

const edited = header + `
	.file 1 "a.cu"
	.global .u32 g, h;
	.func stop();
	.func f() { ret; }
	.entry other() { .reg .b32 r; mov.b32 r, 1; }
	.entry k() { .reg .pred p; .reg .b32 r<4>; .reg .v2 .b32 v;
		.loc 1 5 1
		ld.global.u32 r1, [g]; add.u32 r2, r1, v.x; @p bra L; call stop; L: call missing; ret; }`

// answers is all that a Program says of k.
var answers = map[string]func(*analysis.Program, *ast.Function) string{
	"CFG": func(p *analysis.Program, k *ast.Function) string {
		g, err := p.CFG(k)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(sketch(g), g.Names, g.Instructions[0].Source)
	},
	"Extract": func(p *analysis.Program, k *ast.Function) string {
		part, err := p.Extract(k)
		if err != nil {
			return err.Error()
		}
		return printer.String(part)
	},
	"CallGraph": func(p *analysis.Program, _ *ast.Function) (text string) {
		for _, node := range p.CallGraph().Nodes {
			text += fmt.Sprint(node.Name, len(node.Callees), node.AddressTaken)
		}
		return text
	},
	"Names": func(p *analysis.Program, _ *ast.Function) string {
		return fmt.Sprint(len(p.Names().Uses), len(p.Names().Defs))
	},
	"Reads": func(p *analysis.Program, k *ast.Function) (text string) {
		for in := range k.Instructions() {
			text += fmt.Sprint(p.Writes(in), p.Reads(in))
		}
		return text
	},
}

// After any edit, a Program that has been asked before answers as a new one does.
func TestEditsAreNoticed(t *testing.T) {
	statement := func(text string) ast.Stmt {
		return parse(t, header+".entry x() {"+text+"}").Stmts[3].(*ast.Function).Body.Stmts[0]
	}
	nth := func(k *ast.Function, n int) *ast.Instruction { return slices.Collect(k.Instructions())[n] }
	for name, edit := range map[string]func(m *ast.Module, k *ast.Function){
		"rename an operand":  func(_ *ast.Module, k *ast.Function) { nth(k, 1).Operands[1].(*ast.Ident).Name = "r3" },
		"change a component": func(_ *ast.Module, k *ast.Function) { nth(k, 1).Operands[2].(*ast.Selector).Sel = ".y" },
		"swap operands":      func(_ *ast.Module, k *ast.Function) { slices.Reverse(nth(k, 1).Operands[:2]) },
		"change a mnemonic":  func(_ *ast.Module, k *ast.Function) { nth(k, 1).Mnemonic = "add.cc.u32" },
		"drop a guard":       func(_ *ast.Module, k *ast.Function) { nth(k, 2).Guard = nil },
		"use another variable": func(_ *ast.Module, k *ast.Function) {
			nth(k, 0).Operands[1].(*ast.Address).Base = &ast.Ident{Name: "h"}
		},
		"insert a call": func(_ *ast.Module, k *ast.Function) {
			k.Body.Stmts = slices.Insert(k.Body.Stmts, 5, statement("@p call f;"))
		},
		"delete a label": func(_ *ast.Module, k *ast.Function) { k.Body.Stmts = slices.Delete(k.Body.Stmts, 8, 9) },
		"edit a callee": func(m *ast.Module, _ *ast.Function) {
			m.Stmts[5].(*ast.Function).Body = &ast.Block{Stmts: []ast.Stmt{statement("call f;")}}
		},
		"make a callee end the thread": func(m *ast.Module, _ *ast.Function) {
			m.Stmts[5].(*ast.Function).Directives = []ast.Stmt{&ast.Directive{Name: ast.NoReturn}}
		},
		"rename a variable":        func(m *ast.Module, _ *ast.Function) { m.Stmts[4].(*ast.Declaration).Variables[0].Name.Name = "i" },
		"declare what was missing": func(m *ast.Module, _ *ast.Function) { m.Stmts[6].(*ast.Function).Name.Name = "missing" },
		"add a variable": func(m *ast.Module, _ *ast.Function) {
			decl := m.Stmts[4].(*ast.Declaration)
			decl.Variables = append(decl.Variables, &ast.Variable{Name: &ast.Ident{Name: "missing"}})
		},
		"rename a file":        func(m *ast.Module, _ *ast.Function) { m.Stmts[3].(*ast.File).Name.Value = "b.cu" },
		"delete a declaration": func(m *ast.Module, _ *ast.Function) { m.Stmts = slices.Delete(m.Stmts, 4, 5) },
		"replace the kernel":   func(m *ast.Module, k *ast.Function) { m.Stmts[8] = ast.Clone(k) },
	} {
		noticed := false
		for question, ask := range answers {
			m := parse(t, edited)
			p, k := analysis.New(m), m.Stmts[8].(*ast.Function)
			before := ask(p, k)
			edit(m, k)
			if question == "Reads" && p.Refresh(k) != nil {
				continue // its instructions are no longer the module's
			}
			after := ask(p, k)
			equal(t, name+": "+question, after, ask(analysis.New(m), k))
			noticed = noticed || after != before
		}
		if !noticed {
			t.Errorf("%s changes no answer", name)
		}
	}
}

func TestReadsNeedNoRefreshForTheirOwnInstruction(t *testing.T) {
	m := parse(t, edited)
	p, k := analysis.New(m), m.Stmts[8].(*ast.Function)
	add := slices.Collect(k.Instructions())[1]
	equal(t, "before", fmt.Sprint(p.Reads(add)), "[r1 v.x]")
	add.Operands[1].(*ast.Ident).Name = "r3"
	equal(t, "changed", fmt.Sprint(p.Reads(add)), "[r3 v.x]")
	inserted := ast.Clone(add)
	k.Body.Stmts = append(k.Body.Stmts, inserted)
	if p.Writes(inserted)[0] != p.Writes(add)[0] {
		t.Error("a new instruction has other registers than its original")
	}
}

func TestOneSymbolForAName(t *testing.T) {
	m := parse(t, edited)
	p, other, k := analysis.New(m), m.Stmts[7].(*ast.Function), m.Stmts[8].(*ast.Function)
	load, move := slices.Collect(k.Instructions())[0], slices.Collect(other.Instructions())[0]
	written, untouched := p.Writes(load)[0].Symbol, p.Writes(move)[0].Symbol
	g, err := p.CFG(k)
	if err != nil {
		t.Fatal(err)
	}
	names := p.Names()
	if names.Uses[load.Operands[0].(*ast.Ident)] != written || g.Names[g.Instructions[0].Refs[0].Name].Symbol != written.Family {
		t.Error("Names, CFG and Writes have different symbols")
	}

	load.Operands[0] = &ast.Ident{Name: "r0"}
	if err := p.Refresh(k); err != nil {
		t.Fatal(err)
	}
	if names.Uses[load.Operands[0].(*ast.Ident)] != p.Writes(load)[0].Symbol {
		t.Error("Names has not followed Refresh")
	}
	if p.Writes(move)[0].Symbol != untouched {
		t.Error("another function was resolved again")
	}
}

func TestConcurrentQuestions(t *testing.T) {
	m := parse(t, edited)
	p, k := analysis.New(m), m.Stmts[8].(*ast.Function)
	var group sync.WaitGroup
	for question, ask := range answers {
		want := ask(analysis.New(m), k)
		for range 3 {
			group.Go(func() { equal(t, question, ask(p, k), want) })
		}
	}
	group.Wait()
}

func TestInstructionsOfAGraphAreNodes(t *testing.T) {
	m := parse(t, edited)
	p, k := analysis.New(m), m.Stmts[8].(*ast.Function)
	g, err := p.CFG(k)
	if err != nil {
		t.Fatal(err)
	}
	add := g.Instructions[1]
	equal(t, "printed", printer.Line(add), "add.u32 r2, r1, v.x;")
	equal(t, "its line", lineinfo.Find(k, add).Line, 5)
	k.Body.Stmts, m.Stmts = append(k.Body.Stmts, ast.Clone(add)), append(m.Stmts, add)
	for _, ask := range answers {
		ask(p, k)
	}
	equal(t, "counted", kernelInfo(t, p, "k").Instructions.Total, len(g.Instructions)+1)
}
