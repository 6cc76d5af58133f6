package check_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// samples returns the conformance modules that parse, and the smaller files of the corpus.
func samples(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, c := range cases.Modules(t) {
		if _, err := parser.ParseString("a.ptx", c.Text); err == nil {
			texts[c.Name] = c.Text
		}
	}
	for _, path := range cases.Corpus(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if len(text) < 50_000 {
			texts[path] = string(text)
		}
	}
	return texts
}

func TestPlacesAgreeWithTheWalk(t *testing.T) {
	for name, text := range samples(t) {
		m := parse(t, text)
		if check.Module(m) != nil {
			continue
		}
		info := check.Resolve(m)
		for unit := range info.Units() {
			fn, _ := unit.Stmt.(*ast.Function)
			for _, s := range unit.Statements {
				before, _ := info.Before(s.Stmt, fn)
				for _, ref := range s.Refs {
					if ref.Declares {
						continue
					}
					for _, place := range []check.Place{before, info.At(ref.Name.Pos())} {
						if got := place.Lookup(ref.Name.Name); got != ref.Resolved() {
							t.Errorf("%s:%d: %s is %v, want %v", name, m.Source.Position(ref.Name.Pos()).Line, ref.Name.Name, got, ref.Resolved())
						}
					}
				}
			}
		}
	}
}

func TestSymbolsAtAPlace(t *testing.T) {
	const text = header + `.global .b32 a, g;
.func f(.reg .b32 p) { .reg .b32 r<4>; { .reg .b32 gone; } { .reg .b64 a, r<2>; /*here*/ .reg .b32 later; } L: ret; }
.global .b32 last;`
	place := check.Resolve(parse(t, text)).At(ast.Pos(strings.Index(text, "/*here*/") + 1))
	var got []string
	for sym := range place.Symbols() {
		if sym.Kind != check.KindSpecial {
			got = append(got, sym.Name+string(sym.Type))
		}
	}
	if diff := cmp.Diff([]string{"a.b64", "r.b64", "p.b32", "L", "r.b32", "g.b32", "f"}, got); diff != "" {
		t.Error(diff)
	}
	if inner := place.Scope; inner.Lookup("later") == nil || inner.Lookup("r3") != nil || inner.Parent.Lookup("r3").Index != 3 {
		t.Error("a scope must find its own names, and no others")
	}
}

func TestRefs(t *testing.T) {
	m := parse(t, header+`.global .u32 a, b;
.global .u64 x = a, y = b;
.func f() { .reg .pred p; .reg .b32 r<9>; .reg .v2 .b32 v; @p st.v2.b32 [a+4], {r7, v.y}; mov.b32 r1, none; }`)
	var got []string
	for unit := range check.Units(m.Stream()) {
		for _, s := range unit.Statements {
			for _, ref := range s.Refs {
				switch {
				case ref.Declares:
					got = append(got, fmt.Sprint("+", ref.Name.Name, ref.Symbol.Number()))
				case ref.Symbol == nil:
					got = append(got, "?")
				default:
					got = append(got, fmt.Sprint(ref.Symbol.Name, []int{int(ref.Member), int(ref.Operand), int(ref.Element), int(ref.Component)}))
				}
			}
		}
	}
	const want = "+a0 +b1 +x2 a[0 -1 0 0] +y3 b[0 -1 0 0] +f4 +p0 +r1 +v2 p[0 -1 0 0] a[0 0 0 0] r[7 1 0 0] v[0 1 1 2] r[1 0 0 0] ?"
	if diff := cmp.Diff(want, strings.Join(got, " ")); diff != "" {
		t.Error(diff)
	}
}

func TestRefreshOfAnUnchangedFunctionWritesNothing(t *testing.T) {
	for name, text := range samples(t) {
		m := parse(t, text)
		if check.Module(m) != nil {
			continue
		}
		info := check.Resolve(m)
		for fn := range m.Functions() {
			if changed, ok := info.Refresh(fn); changed || !ok {
				t.Errorf("%s: %s: changed %v, ok %v", name, fn.Name.Name, changed, ok)
			}
		}
	}
}

