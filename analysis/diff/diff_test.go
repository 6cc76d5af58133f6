package diff_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

const header = ".version 9.0\n.target sm_90\n.address_size 64\n"

// parse takes a module, statements of module scope, or those of a body if they start with a tab.
func parse(t testing.TB, text string) *ast.Module {
	t.Helper()
	if strings.HasPrefix(text, "\t") {
		text = ".entry k() {\n.reg .b32 %r<9>; .reg .b64 %rd<9>; .reg .pred %p<9>; .reg .v2 .b32 v;\n" +
			"mov.b32 %r1, 1; mov.b32 %r2, 2; mov.b64 %rd1, 3; mov.pred %p1, 0;\n" + text + "\n}"
	}
	if !strings.HasPrefix(text, ".version") {
		text = header + text
	}
	module, err := parser.ParseString("k.ptx", text, parser.Lenient())
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return module
}

func unified(old, new *ast.Module, context int) string {
	var b strings.Builder
	for change := range diff.Modules(old, new).Changes() {
		b.WriteString(change.Unified(context))
	}
	return b.String()
}

func changedLines(old, new *ast.Module) (n int) {
	for change := range diff.Modules(old, new).Changes() {
		n += change.Removed + change.Added
	}
	return n
}

func table(values ...string) string {
	return ".global .b8 t[200] = {" + strings.Repeat("1, 2, ", 40) + strings.Join(values, ", ") + strings.Repeat(", 3", 60) + "};"
}

// Swapping two names changes nothing, unless text that was not parsed refers to one of them.
func TestUnparsedTextPinsNames(t *testing.T) {
	const module = ".version 99.0 .target sm_90\n.entry k(.param .u32 %s, .param .u32 %s) %s\n{\n%s\n}"
	for _, test := range []struct {
		directive, statement string
		changed              bool
	}{
		{"", "launch.x <c>;", false},
		{"", "launch.x <a>;", true},
		{"", "launch.x <c|a>;", true},
		{".onexit a", "", true},
	} {
		old := parse(t, fmt.Sprintf(module, "a", "b", test.directive, test.statement))
		new := parse(t, fmt.Sprintf(module, "b", "a", test.directive, test.statement))
		if got := changedLines(old, new); got > 0 != test.changed {
			t.Errorf("%+v: %d lines changed", test, got)
		}
	}
}

