package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func headerFor(version, target string) string {
	return ".version " + version + " .target " + target + " .address_size 64\n"
}

var mergeCases = []struct{ name, a, b, want string }{
	{"extern function",
		".extern .func f(.param .b32 x); .entry k() { call f, (1); }", ".visible .func f(.param .u32 y) .noreturn { trap; }",
		".visible .func f(.param .u32 y) .noreturn; .entry k() { call f, (1); } .visible .func f(.param .u32 y) .noreturn { trap; }"},
	{"definition first",
		".visible .func f(); .func f() {}", ".extern .func f(); .entry k() { call f; }",
		".visible .func f(); .func f() {} .entry k() { call f; }"},
	{"prototype in a body",
		".entry k() { { .extern .func f(); call f; } }", ".visible .func f(); .func f() {}",
		".visible .func f(); .entry k() { { call f; } } .func f() {}"},
	{"still extern", ".extern .func f(); .extern .shared .align 4 .b8 s[];", ".extern .func f(); .extern .shared .align 16 .u32 s[];",
		".extern .func f(); .extern .shared .align 16 .b8 s[];"},
	{"a variable moves up with what it names",
		".extern .global .align 8 .b8 u, t[16]; .global .u64 p = t;", ".func f() {} .global .u32 x, y; .visible .global .u64 t[] = {f, y};",
		".func f(); .global .u32 y; .visible .global .u64 t[] = {f, y}; .extern .global .align 8 .b8 u; .global .u64 p = t; .func f() {} .global .u32 x;"},
	{"variables that name each other",
		".extern .global .u64 q; .visible .global .u64 p = q;", ".extern .global .u64 p; .visible .global .u64 q = p;",
		".extern .global .u64 q; .visible .global .u64 p = q; .visible .global .u64 q = p;"},
	{"private names",
		".global .u32 x, y, v<2>; .func f() {}", ".global .u32 x, v<2>; .visible .global .u32 y; .func f() {} .global .u64 t[] = {x, y, f, v1};",
		".global .u32 x, y_0, v<2>; .func f() {} .global .u32 x_0, v_0_<2>; .visible .global .u32 y; .func f_0() {} .global .u64 t[] = {x_0, y, f_0, v_0_1};"},
	{"private names in bodies", ".global .u32 x, v<2>;",
		".global .u32 x, v<2>; .func f() { .reg .b32 x_0; } .func g() { red.add.u32 [x], 1; } .func h() { { red.add.u32 [v1], 1; } }",
		".global .u32 x, v<2>; .global .u32 x_1, v_0_<2>; .func f() { .reg .b32 x_0; } .func g() { red.add.u32 [x_1], 1; } .func h() { { red.add.u32 [v_0_1], 1; } }"},
	{"a private name and a prototype in a body", ".entry k() { .extern .func f(); call f; }", ".func f() {} .entry j() { call f; }",
		".entry k() { .extern .func f(); call f; } .func f_0() {} .entry j() { call f_0; }"},
	{"files alone", `.entry j() { .loc 1 1 1 ret; } .file 1 "a"`, `.entry k() { .loc 1 1 1 ret; } .file 1 "b"`,
		`.entry j() { .loc 1 1 1 ret; } .file 1 "a" .entry k() { .loc 2 1 1 ret; } .file 2 "b"`},
	{"textures without a declaration", ".entry k(.param .u64 t) { .reg .b32 r; .reg .b64 d; txq.width.b32 r, [d]; }",
		headerFor("8.0", "sm_80, texmode_independent") + ".global .samplerref s;", "error: `texmode_independent`"},
	{"a private name is no definition", ".extern .func f();", ".func f() {}", ".extern .func f(); .func f_0() {}"},
	{"a label with a global's name", ".global .u32 done;", ".entry k() { bra done; done: ret; }",
		".global .u32 done; .entry k() { bra done_0; done_0: ret; }"},
	{"weak and weak", ".weak .func f() { trap; }", ".weak .func f(); .weak .func f() { ret; }", ".weak .func f() { trap; }"},
	{"weak and strong", ".weak .func f() { trap; } .weak .global .u32 x = 1;", ".visible .func f() { ret; } .visible .global .u32 x = 2;",
		".visible .func f(); .visible .global .u32 x = 2; .visible .func f() { ret; }"},
	{"common", ".common .global .align 16 .b8 c[4];", ".common .global .b8 c[8];", ".common .global .align 16 .b8 c[8];"},
	{"alias", ".extern .func a(); .entry k() { call a; }", ".visible .func f() {} .visible .func a(); .alias a, f;",
		".visible .func a(); .entry k() { call a; } .visible .func f() {} .alias a, f;"},
	{"header", headerFor("7.0", "sm_80"), headerFor("8.0", "sm_75"), headerFor("8.0", "sm_80")},
	{"family", headerFor("8.8", "sm_100f"), headerFor("8.8", "sm_103"), headerFor("8.8", "sm_103f")},
	{"textures", headerFor("8.0", "sm_80"), headerFor("8.0", "sm_80, texmode_independent") + ".global .samplerref s;",
		headerFor("8.0", "sm_80, texmode_independent") + ".global .samplerref s;"},
	{"line information",
		`.entry j() { .loc 1 1 1 .loc 1 2 1, function_name s, inlined_at 1 1 1 ret; } .file 1 "a" .section .debug_str { s: .b8 65, 0 }`,
		`.entry k() { .loc 1 1 1 .loc 2 2 1, function_name s, inlined_at 1 1 1 .loc 2 3 1, function_name .debug_str+1, inlined_at 1 1 1 ret; }
			.file 1 "b" .file 2 "c" .section .debug_str { s: .b8 66, 67, 0 }`,
		`.entry j() { .loc 1 1 1 .loc 1 2 1, function_name s, inlined_at 1 1 1 ret; } .file 1 "a"
			.entry k() { .loc 2 1 1 .loc 3 2 1, function_name s_0, inlined_at 2 1 1 .loc 3 3 1, function_name $L__strings_0+1, inlined_at 2 1 1 ret; }
			.file 2 "b" .file 3 "c" .section .debug_str { s: .b8 65, 0 $L__strings_0: s_0: .b8 66, 67, 0 }`},
	{"inlined at a line of a dropped function", ".weak .func f() {}",
		`.weak .func f() { .loc 1 1 1 } .entry k() { .loc 1 2 1, function_name s, inlined_at 1 1 1 } .file 1 "b" .section .debug_str { s: .b8 0 }`,
		`.weak .func f() {} .entry k() { .loc 1 1 1 .loc 1 2 1, function_name s, inlined_at 1 1 1 } .file 1 "b" .section .debug_str { s: .b8 0 }`},
	{"the DWARF of one module",
		`.func j() { L: ret; } .file 1 "a" .section .debug_info { .b64 L }`,
		headerFor("8.3", "sm_80, debug") + `.entry k() { L: ret; } .file 1 "b" .section .debug_info { .b64 L }`,
		headerFor("8.3", "sm_80, debug") + `.func j() { L: ret; } .file 2 "a" .entry k() { L_0: ret; } .file 1 "b" .section .debug_info { .b64 L_0 }`},
	{"a debug library leaves a kernel optimised", ".entry j() {}",
		headerFor("8.3", "sm_80, debug") + ".func f() { L: } .section .debug_info { .b64 L }",
		".entry j() {} .func f() { L: } .section .debug_info { .b64 L }"},
	{"a debug kernel leaves another optimised", headerFor("8.3", "sm_80, debug") + ".entry k() { L: } .section .debug_info { .b64 L }",
		".entry j() {}", ".entry k() { L: } .section .debug_info { .b64 L } .entry j() {}"},
	{"a debug library leaves another optimised", ".func g() {}",
		headerFor("8.3", "sm_80, debug") + ".func f() { L: } .section .debug_info { .b64 L }",
		".func g() {} .func f() { L: } .section .debug_info { .b64 L }"},
	{"a debug library with data", ".global .u32 x;",
		headerFor("8.3", "sm_80, debug") + ".func f() { L: } .section .debug_info { .b64 L }",
		headerFor("8.3", "sm_80, debug") + ".global .u32 x; .func f() { L: } .section .debug_info { .b64 L }"},
	{"code that the newest version has removed", headerFor("6.3", "sm_75") + ".entry k() { .reg .b32 r; shfl.up.b32 r, r, 1, 0; }",
		headerFor("8.3", "sm_75") + ".func f() {}", headerFor("6.3", "sm_75") + ".entry k() { .reg .b32 r; shfl.up.b32 r, r, 1, 0; } .func f() {}"},
	{"DWARF about a dropped function", ".weak .func f() {}",
		headerFor("8.3", "sm_80, debug") + ".weak .func f() { L: } .section .debug_info { .b64 L }", ".weak .func f() {}"},
	{"metadata", `.metadata_section { .metadata 0 {"a", "b"} }`, `.metadata_section { .metadata 0 {"c", "d"} .metadata 1 {"e", .metadata_index 0} }`,
		`.metadata_section { .metadata 0 {"a", "b"} .metadata 1 {"c", "d"} .metadata 2 {"e", .metadata_index 1} }`},

	{"arrays without a size", ".extern .global .b8 a[]; .visible .global .b8 b[4];", ".visible .global .b8 a[4]; .extern .global .b8 b[];",
		".visible .global .b8 a[4]; .visible .global .b8 b[4];"},
	{"an array that stays without a size", ".extern .global .b8 a[];", ".extern .global .b8 a[4];", ".extern .global .b8 a[];"},
	{"an indexed array", ".extern .global .u32 x[2]; .entry k() { .reg .u32 r; ld.global.u32 r, x[1]; }", ".visible .global .s32 x[2];",
		".visible .global .s32 x[2]; .entry k() { .reg .u32 r; ld.global.u32 r, x[1]; }"},
	{"a smaller common variable", ".common .global .b8 c[8]; .common .global .b8 d[4];", ".common .global .b8 c[4]; .visible .global .b8 d[8];",
		".common .global .b8 c[8]; .visible .global .b8 d[8];"},
	{"weak and common", ".weak .global .b8 c[8]; .common .global .b8 d[8];", ".common .global .b8 c[8]; .weak .global .b8 d[8];",
		".common .global .b8 c[8]; .common .global .b8 d[8];"},
	{"a kernel's prototype has no directives", ".extern .entry k(); .global .u64 p = k;", ".visible .entry k() .maxntid 32 {}",
		".visible .entry k(); .global .u64 p = k; .visible .entry k() .maxntid 32 {}"},
	{"an extern does not lose DWARF", ".visible .func f() {}", ".extern .func f(); .func g() { L: } .section .debug_info { .b64 L }",
		".visible .func f() {} .func g() { L: } .section .debug_info { .b64 L }"},
	{"DWARF and a local name", ".func f() { .reg .b32 v; } .func g() { L: } .section .debug_info { .b64 L }", ".func h() { L: }",
		".func f() { .reg .b32 v; } .func g() { L_0: } .section .debug_info { .b64 L_0 } .func h() { L: }"},
	{"strings are not DWARF", ".section .debug_str { s: .b8 0 }", ".func g() { L: } .section .debug_info { .b64 L }",
		".func g() { L: } .section .debug_info { .b64 L } .section .debug_str { s: .b8 0 }"},
	{"DWARF and a local variable", ".func f() { .local .b8 v; } .section .debug_info { .b64 v }", ".func g() { .local .b8 v; }",
		".func f() { .local .b8 v_0; } .section .debug_info { .b64 v_0 } .func g() { .local .b8 v; }"},
	{"DWARF and another module's variable", ".func f() { .local .b8 v; } .section .debug_info { .b64 v }", ".visible .global .b8 v;",
		".func f() { .local .b8 v_0; } .section .debug_info { .b64 v_0 } .visible .global .b8 v;"},
	{"DWARF keeps its file numbers", `.func f() { .loc 1 1 1 ret; } .file 1 "a"`, `.func g() { L: } .file 1 "b" .section .debug_info { .b64 L }`,
		`.func f() { .loc 2 1 1 ret; } .file 2 "a" .func g() { L: } .file 1 "b" .section .debug_info { .b64 L }`},
	{"an extern kernel allows a debug build", ".extern .entry j();",
		headerFor("8.3", "sm_80, debug") + ".func f() { L: } .section .debug_info { .b64 L }",
		headerFor("8.3", "sm_80, debug") + ".extern .entry j(); .func f() { L: } .section .debug_info { .b64 L }"},
	{"a private name that ends in a digit", ".global .u32 x1;", ".global .u32 x1; .func f() { red.add.u32 [x1], 1; }",
		".global .u32 x1; .global .u32 x1_0; .func f() { red.add.u32 [x1_0], 1; }"},
	{"a register with a global's name", ".global .u32 x, y;", ".global .u32 y; .func f() { .reg .b32 x; ld.u32 x, [y]; }",
		".global .u32 x, y; .global .u32 y_0; .func f() { .reg .b32 x; ld.u32 x, [y_0]; }"},
	{"a prototype without linkage", ".func f(); .entry k() { call f; }", ".visible .func f() {}",
		".visible .func f(); .entry k() { call f; } .visible .func f() {}"},
	{"other sections are not DWARF", ".section .debug_info { .b8 1 }", ".section .other { .b8 2 }", ".section .debug_info { .b8 1 } .section .other { .b8 2 }"},
	{"no address size", ".version 2.0 .target sm_20", ".version 2.1 .target sm_20", ".version 2.1 .target sm_20"},
	{"one address size", ".version 2.3 .target sm_20 .address_size 32", ".version 2.1 .target sm_20", ".version 2.3 .target sm_20 .address_size 32"},
	{"a target with its own features", headerFor("8.0", "sm_90"), headerFor("8.0", "sm_90a"), headerFor("8.0", "sm_90a")},
	{"the wider of two targets", headerFor("8.8", "sm_100f"), headerFor("8.8", "sm_100"), headerFor("8.8", "sm_100f")},
	{"a label and a dropped function", ".weak .func f() {} .func g() { L: bra L; L2: }", ".visible .func f() {} .global .u32 L;",
		".visible .func f(); .func g() { L_0: bra L_0; L2: } .visible .func f() {} .global .u32 L;"},

	{"a larger common variable", ".common .global .b8 c[8];", ".visible .global .b8 c[4];", "error: has 8 bytes here, and 4"},
	{"a smaller extern variable", ".extern .global .b8 c[4];", ".visible .global .b8 c[8];", "error: has 4 bytes here, and 8"},
	{"no target", "", ".version 8.0 .target debug", "error: lacks its"},
	{"two definitions", ".visible .func f() {}", "\n.visible .func f() {}", "error: b.ptx:3:16: error: `f` is defined twice; the other is at a.ptx:2:16"},
	{"two kernels", ".entry k() {}", ".entry k() {}", "error: `k` is defined twice"},
	{"kinds", ".extern .func f();", ".visible .global .u32 f;", "error: is a function here, and a `.global` variable"},
	{"spaces", ".extern .const .u32 x;", ".visible .global .u32 x;", "error: is a `.const` variable here"},
	{"sizes", ".extern .global .u64 x;", ".visible .global .u32 x;", "error: has 8 bytes here, and 4"},
	{"elements", ".extern .global .u32 x[2]; .entry k() { .reg .u32 r; ld.global.u32 r, x[1]; }", ".visible .global .b8 x[8];", "error: is indexed"},
	{"parameters", ".extern .func f();", ".visible .func f(.param .u32 a) {}", "error: has no parameters here, and 1"},
	{"results", ".extern .func (.param .u64 r) f();", ".visible .func (.param .u32 r) f() {}", "error: a result 1 of another size"},
	{"targets", headerFor("8.6", "sm_90a"), headerFor("8.6", "sm_100"), "error: no target has all that sm_100 and sm_90a have; the other is at a.ptx:1:14"},
	{"subnormals", headerFor("3.0", "sm_13"), headerFor("3.0", "sm_20"), "error: subnormal"},
	{"addresses", "", ".version 8.0 .target sm_80", "error: addresses have 32 bits here"},
	{"modes of textures", ".global .texref t;", headerFor("8.0", "sm_80, texmode_independent") + ".global .samplerref s;", "error: `texmode_independent`"},
	{"too new a header", "", headerFor("6.0", "sm_60") + ".entry k() { .reg .b32 r;\nshfl.up.b32 r, r, 1, 0; }", "error: b.ptx:3:1: error: in the merged module"},
}

