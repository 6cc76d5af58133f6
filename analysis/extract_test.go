package analysis_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func extract(tb testing.TB, m *ast.Module, name string) *ast.Module {
	tb.Helper()
	p := analysis.New(m)
	part, err := p.Extract(find(tb, p, name))
	if err != nil {
		tb.Fatal(err)
	}
	return part
}

// outline lists the names at module scope, and the files and the sections with their labels.
func outline(m *ast.Module) string {
	var words []string
	for _, stmt := range m.Stmts {
		switch stmt := stmt.(type) {
		case *ast.Function:
			words = append(words, stmt.Name.Name)
		case *ast.Alias:
			words = append(words, stmt.Name.Name+"="+stmt.Aliasee.Name)
		case *ast.File:
			words = append(words, stmt.Name.Value)
		case *ast.Declaration, *ast.Section:
			ast.Inspect(stmt, func(n ast.Node) bool {
				if name, ok := n.(*ast.Ident); ok {
					words = append(words, name.Name)
				}
				return true
			})
		}
	}
	return strings.Join(words, " ")
}

func TestExtract(t *testing.T) {
	m := parseFile(t, "testdata/links.ptx")
	for kernel, want := range map[string]string{
		"recursion":      "odd leaf even odd recursion",
		"by_alias":       "real alias alias=real by_alias",
		"by_initialiser": "target pointer target by_initialiser",
		"by_table":       "left right table left right by_table",
		"by_list":        "leaf right by_list",
		"by_pointer":     "left right table left right by_pointer",
		"launcher":       "child launcher",
		"external":       "missing outside external",
		"shadow":         "shadow",
		"borrows":        "inner borrows",
	} {
		equal(t, kernel, outline(extract(t, m, kernel)), want)
	}
}

// Extract and Links.Reach must both follow every kind of text that a lenient parse keeps.
func TestUnparsedTextKeepsWhatItMentions(t *testing.T) {
	const scope = ".version 99.0 .target sm_90\n.global .u32 g, a<2>, unused;\n.func leaf() {}\n.func dead() { launch.x <unused>; }\n"
	for text, want := range map[string]string{
		".entry k() { launch.x <g, a1>; }":                                    "a g k",
		".func f() { launch.x <leaf>; }\n.entry k() { launch.x <f>; }":        "f k leaf",
		".entry k() .onexit leaf {}":                                          "k leaf",
		".func f() .onexit leaf;\n.entry k() { call f; }":                     "f k leaf",
		".global .attribute(.near(g)) .u32 v;\n.entry k() { st.u32 [v], 0; }": "g k v",
		".novel g;\n.entry k() {}":                                            "g k",
	} {
		m := parse(t, scope+text, parser.Lenient())
		equal(t, "extract of "+text, slices.Sorted(strings.FieldsSeq(outline(extract(t, m, "k")))), strings.Fields(want))

		var links analysis.Links
		for unit := range check.Units(m.Stream()) {
			links.Add(unit)
		}
		equal(t, "reach of "+text, slices.Sorted(maps.Keys(links.Reach("k"))), strings.Fields(want))
	}
}

func TestExtractDebug(t *testing.T) {
	source, err := os.ReadFile("testdata/debug.ptx")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ name, old, new, want string }{
		{"DWARF names a dropped label", "", "",
			"one one.cu inlined.h .debug_ranges .debug_info .debug_abbrev .debug_line .debug_abbrev .debug_str name_b"},
		{"DWARF names only what stays", ".b64 begin_two", "",
			"one one.cu two.cu inlined.h .debug_ranges begin_one .debug_info .debug_abbrev .debug_line .debug_abbrev .debug_str name_a name_b name_c"},
		{"a name is found by an offset", "function_name name_b", "function_name name_a+2",
			"one one.cu inlined.h .debug_ranges .debug_info .debug_abbrev .debug_line .debug_abbrev .debug_str name_a name_b name_c"},
		{"a name has two labels", "name_b:", "name_b: also:",
			"one one.cu inlined.h .debug_ranges .debug_info .debug_abbrev .debug_line .debug_abbrev .debug_str name_b also"},
	} {
		m := parse(t, strings.Replace(string(source), test.old, test.new, 1))
		equal(t, test.name, outline(extract(t, m, "one")), test.want)
	}
}

func TestExtractLeavesTheOriginal(t *testing.T) {
	for path, kernel := range map[string]string{"testdata/links.ptx": "by_initialiser", "testdata/debug.ptx": "one"} {
		m := parseFile(t, path)
		before := printer.String(m)
		for n := range ast.Preorder(extract(t, m, kernel)) {
			if name, ok := n.(*ast.Ident); ok {
				name.Name = "changed"
			}
		}
		equal(t, path, printer.String(m), before)
	}
}

func TestForeignFunction(t *testing.T) {
	p := analysis.New(parse(t, header+".entry k() { ret; }"))
	other := find(t, analysis.New(parse(t, header+".entry k() { ret; }")), "k")
	for _, fn := range []*ast.Function{nil, {}, other} {
		if _, err := p.Extract(fn); err == nil {
			t.Errorf("Extract takes %v", fn)
		}
		if _, err := p.CFG(fn); err == nil {
			t.Errorf("CFG takes %v", fn)
		}
	}
}

func TestExtractKeepsWhatInlinedAtNeeds(t *testing.T) {
	part := parse(t, printer.String(extract(t, parseFile(t, "testdata/inlined-in-other-kernel.ptx"), "k")))
	if err := check.Module(part); err != nil {
		t.Error(err)
	}
}

func TestExtractDropsUnusedEventLabels(t *testing.T) {
	m, err := parser.ParseString("", `.version 9.5 .target sm_107f
		.metadata_section { .metadata_domain 1
			.metadata 1 {"plain", "value"}
			.metadata 2 {"referred to", .metadata_label "b"}
			.metadata 3 {"mixed", .metadata_label "a", .metadata_label "c", .metadata_index 2}
			.metadata 4 {"unused", .metadata_label "d"}
		}
		.entry k() { trace.mark 0, a; }
		.entry other() { trace.mark 0, b; trace.mark 0, c; trace.mark 0, d; }`)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(printer.String(extract(t, m, "k"))), " ")
	const want = `.metadata 1 {"plain", "value"} .metadata 2 {"referred to", "b"} ` +
		`.metadata 3 {"mixed", .metadata_label "a", "c", .metadata_index 2} }`
	if !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}