func TestSameProgram(t *testing.T) {
	for name, pair := range map[string][2]string{
		"comments and layout": {"\tadd.s32 %r3, %r1, %r2;", "\tadd.s32 /* sum */ %r3,\n%r1,%r2; // it"},
		"registers":           {"\tadd.s32 %r3, %r1, %r2; neg.s32 %r4, %r3;", "\t.reg .b32 a, b; add.s32 b, %r01, %r2; neg.s32 a, b;"},
		"labels":              {"\tA: @%p1 bra B; bra A; B: ret;", "\tB: @%p1 bra A; bra B; A: ret;"},
		"a table of labels":   {"\tL0: L1: T: .branchtargets L<2>; brx.idx %r1, T;", "\tA: B: U: .branchtargets A, B; brx.idx %r1, U;"},
		"a name that hides":   {"\t{ .reg .b32 %r1; mov.b32 %r1, %r2; }", "\t{ .reg .b32 t; mov.b32 t, %r2; }"},
		"local variables":     {"\t.local .b8 depot0[8]; mov.u64 %rd2, depot0;", "\t.local .b8 depot7[0x8]; mov.u64 %rd2, depot7;"},
		"modifiers":           {"\tld.global.nc.v2.u32 v, [%rd1];", "\tld.u32.v2.global.nc v, [%rd1];"},
		"types keep order":    {"\tcvt.rn.f32.s32 %r3, %r1;", "\tcvt.f32.rn.s32 %r3, %r1;"},
		"integers":            {"\tadd.s32 %r3, 16, -1;", "\tadd.s32 %r3, (1<<4), 0xFFFFFFFFU;"},
		"floats":              {"\tadd.f32 %r3, 0.1, 1.0; mov.b32 %r4, 0x3F800000;", "\tadd.f32 %r3, 0f3DCCCCCD, 1e0; mov.b32 %r4, 0f3F800000;"},
		"offsets":             {"\tld.u32 %r3, [%rd1]; ld.u32 v.x, [%rd1+8];", "\tld.u32 %r3, [%rd1+0]; ld.u32 v.r, [%rd1+010];"},
		"initialisers":        {table("255", "7"), table("-1", "0x7")},
		"parameters": {
			".func (.reg .b32 r) f(.param .b32 a) { ld.param.b32 r, [a]; } .extern .func g(.param .b32 a);",
			".func (.reg .b32 a) f(.param .b32 r) { ld.param.b32 a, [r]; } .extern .func g(.param .b32 x);",
		},
		"debug data": {
			".entry k() { ret; }",
			".entry k() { .loc 1 2 3\n$L__tmp0: ret; }\n" +
				".file 1 \"k.cu\"\n.section .debug_info { .b64 $L__tmp0 }",
		},
		"order": {
			".global .u32 a, b; .func f() { ret; } .entry k() { call f; }",
			".func f(); .global .u32 b; .entry k() { call f; } .global .u32 a; .func f() { ret; }",
		},
		"order that does not decide the layout": {
			".shared .b8 a[4]; .visible .shared .b8 b[4]; .const .b8 c[4]; .extern .shared .b8 d[]; .extern .shared .b8 e[];" +
				".entry k() { .shared .b8 s[4]; } .entry l() { .shared .b8 s[8]; } .func f() { .shared .b8 s[2]; }",
			".extern .shared .b8 e[]; .func f() { .shared .b8 s[2]; } .const .b8 c[4]; .visible .shared .b8 b[4]; .shared .b8 a[4];" +
				".entry l() { .shared .b8 s[8]; } .entry k() { .shared .b8 s[4]; } .extern .shared .b8 d[];",
		},
		"hashes": {
			".func _ZN37_INTERNAL_b3045661_7_intr_cu_28d184101fEv() {} .entry _ZN41_GLOBAL__N__0249a04b_9_before_cu_8e87c6271kEv() " +
				"{ call _ZN37_INTERNAL_b3045661_7_intr_cu_28d184101fEv; } .global .u32 __nv_static_25__0249a04b_4_a_cu_8e87c627__ZL1x;",
			".func _ZN34_INTERNAL_00000000_4_i_cu__Z4keepv1fEv() {} .entry _ZN40_GLOBAL__N__11111111_8_after_cu_222222221kEv() " +
				"{ call _ZN34_INTERNAL_00000000_4_i_cu__Z4keepv1fEv; } .global .u32 __nv_static_26__11111111_5_bb_cu_22222222__ZL1x;",
		},
		"numbered strings": {
			".global .b8 $str[1] = {1}; .global .b8 $str$1[1] = {2}; .global .u64 p[2] = {$str, generic($str$1)};",
			".global .b8 $str[1] = {2}; .global .b8 $str$1[1] = {1}; .global .u64 p[2] = {$str$1, generic($str)};",
		},
	} {
		old, new := parse(t, pair[0]), parse(t, pair[1])
		if got := unified(old, new, 0) + unifiedTexts(t, old.Source.Text, new.Source.Text); got != "" {
			t.Errorf("%s:\n%s", name, got)
		}
		if read(t, old.Source.Text).Sketch().Digest != read(t, new.Source.Text).Sketch().Digest {
			t.Errorf("%s: the digests differ", name)
		}
	}
}