func TestRefresh(t *testing.T) {
	m := parse(t, header+`.global .b32 a;
.func f() { .reg .b32 r; ld.b32 r, [a];
L: ret; }
.global .b32 late;
.section .debug_info { .b64 L }`)
	other := parse(t, header+"\n\n\n\n\n.func g() { .reg .b32 r;\n.extern .func h(); call h; st.b32 [late], r; }")
	info, f := check.Names(m), slices.Collect(m.Functions())[0]
	global := info.Scope.Lookup("a")
	f.Body.Stmts = append(f.Body.Stmts, slices.Collect(other.Functions())[0].Body.Stmts[1:]...)
	if changed, ok := info.Refresh(f); !changed || !ok {
		t.Fatalf("changed %v, ok %v", changed, ok)
	}
	if diff := cmp.Diff(uses(m, check.Names(m)), uses(m, info)); diff != "" {
		t.Error(diff)
	}
	if len(info.Uses) != len(check.Names(m).Uses) || info.Scope.Lookup("a") != global || info.Scope.Lookup("h") == nil {
		t.Error("the module's symbols must stay, and gain the prototype")
	}
	if info.Scope.Children[0] != info.Unit(f).Scope {
		t.Error("the module's scope has a stale child")
	}
	f.Name.Name = "renamed"
	if _, ok := info.Refresh(f); ok {
		t.Error("a new name must need a new Info")
	}
}

func TestRefreshNoticesEachKindOfEdit(t *testing.T) {
	const text = header + `.func f(.reg .b32 p) { .reg .b32 a, b, unused, r<4>;
T: .branchtargets L<2>; add.s32 a, a, r1; { ret; } L0: L1: L2: ret; }`
	declaration := func(fn *ast.Function) *ast.Declaration { return fn.Body.Stmts[0].(*ast.Declaration) }
	add := func(fn *ast.Function) *ast.Instruction { return fn.Body.Stmts[2].(*ast.Instruction) }
	for name, edit := range map[string]func(*ast.Function){
		"the type":                  func(fn *ast.Function) { declaration(fn).Type = isa.U32 },
		"the vector length":         func(fn *ast.Function) { declaration(fn).Vector = 2 },
		"the state space":           func(fn *ast.Function) { declaration(fn).Space = isa.Local },
		"an unused name":            func(fn *ast.Function) { declaration(fn).Variables[2].Name.Name = "other" },
		"a new family":              func(fn *ast.Function) { declaration(fn).Variables[2].Count = &ast.IntLit{Text: "2"} },
		"a family's size":           func(fn *ast.Function) { declaration(fn).Variables[3].Count.Text = "5" },
		"a copied variable":         func(fn *ast.Function) { declaration(fn).Variables[2] = new(*declaration(fn).Variables[2]) },
		"a copied statement":        func(fn *ast.Function) { fn.Body.Stmts[2] = new(*add(fn)) },
		"a copied block":            func(fn *ast.Function) { fn.Body.Stmts[3] = new(*fn.Body.Stmts[3].(*ast.Block)) },
		"a copied name":             func(fn *ast.Function) { declaration(fn).Variables[2].Name = new(*declaration(fn).Variables[2].Name) },
		"the mnemonic":              func(fn *ast.Function) { add(fn).Mnemonic = "sub.s32" },
		"an operand":                func(fn *ast.Function) { add(fn).Operands[1].(*ast.Ident).Name = "b" },
		"a member":                  func(fn *ast.Function) { add(fn).Operands[2].(*ast.Ident).Name = "r2" },
		"a parameter made a result": func(fn *ast.Function) { fn.Results, fn.Params = fn.Params, nil },
		"the labels of a table": func(fn *ast.Function) {
			fn.Body.Stmts[1].(*ast.BranchTargets).Targets[0].(*ast.Family).Count.Text = "3"
		},
	} {
		m := parse(t, text)
		info, fn := check.Resolve(m), slices.Collect(m.Functions())[0]
		edit(fn)
		if changed, ok := info.Refresh(fn); !changed || !ok {
			t.Errorf("%s: changed %v, ok %v", name, changed, ok)
		}
	}
}

