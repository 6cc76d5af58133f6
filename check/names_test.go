package check_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// uses lists each use in order as "line:name>line", where the second line is that of its declaration.
func uses(m *ast.Module, info *check.Info) (list []string) {
	line := func(n ast.Node) int { return m.Source.Position(n.Pos()).Line - strings.Count(header, "\n") }
	for n := range ast.Preorder(m) {
		name, _ := n.(*ast.Ident)
		if sym := info.Uses[name]; sym != nil && sym.Ident != nil {
			list = append(list, fmt.Sprintf("%d:%s>%d", line(name), name.Name, line(sym.Ident)))
		} else if sym != nil {
			list = append(list, fmt.Sprintf("%d:%s>%s", line(name), name.Name, sym.Kind))
		}
	}
	return list
}

func TestNames(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"shadowing starts at the declaration": {
			".entry k() { .reg .b32 a;\n{ mov.b32 a, 0;\n.reg .b64 a; mov.b64 a, 0; }\nmov.b32 a, 0; }",
			"2:a>1 3:a>3 4:a>1"},
		"an inner family hides only its own members": {
			".entry k() { .reg .b32 a<9>;\n{ .reg .b32 a<3>;\n{ .reg .b32 a1;\nmad.lo.s32 a1, a2, a3, a9; } } }",
			"4:a1>3 4:a2>2 4:a3>1"},
		"a label may come later, but not in an inner block": {
			".entry k() { { bra A; bra B; }\nA: { B: ret; } }",
			"1:A>2"},
		"an outer label holds until the inner one is reached": {
			".entry k() { A: {\nbra A;\nA: bra A; } }",
			"2:A>1 3:A>3"},
		"a prototype leads to the definition": {
			".func f();\n.entry k() { call f; }\n.func f() { ret; }",
			"2:f>3"},
		"a prototype in a body is the module's": {
			".func f() { .reg .b32 g; { .extern .func g(); } }\n.entry k() { call g; }",
			"2:g>1"},
		"a parameter hides a variable, and a register a special one": {
			".global .b32 a;\n.func f(.reg .b32 a) { mov.b32 a, %laneid;\n.reg .b32 %laneid; mov.b32 a, %laneid; }",
			"2:a>2 2:%laneid>special register 3:a>2 3:%laneid>3"},
		"an initialiser sees earlier declarations and its own variable": {
			".global .u64 a, linear;\n.global .u64 b[] = {generic(a)+8, b};\n.global .texref t = {filter_mode = linear};",
			"2:a>1 2:b>2"},
		"a family hides an earlier name of its own scope, but not a later one": {
			".entry k() { .reg .b32 a1;\n.reg .b32 a<4>;\n.reg .b32 a2;\nmov.b32 a1, a2; }",
			"4:a1>2 4:a2>3"},
		"the uses of a name that is defined twice lead to the first": {
			".global .b32 a;\n.global .b32 a;\n.extern .global .b32 b;\n.extern .global .b32 b;\n.global .u64 p[] = {a, b};",
			"5:a>1 5:b>3"},
		"debug data does not see a family by its prefix": {
			".entry k() { .reg .b32 a<2>; }\n.section .debug_info { .b64 a }",
			""},
		"debug data sees everything": {
			".section .debug_info { .b64 L .b32 S .b64 none }\n.entry k() { L: ret; }\n.section .debug_str { S: }",
			"1:L>2 1:S>3"},
	} {
		m := parse(t, header+test.text)
		if got := strings.Join(uses(m, check.Names(m)), " "); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test.want)
		}
	}
}

func TestMembersHaveOneSymbolEach(t *testing.T) {
	m := parse(t, header+".entry k() { .reg .b32 %r<2000000000>; add.s32 %r1, %r01, %r1999999999; }")
	info := check.Names(m)
	for in := range m.Instructions() {
		symbol := func(i int) *check.Symbol { return info.Symbol(in.Operands[i].(*ast.Ident)) }
		d, a, b := symbol(0), symbol(1), symbol(2)
		if d != a || a.Name != "%r1" || b.Index != 1999999999 || b.Family != a.Family || info.Symbol(b.Ident) != b.Family {
			t.Errorf("got %+v, %+v and %+v", d, a, b)
		}
		if beyond := b.Family.Member(2000000000); beyond != nil {
			t.Errorf("the family has the member %s", beyond.Name)
		}
	}
}

// Each block hides one member fewer than the block around it, so member N belongs to the Nth from the inside.
func TestNestedFamilies(t *testing.T) {
	const depth = 300
	var text strings.Builder
	var want []string
	for n := depth; n > 0; n-- {
		fmt.Fprintf(&text, "{ .reg .b32 a<%d>;\n", n)
	}
	for n := range depth {
		fmt.Fprintf(&text, "mov.b32 a%d, 0;", n)
		want = append(want, fmt.Sprintf("%d:a%d>%d", depth+1, n, depth-n))
	}
	m := parse(t, header+".entry k() "+text.String()+strings.Repeat("}", depth))
	if diff := cmp.Diff(want, uses(m, check.Names(m))); diff != "" {
		t.Error(diff)
	}
}