func TestOtherProgram(t *testing.T) {
	manyLabels := func(first, second int) string {
		text := fmt.Sprintf("\tT: .branchtargets L<300>; brx.idx %%r1, T; L%d: trap; L%d: ret;", first, second)
		for i := 2; i < 300; i++ {
			text += fmt.Sprintf("L%d:", i)
		}
		return text
	}
	for name, test := range map[string]struct {
		old, new string
		lines    int
	}{
		"swapped operands":   {"\tsub.s32 %r3, %r1, %r2;", "\tsub.s32 %r3, %r2, %r1;", 2},
		"two become one":     {"\tadd.s32 %r3, %r4, %r5;", "\tadd.s32 %r3, %r4, %r4;", 2},
		"a register reused":  {"\tneg.s32 %r3, %r1;", "\tneg.s32 %r2, %r1;", 2},
		"swapped types":      {"\tcvt.u32.u16 %r3, %r1;", "\tcvt.u16.u32 %r3, %r1;", 2},
		"swapped layouts":    {"\tmma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%r1}, {%r1}, {%r1}, {%r1};", "\tmma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32 {%r1}, {%r1}, {%r1}, {%r1};", 2},
		"swapped spaces":     {"\tcp.async.bulk.shared::cluster.shared::cta.x %r1;", "\tcp.async.bulk.shared::cta.shared::cluster.x %r1;", 2},
		"a guard":            {"\t@%p1 ret;", "\t@!%p1 ret;", 2},
		"a target":           {"\tA: @%p1 bra A; B: bra B;", "\tA: @%p1 bra A; B: bra A;", 3},
		"a label moved":      {"\tbra A; trap; A: ret;", "\tbra A; A: trap; ret;", 2},
		"a table of labels":  {"\tL0: bra L0; L1: T: .branchtargets L<2>;", "\tL0: bra L0; L1: T: .branchtargets L1, L0;", 2},
		"a large table":      {manyLabels(0, 1), manyLabels(1, 0), 4},
		"a scope":            {"\t{ .reg .b32 %r1; neg.s32 %r3, %r1; }", "\t{ .reg .b32 t; neg.s32 %r3, %r1; }", 2},
		"a special register": {"\tmov.u32 %r3, %tid.x;", "\tmov.u32 %r3, %tid.y;", 2},
		"one that is hidden": {"\tmov.u32 %r3, %clock;", "\t.reg .b32 %clock; mov.u32 %r3, %clock;", 2},
		"a family's type":    {"\t.reg .u32 %x<2>; neg.s32 %x1, %x0;", "\t.reg .s32 %x<2>; neg.s32 %x1, %x0;", 2},
		"a register's type":  {"\tst.u8 [%rd1], %r5;", "\tst.u8 [%rd1], %rd5;", 2},
		"a family of memory": {"\t.local .b32 x<2>; ld.b32 %r1, [x0];", "\t.local .b32 x<2>; ld.b32 %r1, [x1];", 2},
		"an array's size":    {"\t.shared .b8 s[8];", "\t.shared .b8 s[16];", 2},
		"a wide constant":    {"\tadd.s64 %rd2, %rd1, -1;", "\tadd.s64 %rd2, %rd1, 0xFFFFFFFF;", 2},
		"a float's width":    {"\tmov.f64 %rd2, 1.0;", "\tmov.f64 %rd2, 0f3F800000;", 2},
		"a zero's sign":      {"\tmov.f32 %r3, 0.0;", "\tmov.f32 %r3, -0.0;", 2},
		"a pragma":           {"\t.pragma \"nounroll\";", "\t", 1},
		"an initialiser":     {".global .u32 a = 1;", ".global .u32 a = 2;", 2},
		"a long initialiser": {table("7"), table("8"), 2},
		"an address":         {".global .u32 a, b; .global .u64 p = a;", ".global .u32 a, b; .global .u64 p = b;", 2},
		"a string":           {".global .b8 $str$1[1] = {1}; .global .u64 p = $str$1;", ".global .b8 $str[1] = {2}; .global .u64 p = $str;", 2},
		"a variable's name":  {".global .u32 a1;", ".global .u32 a2;", 2},
		"an alignment":       {".global .align 4 .u32 a;", ".global .align 8 .u32 a;", 2},
		"a linkage":          {".visible .func f() {}", ".weak .func f() {}", 2},
		"a kernel's name":    {".entry a() {}", ".entry b() {}", 6},
		"a directive":        {".entry k() .maxntid 128 {}", ".entry k() .maxntid 256 {}", 2},
		"an external":        {".extern .func f(.param .b32 a);", ".extern .func f(.param .b64 a);", 2},
		"a callee":           {".func f() {} .func g() {} .entry k() { call f; }", ".func f() {} .func g() {} .entry k() { call g; }", 2},
		"an alias":           {".func f() {} .func g() {} .func a(); .alias a, f;", ".func f() {} .func g() {} .func a(); .alias a, g;", 2},
		"a result":           {".func (.reg .b32 a) f() {}", ".func f(.reg .b32 a) {}", 2},
		"swapped parameters": {".func f(.reg .b32 a, .reg .b32 b) { neg.s32 a, b; }", ".func f(.reg .b32 b, .reg .b32 a) { neg.s32 a, b; }", 2},
		"the version":        {header, strings.Replace(header, "9.0", "9.1", 1), 2},
		"the target":         {header, strings.Replace(header, "sm_90", "sm_90a", 1), 2},
		"a debug target":     {header, strings.Replace(header, "sm_90", "sm_90, debug", 1), 2},
		"the shared order":   {".shared .b8 a[1]; .shared .b64 b[1], c[1];", ".shared .b64 b[1], c[1]; .shared .b8 a[1];", 2},
		"the constant order": {".const .b8 a = 1; .const .b64 b = 2;", ".const .b64 b = 2; .const .b8 a = 1;", 2},
		"a shared one added": {".shared .b8 a, c;", ".shared .b8 a, b, c;", 1},
		"a space":            {".shared .b8 a; .shared .b8 b;", ".global .b8 a; .shared .b8 b;", 2},
		"the order of functions with shared memory": {
			".func f(); .func f() { { .shared .b8 s[1]; } } .entry k() { .shared .b64 s[1]; call f; }",
			".func f(); .entry k() { .shared .b64 s[1]; call f; } .func f() { { .shared .b8 s[1]; } }", 2,
		},
		"a parameter's type": {
			".entry _Z1kPfi(.param .u32 _Z1kPfi_param_0) { .reg .b32 r; ld.param.u32 r, [_Z1kPfi_param_0]; }",
			".entry _Z1kPfj(.param .u32 _Z1kPfj_param_0) { .reg .b32 r; ld.param.u32 r, [_Z1kPfj_param_0]; }", 2,
		},
		"a template's argument": {".entry _Z1kIiEvT_() { ret; }", ".entry _Z1kIjEvT_() { ret; }", 2},
		"a parameter of two instances": {
			".entry _Z1kILi1EEvi() { ret; } .entry _Z1kILi2EEvi() { trap; }", ".entry _Z1kILi2EEvj() { trap; } .entry _Z1kILi1EEvj() { ret; }", 4,
		},
		"two with one C++ name": {
			".func _ZN12_GLOBAL__N_11fEv() { ret; } .func _ZN12_GLOBAL__N_21fEv() { trap; } .entry k() { call _ZN12_GLOBAL__N_11fEv; }",
			".func _ZN12_GLOBAL__N_11fEv() { ret; } .func _ZN12_GLOBAL__N_21fEv() { trap; } .entry k() { call _ZN12_GLOBAL__N_21fEv; }", 2,
		},
	} {
		old, new := parse(t, test.old), parse(t, test.new)
		if there, back := changedLines(old, new), changedLines(new, old); there != test.lines || back != test.lines {
			t.Errorf("%s: got %d and %d lines, want %d:\n%s", name, there, back, test.lines, unified(old, new, 0))
		}
		if got, want := unifiedTexts(t, old.Source.Text, new.Source.Text), unified(old, new, 1); got != want {
			t.Errorf("%s: as texts the diff is\n%s\nand as trees\n%s", name, got, want)
		}
	}
}