func TestMerge(t *testing.T) {
	for _, c := range mergeCases {
		t.Run(c.name, func(t *testing.T) {
			a, b := parse("a.ptx", c.a), parse("b.ptx", c.b)
			merged, err := edit.Merge(a, b)
			if message, refused := strings.CutPrefix(c.want, "error: "); refused != (err != nil) || refused && !strings.Contains(err.Error(), message) {
				t.Errorf("got the error %v, want %s", err, c.want)
			} else if !refused {
				wantModule(t, merged, c.want)
				wantAssembled(t, merged)
			}
			wantModule(t, a, c.a)
			wantModule(t, b, c.b)
		})
	}
}

func TestMergedPositionsAreThoseOfTheText(t *testing.T) {
	merged := must(edit.Merge(parse("a.ptx", "// licence of a\n"+header+"// about j\n.entry j() {}\n// end"), parse("b.ptx", "// licence of b\n"+header+".entry k() { bar.sync 0; }")))
	text := printer.String(merged)
	if strings.Count(text, "// about j") != 1 {
		t.Error("a comment of a function is repeated or lost")
	}
	for _, comment := range []string{"// licence of a\n.version", "// end\n", "// licence of b\n"} {
		if !strings.Contains(text, comment) {
			t.Errorf("%q is lost", comment)
		}
	}
	find[*ast.IntLit](merged, "0").Text = "99"
	line := strings.Count(text[:strings.Index(text, "bar.sync")], "\n") + 1
	if err := check.Module(merged); err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("<merged>:%d:", line)) {
		t.Errorf("got %v, want an error on line %d", err, line)
	}
}