func TestPlaceSeesOnlyWhatIsDeclaredBeforeIt(t *testing.T) {
	const text = header + `/*1*/ .func f(.reg .b32 p) { .reg .b32 a<2>; /*2*/ { .reg .b32 a<2>, b; /*3*/ .reg .b32 c<2>; } }`
	info := check.Resolve(parse(t, text))
	for marker, want := range map[string]string{"/*1*/": "", "/*2*/": "p a f", "/*3*/": "a b p f"} {
		place := info.At(ast.Pos(strings.Index(text, marker) + 1))
		var got []string
		for sym := range place.Symbols() {
			if sym.Kind != check.KindSpecial {
				got = append(got, sym.Name)
			}
		}
		if strings.Join(got, " ") != want || place.Lookup("c1") != nil {
			t.Errorf("%s: got %v, want %s", marker, got, want)
		}
	}
}

// Instructions share what is known of their variant. One function with every conformance case has enough variants
// to collide in that cache.
func TestSimilarInstructionsHaveTheirOwnEntries(t *testing.T) {
	var statements []string
	for _, c := range cases.Instructions(t) {
		if c.Valid() {
			statements = append(statements, "{"+c.Statement+"\n}")
		}
	}
	m := parse(t, header+".entry k() {"+strings.Join(statements, "\n")+"}")
	for unit := range check.Units(m.Stream()) {
		for _, s := range unit.Statements {
			if in, ok := s.Stmt.(*ast.Instruction); ok && s.Entry != in.Entry() {
				t.Errorf("%s has the entry of another instruction", in.Mnemonic)
			}
		}
	}
}

func TestStreamGivesTheVerdictOfTheTree(t *testing.T) {
	describe := func(err error) (lines []string) {
		for _, d := range list(err) {
			lines = append(lines, fmt.Sprint(d, d.Code, d.Notes))
			if d.Node != nil {
				lines = append(lines, fmt.Sprint(ast.SpanOf(d.Node)))
			}
		}
		return lines
	}
	for name, text := range samples(t) {
		want := describe(check.Module(parse(t, text)))
		if diff := cmp.Diff(want, describe(check.Stream(parser.StreamString("a.ptx", text)))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTablesShareTheirLabels(t *testing.T) {
	const n = 20_000 // spelling out each table would take 3 GB
	m := parse(t, header+".entry k() {"+numbered(n, "T%d: .branchtargets L<20000>;\n")+numbered(n, "L%d:\n")+"ret; }")
	if err := check.Module(m); err != nil {
		t.Fatal(err)
	}
	for _, labels := range check.Names(m).Branches {
		if len(labels) != n || labels[n-1].Name != "L19999" {
			t.Fatalf("a table has %d labels", len(labels))
		}
	}
}

func TestExcerpt(t *testing.T) {
	elsewhere := func(name string) bool { return name == "theirs" }
	unknown := func(literal *ast.IntLit) bool { return literal.Text == "99" }
	for body, valid := range map[string]bool{
		"mov.b32 r, theirs;":  true,
		"mov.b32 r, nobodys;": false,
		"bar.sync 99+1;":      true,
		".reg .b64 a; cp.async.ca.shared.global [r], [a], 4, 99;": true,
		".reg .b64 a; cp.async.ca.shared.global [r], [a], 4, 8;":  false,
		"bar.sync 98;":                      false,
		"add.f32 r, r, 99;":                 false,
		"tcgen05.fence::after_thread_sync;": true,
		".func f(); .loc 1 2 3, function_name x, inlined_at 1 1 1\n": true,
	} {
		m := parse(t, header+".entry k() { .reg .b32 r; "+body+" }")
		if err := check.Module(m, check.Excerpt(elsewhere, unknown), check.AnyTarget()); (err == nil) != valid {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestUnitsLastUnlessTheyAreReleased(t *testing.T) {
	const text = header + ".func a() { .reg .b32 x; mov.b32 x, 1; }\n.func b() { .reg .b32 y; mov.b32 y, 2; }\n.func c() { ret; }\n"
	var units []*check.Unit
	for unit := range check.Units(parser.StreamString("in.ptx", text)) {
		if fn, ok := unit.Stmt.(*ast.Function); ok {
			units = append(units, unit)
			if fn.Name.Name == "b" {
				unit.Release()
			}
		}
	}
	if a := units[0]; len(a.Stmt.(*ast.Function).Body.Stmts) != 2 || a.Locals[0].Name != "x" || a.Statements[2].Refs[0].Name.Name != "x" {
		t.Error("a unit that was not released has changed")
	}
	if len(units[1].Stmt.(*ast.Function).Body.Stmts) != 0 {
		t.Error("a unit that was released still has its body")
	}
}