func TestUnhashed(t *testing.T) {
	long := strings.Repeat("x", 80)
	for symbol, want := range map[string]string{
		"_Z1kv": "_Z1kv",
		"_ZN3ns241_GLOBAL__N__0249a04b_9_before_cu_8e87c6271kEv":        "_ZN3ns2_GLOBAL__N_1kEv",
		"_ZN116_GLOBAL__N__0249a04b_83_" + long + "_cu_8e87c6271kEv":    "_ZN_GLOBAL__N_1kEv",
		"_ZN45_INTERNAL_67f76cd8_9_cubbig_cu_47299964_110544cuda1xE":    "_ZN_INTERNAL4cuda1xE",
		"__nv_static_36__3f96501e_15_renamed_same_cu__Z3runv__Z4statPd": "__nv_static__Z4statPd",
		"USE_INTERNAL_TABLE":  "USE_INTERNAL_TABLE",
		"_Z14_INTERNAL_sortv": "_Z14_INTERNAL_sortv",
		"_ZN99_GLOBAL__N_":    "_ZN99_GLOBAL__N_",
	} {
		if got := diff.Unhashed(symbol); got != want {
			t.Errorf("%s: got %s, want %s", symbol, got, want)
		}
	}
}

// The order of two modifiers is ignored unless they fill slots with different labels.
func TestSlotsThatShareModifiersHaveLabels(t *testing.T) {
	for form := range isa.Forms() {
		seen := map[string]bool{}
		for _, slot := range form.Slots() {
			for _, modifier := range slot.Modifiers {
				key := slot.Name + string(modifier)
				if seen[key] && len(slot.Modifiers) > 1 {
					t.Errorf("%s has %s in two slots with the label %q", form, modifier, slot.Name)
				}
				seen[key] = true
			}
		}
	}
}