func TestBranches(t *testing.T) {
	m := parse(t, header+".entry k() { T: .branchtargets Z, L<2000000000>; L0: L1: Z: ret; }")
	var got []string
	for _, labels := range check.Names(m).Branches {
		for _, label := range labels {
			got = append(got, label.Name)
		}
	}
	if diff := cmp.Diff([]string{"Z", "L0", "L1"}, got); diff != "" {
		t.Error(diff)
	}
}

// The symbol table caches families by a hash of their prefixes, and these are enough to collide.
func TestManyFamilies(t *testing.T) {
	const n = 500
	m := parse(t, header+".entry k() {"+numbered(n, ".reg .b32 a%d_<2>;")+numbered(n, "mov.b32 a%d_1, 0;")+"}")
	uses := check.Names(m).Uses
	for name, sym := range uses {
		if sym.Name != name.Name {
			t.Errorf("%s leads to %s", name.Name, sym.Name)
		}
	}
	if len(uses) != n {
		t.Errorf("got %d uses, want %d", len(uses), n)
	}
}

func TestSkipRegisters(t *testing.T) {
	m := parse(t, header+".global .b32 a, b;\n.entry k() { .reg .b32 a; .local .b32 c; mov.b32 a, %laneid; st.b32 [b], a; st.b32 [c], a; }\n"+
		".entry j() { .reg .b32 r; } .section .debug_info { .b32 r }")
	if got := strings.Join(uses(m, check.Names(m, check.SkipRegisters())), " "); got != "2:b>1 2:c>2" {
		t.Errorf("got %s", got)
	}
}

// "go doc" shows no members of an alias, so the comments in names.go must list them.
func TestAliasesDocumentTheirMembers(t *testing.T) {
	members := regexp.MustCompile(`(?m)^check: (?:type (\w+) struct, |func \(\*?(\w+)\) )(\w+)`).FindAllStringSubmatch(readText(t, "../api.txt"), -1)
	if len(members) == 0 {
		t.Fatal("api.txt lists no members")
	}
	source := readText(t, "names.go")
	for _, m := range members {
		owner, member := m[1]+m[2], m[3]
		doc := regexp.MustCompile(`(?://.*\n)+type ` + owner + ` =`).FindString(source)
		if !strings.Contains(doc, "\t"+member+" ") && !strings.Contains(doc, member+"(") {
			t.Errorf("the comment on %s does not list %s", owner, member)
		}
	}
}

// The verdicts are those of ptxas 13.5. The unrelated a7 must make no difference.
func TestLabelWithTheNameOfAMember(t *testing.T) {
	for body, valid := range map[string]bool{
		"a1: mov.b32 a1, 0;":                       true,
		"a1: bra a1;":                              false,
		"{ a1: bra a1; }":                          true,
		"{ bra a1; a1: }":                          false,
		"{ mov.b32 a1, 0; a1: }":                   true,
		"a1: .branchtargets L; L: brx.idx a0, a1;": true,
	} {
		for _, extra := range []string{"", ".reg .b32 a7; "} {
			m := parse(t, header+".entry k() { .reg .b32 a<4>; "+extra+body+" ret; }")
			if err := check.Module(m); (err == nil) != valid {
				t.Errorf("%s%s: %v", extra, body, err)
			}
			info := check.Names(m)
			for name, want := range info.Uses {
				if got := info.At(name.Pos()).Lookup(name.Name); got != want {
					t.Errorf("%s%s: the place has %s as a %s, and the walk as a %s", extra, body, name.Name, got.Kind, want.Kind)
				}
			}
		}
	}
}

func TestRefreshPrefersAGlobalMemberToALaterLabel(t *testing.T) {
	m := parse(t, header+".global .b32 a<4>;\n.entry k() { .reg .b32 r; ld.b32 r, [a1]; a1: ret; }")
	for fn := range m.Functions() {
		if changed, ok := check.Resolve(m).Refresh(fn); changed || !ok {
			t.Errorf("changed %v, ok %v", changed, ok)
		}
	}
}

func TestACallReturnsOnlyOneMemberOfAFamily(t *testing.T) {
	const start = ".func (.param .b32 o) f() { ret; }\n.entry k() { .param .b32 p<2>; .reg .b32 r; call (p0), f, (); "
	for name, valid := range map[string]bool{"p0": true, "p1": false} { // the verdicts of ptxas 13.5
		if err := check.Module(parse(t, header+start+"ld.param.b32 r, ["+name+"]; }")); (err == nil) != valid {
			t.Errorf("%s: %v", name, err)
		}
	}
}