func TestMergeOfBuiltModules(t *testing.T) {
	built := func() *ast.Module { return edit.Module(80, isa.Target{Number: 80}, edit.Kernel("k")) }
	for want, modules := range map[string][]*ast.Module{
		"in module 2, `k` is defined twice; the other is in module 1": {built(), built()},
		"module 2 lacks":     {built(), {}},
		"no module":          {built(), nil},
		"no module to merge": {},
	} {
		if _, err := edit.Merge(modules...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkMerge(b *testing.B) {
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, ".entry k%d() { .reg .b32 %%r<9>; .reg .b64 %%d;\n", i)
		text.WriteString(strings.Repeat(".loc 1 1 1\nld.global.u32 %r1, [%d+4];\nmad.lo.s32 %r2, %r1, 3, %r2;\n", 200) + "}\n")
	}
	large, small := parse("a.ptx", text.String()+`.file 1 "a" .func f() {}`), parse("b.ptx", ".func f() {}")
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		must(edit.Merge(large, small))
	}
}

func TestMergeJoinsMetadata(t *testing.T) {
	module := func(domain, kernel string) *ast.Module {
		m, err := parser.ParseString(kernel, headerFor("9.5", "sm_107f")+".metadata_section { "+domain+
			` .metadata 1 {"e", .metadata_label "x"} } .visible .entry `+kernel+"() { trace.mark 0, x; }")
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	merged, err := edit.Merge(module("", "a"), module(".metadata_domain 1", "b"), module(".metadata_domain 1", "c"))
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(printer.String(merged)), " ")
	const want = `.metadata_section { .metadata_domain 1 .metadata 1 {"e", .metadata_label "x"} ` +
		`.metadata 2 {"e", .metadata_label "x_0"} .metadata 3 {"e", .metadata_label "x_1"} }`
	if !strings.Contains(got, want) || !strings.Contains(got, "trace.mark 0, x_1;") || check.Module(merged) != nil {
		t.Errorf("got %s", got)
	}
}

// Renaming the second helper would make the unparsed text of its module refer to the first one.
func TestMergeDoesNotRenameWhatUnparsedTextUses(t *testing.T) {
	const first = ".func helper() {}"
	if _, err := edit.Merge(parse("a.ptx", first), parse("b.ptx", first+".entry k() {\n.novel other;\n}")); err != nil {
		t.Error(err)
	}
	_, err := edit.Merge(parse("a.ptx", first), parse("b.ptx", first+".entry k() {\n.novel helper;\n}"))
	if err == nil || !strings.Contains(err.Error(), "`helper` cannot be renamed") {
		t.Errorf("got the error %v", err)
	}
}