// moduleOf puts a node of any kind where it can stand, or returns nil.
func moduleOf(n ast.Node) *ast.Module {
	variable := func(decl ast.Declaration, v ast.Variable) ast.Stmt {
		v.Name, decl.Variables = &ast.Ident{Name: "x"}, []*ast.Variable{&v}
		return &decl
	}
	var stmt ast.Stmt
	switch n := n.(type) {
	case *ast.Module:
		return n
	case ast.Stmt:
		stmt = n
	case ast.Expr:
		stmt = &ast.Function{Name: &ast.Ident{Name: "f"}, Body: &ast.Block{Stmts: []ast.Stmt{&ast.Instruction{Mnemonic: "new", Operands: []ast.Expr{n}}}}}
	case *ast.Guard:
		stmt = &ast.Function{Name: &ast.Ident{Name: "f"}, Body: &ast.Block{Stmts: []ast.Stmt{&ast.Instruction{Mnemonic: "ret", Guard: n}}}}
	case *ast.ParamList:
		stmt = &ast.Function{Name: &ast.Ident{Name: "f"}, Params: n}
	case *ast.Variable:
		stmt = &ast.Declaration{Variables: []*ast.Variable{n}}
	case *ast.Dim:
		stmt = variable(ast.Declaration{}, ast.Variable{Dims: []*ast.Dim{n}})
	case *ast.Attribute:
		stmt = variable(ast.Declaration{Attributes: []*ast.Attribute{n}}, ast.Variable{})
	case *ast.Pointee:
		stmt = variable(ast.Declaration{Pointee: n}, ast.Variable{})
	case *ast.Flag:
		stmt = variable(ast.Declaration{Space: isa.Param, Type: isa.B32, Flags: []*ast.Flag{n}}, ast.Variable{})
	default:
		return nil
	}
	return &ast.Module{Stmts: []ast.Stmt{stmt}}
}

func TestEveryFieldCounts(t *testing.T) {
	for change := range cases.FieldChanges() {
		old, new := moduleOf(change.Old), moduleOf(change.New)
		stmt, _ := change.Old.(ast.Stmt)
		ignored := change.Layout || stmt != nil && ast.IsDebug(stmt) || slices.Contains([]string{"Inlined", "Comment"}, cases.NodeName(change.Old)) ||
			change.Field == "Function.Body" // it renames a label
		if differs := changedLines(old, new) > 0; differs == ignored {
			t.Errorf("%s: it shows: %v", change.Field, differs)
		}
	}
}

func TestUnified(t *testing.T) {
	old := parse(t, `.entry k() {
	.reg .b32 %r<9>;
	mov.u32 %r1, %tid.x;
	mov.u32 %r2, 7;
	.loc 1 5 1
	sub.s32 %r3, %r1, %r2;
	not.b32 %r4, %r3;
	abs.s32 %r5, %r4;
	neg.s32 %r6, %r5;
	brev.b32 %r7, %r6;
	trap;
}
.file 1 "/src/k.cu"`)
	new := parse(t, `.entry k() {
	.reg .b32 %r<8>;
	mov.u32 %r2, %tid.x;
	.loc 1 6 1
	sub.s32 %r3, %r2, 7;
	not.b32 %r1, %r3;
	abs.s32 %r5, %r1;
	neg.s32 %r6, %r5;
	brev.b32 %r7, %r6;
	ret;
}
.file 1 "/src/k.cu"`)
	const want = `@@ -6,4 +6,3 @@ k
 	mov.u32 %r2, %tid.x;
-	mov.u32 %r2', 7;
-	sub.s32 %r3, %r2, %r2';  // k.cu:5
+	sub.s32 %r3, %r2, 7;  // k.cu:6
 	not.b32 %r1, %r3;
@@ -13,3 +12,3 @@ k
 	brev.b32 %r7, %r6;
-	trap;  // k.cu:5
+	ret;  // k.cu:6
 }
`
	if got := unified(old, new, 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
