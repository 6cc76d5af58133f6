package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// expect requires the first error to contain want, or no error if want is empty.
func expect(t *testing.T, name string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(list(err)[0].Message, want) {
		t.Errorf("%s: got %v, want %q", name, err, want)
	}
}

// ptxas 13.2 ends at PTX 9.2. The verdicts at 9.4 are those of NVRTC 13.4, and the first versions the manual's.
func TestNewestDirectives(t *testing.T) {
	const source = `.nv_intermediate_source_section { .code_block { .ir_name: "TileIR" .sourceFileName: 2 .source_begin
		text
		.source_end
	} }`
	const readsSize = "{ .reg .b32 r; mov.u32 r, %perctamemorysize; }"
	for _, test := range []struct{ version, target, text, want string }{
		{"9.4", "sm_90", `.entry k() .language "PTX", 7, "cuda c++ tile" .language 1 { ret; }`, ""},
		{"9.4", "sm_90", `.entry k() .language "rust" { ret; }`, "does not take this name"},
		{"9.4", "sm_90", `.entry k() .language 11 { ret; }`, "from 0 to 10"},
		{"9.4", "sm_90", `.func f() .language 3 .noreturn { trap; }`, "must come before"},
		{"9.4", "sm_90", `.extern .func f() .language 3;`, "not to a prototype"},
		{"9.1", "sm_90", `.func f() .language 3 { ret; }`, "needs PTX 9.2"},
		{"9.4", "sm_90", ".entry k() .minperctamemory 0 " + readsSize, ""},
		{"9.4", "sm_90", ".entry k() " + readsSize, "needs `.minperctamemory`"},
		{"9.4", "sm_90", ".func f() " + readsSize, ""},
		{"9.4", "sm_75", ".entry k() .minperctamemory 16 { ret; }", "needs sm_80"},
		{"9.3", "sm_90", ".entry k() .minperctamemory 16 { ret; }", "needs PTX 9.4"},
		{"9.4", "sm_90", ".entry k() { .loc_intermediate 2 1 1\nret; }", ""},
		{"9.3", "sm_90", ".entry k() { .loc_intermediate 2 1 1\nret; }", "needs PTX 9.4"},
		{"9.4", "sm_90", `.file 2 "b" ` + source + source, ""},
		{"9.4", "sm_90", source + ` .file 2 "b"`, "no earlier `.file`"},
		{"9.3", "sm_90", `.file 2 "b" ` + source, "needs PTX 9.4"},
		{"9.4", "sm_90", `.func f() { .pragma "mma_throughput"; ret; }`, ""},
		{"9.4", "sm_90", `.pragma "mma_throughput";`, "must be in the body"},
	} {
		m := parse(t, ".version "+test.version+"\n.target "+test.target+"\n"+test.text)
		expect(t, test.text, check.Module(m), test.want)
	}
}

// on returns a function that applies change to a node of type N, and ignores other nodes.
func on[N ast.Node](change func(N)) func(ast.Node) {
	return func(node ast.Node) {
		if node, ok := node.(N); ok {
			change(node)
		}
	}
}

// changed parses one statement of module scope, and applies change to each of its nodes of type N.
func changed[N ast.Node](t *testing.T, text string, change func(N)) ast.Stmt {
	stmts := parse(t, header+text).Stmts
	for node := range ast.Preorder(stmts[len(stmts)-1]) {
		on(change)(node)
	}
	return stmts[len(stmts)-1]
}

// A program can build what the parser would refuse.
func TestTreesBuiltByHand(t *testing.T) {
	name := func(text string) *ast.Ident { return &ast.Ident{Name: text} }
	global := func(t isa.Type, vector int) *ast.Declaration {
		return &ast.Declaration{Space: isa.Global, Type: t, Vector: vector, Variables: []*ast.Variable{{Name: name("a")}}}
	}
	kernel := func(stmts ...ast.Stmt) *ast.Function {
		return &ast.Function{Kernel: true, Name: name("k"), Body: &ast.Block{Stmts: stmts}}
	}
	directive := func(d ast.DirectiveName, args ...ast.Expr) *ast.Function {
		fn := kernel()
		fn.Directives = []ast.Stmt{&ast.Directive{Name: d, Args: args}}
		return fn
	}
	two := &ast.IntLit{Text: "2"}
	const pointer = ".entry k(.param .u64 .ptr .global p) {}"
	for want, stmt := range map[string]ast.Stmt{
		"":                                   kernel(&ast.Instruction{Mnemonic: "ret"}),
		"an instruction must be inside":      &ast.Instruction{Mnemonic: "ret"},
		"a block must be inside":             &ast.Block{},
		"must come first":                    &ast.Version{Number: 92},
		"belongs at the start":               kernel(&ast.AddressSize{Bits: 64}),
		"cannot be inside a function":        kernel(&ast.File{}),
		"cannot stand here":                  &ast.Data{},
		"only for instructions":              global(isa.Bf16, 0),
		"must be `.v2` or `.v4`":             global(isa.B8, 3),
		"is not for kernels":                 directive(ast.NoReturn),
		"does not parse back":                directive(ast.MaxNTID),
		"is not a directive":                 directive(".fast"),
		"a family of names cannot be arrays": changed(t, ".global .b32 a[2];", func(v *ast.Variable) { v.Count = two }),
		"only for a kernel's parameters":     changed(t, ".global .b32 a;", func(d *ast.Declaration) { d.Flags = []*ast.Flag{{Name: ".hidden"}} }),
		"is only for kernels":                changed(t, ".extern .func f();", func(f *ast.Function) { f.Directives = directive(ast.MaxNTID, two).Directives }),
		"only the prototype of a `.func`":    kernel(&ast.Function{Kernel: true, Name: name("j")}),
		"at most one dimension":              changed(t, ".func f(.param .b32 a[2]) {}", func(v *ast.Variable) { v.Dims = append(v.Dims, v.Dims[0]) }),
		"has no linkage":                     changed(t, ".func f(.param .b32 a) {}", func(d *ast.Declaration) { d.Linkage = ast.Visible }),
		"must have one name":                 changed(t, ".func f(.param .b32 a) {}", func(d *ast.Declaration) { d.Variables = nil }),
		"parameters must have one name":      changed(t, ".func (.param .b32 a) f() {}", func(d *ast.Declaration) { d.Variables = nil }),
		"cannot point into `.param`":         changed(t, pointer, func(p *ast.Pointee) { p.Space = isa.Param }),
		"cannot point into `.reg`":           changed(t, pointer, func(p *ast.Pointee) { p.Space = isa.Reg }),
		"must start with a dot":              changed(t, ".section .debug_info {}", func(s *ast.Section) { s.Name.Name = "debug_info" }),
		"row of its own":                     changed(t, ".section .debug_info { .b32 a }", func(d *ast.Data) { d.Values = append(d.Values, name("b")) }),
		"is given twice":                     changed(t, ".entry k(.hidden .param .b32 a) {}", func(d *ast.Declaration) { d.Flags = append(d.Flags, d.Flags[0]) }),
		"`.managed` is only for a kernel's":  changed(t, ".entry k(.hidden .param .b32 a) {}", func(f *ast.Flag) { f.Name = ".managed" }),
		"frob":                               kernel(&ast.Instruction{Mnemonic: "frob.u32"}),
	} {
		m := parse(t, header)
		m.Stmts = append(m.Stmts, stmt)
		expect(t, want, check.Module(m), want)
	}
	expect(t, "no architecture", check.Module(&ast.Module{Stmts: []ast.Stmt{&ast.Version{Number: 92}, &ast.Target{}}}), "must start with an architecture")
	banked := parse(t, ".version 2.1\n.target sm_20\n.extern .const[1] .b32 a[];")
	banked.Stmts[2].(*ast.Declaration).Space = ".const[11]"
	expect(t, "bank 11", check.Module(banked), "the constant banks are 0 to 10")
	expect(t, "empty", check.Module(&ast.Module{}), "must start with `.version`")
	expect(t, "no target", check.Module(&ast.Module{Stmts: []ast.Stmt{&ast.Version{Number: 92}}}), "must be followed by `.target`")
}

func TestTreesThatDoNotParseBack(t *testing.T) {
	const text = header + `.file 1 "a.cu"
.global .u32 g = 1;
.entry k(.param .u32 p) { .reg .b32 r; .reg .f32 f; L: { add.s32 r, r, 2; add.s32 r, r, 3; } add.f32 f, f, 0f3F800000; bra L; }
.section .debug_info { .b32 k }`
	rename := func(from, to string) func(ast.Node) {
		return func(n ast.Node) {
			if name, ok := n.(*ast.Ident); ok && name.Name == from {
				name.Name = to
			}
		}
	}
	respell := func(from, to string) func(ast.Node) {
		return func(n ast.Node) {
			if literal, ok := n.(*ast.IntLit); ok && literal.Text == from {
				literal.Text = to
			} else if literal, ok := n.(*ast.FloatLit); ok && literal.Text == from {
				literal.Text = to
			} else if literal, ok := n.(*ast.StringLit); ok && literal.Value == from {
				literal.Value = to
			}
		}
	}
	for name, test := range map[string]struct {
		change func(ast.Node)
		valid  bool
	}{
		"a new name":          {rename("r", "%other"), true},
		"a new number":        {respell("3", "0x10"), true},
		"a kernel with a dot": {rename("k", "my.kernel"), false},
		"a parameter":         {rename("p", "a-b"), false},
		"a register":          {rename("r", "r, r"), false},
		"a label":             {rename("L", "1st"), false},
		"an empty name":       {rename("g", ""), false},
		"a second integer":    {respell("3", "3x"), false},
		"a float":             {respell("0f3F800000", "0f3F8"), false},
		"a string":            {respell("a.cu", `a"b`), false},
	} {
		m := parse(t, text)
		for n := range ast.Preorder(m) {
			test.change(n)
		}
		if err := check.Module(m); (err == nil) != test.valid {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Each of these trees keeps the positions and the tokens of its source, but is not what the parser made.
func TestChangedStructureIsNoticed(t *testing.T) {
	const body = ".entry k() { .reg .b32 r; .reg .pred p; "
	const data = ".section .debug_info { .b32 .debug_str\n.b8 1, 2, 3 }"
	for text, change := range map[string]func(ast.Node){
		".global .b32 none;":                         on(func(d *ast.Declaration) { d.Variables = nil }),
		".shared .b32 sub;":                          on(func(d *ast.Declaration) { d.Space = ".shared::cta" }),
		".global .attribute(.unified(1, 2)) .b32 a;": on(func(a *ast.Attribute) { a.Args = a.Args[:1] }),
		data:                                  on(func(d *ast.Data) { d.Values = nil }),
		body + "frob r; }":                    on(func(in *ast.Instruction) { in.Mnemonic = "fr ob" }),
		body + "mov.b32 r, -1; }":             on(func(u *ast.Unary) { u.Op = "?" }),
		".entry k(.param .b32 _) { L: ret; }": on(func(fn *ast.Function) { fn.Body.Stmts[0].(*ast.Label).Name = fn.Params.All()[0].Variables[0].Name }),
	} {
		m := parse(t, header+text, parser.Lenient())
		for node := range ast.Preorder(m) {
			change(node)
		}
		if check.Module(m, check.Lenient()) == nil {
			t.Errorf("%s passes as %s", text, printer.String(m))
		}
	}
}

// A node from another text may have any position.
func TestPositionsOutsideTheSource(t *testing.T) {
	for _, span := range []ast.Span{{From: 0, To: 3}, {From: 9, To: 2}, {From: 5, To: 1 << 20}} {
		for mnemonic, valid := range map[isa.Mnemonic]bool{"ret": true, "frob": false} {
			m := parse(t, header+".entry k() { L: ret; }")
			for node := range ast.Preorder(m) {
				on(func(name *ast.Ident) { name.Span = span })(node)
				on(func(in *ast.Instruction) { in.Mnemonic, in.Span = mnemonic, span })(node)
			}
			if err := check.Module(m); (err == nil) != valid {
				t.Errorf("%s at %v: %v", mnemonic, span, err)
			}
		}
	}
}

// The checker prints and parses only the statements that differ from the source. So it must notice a change to any name,
// number or comment, wherever that stands, and report each statement that has it.
func TestEveryChangedTokenIsNoticed(t *testing.T) {
	const text = header + `.file 1 "a.cu"
.global .align 4 .u32 g[2] = {1+1, 2};
.global .b32 family<4>;
.global .u64 table[1] = {g};
.func f(.reg .b32 a) { ret; }
.entry k() {
.reg .pred p;
.reg .b32 r;
.reg .b64 a;
/* before */ ret;
ret /* within */ ;
ret; /* after */
/* before a block */ { ret; }
{ /* head */
ret; }
{ ret;
/* tail */ }
@p ret;
ld.u32 r, [a];
ld.u32 r, [g+4];
st.v2.u32 [g], {r, 7};
call f, (r);
setp.eq.u32 p|p, 5, -6;
shfl.sync.up.b32 r|p, 1, 1, 1, 1;
}
.section .debug_info {
.b64 g
}`
	// Each case changes one token, or all the uses of one name so that they still resolve.
	spoil := map[string]func(ast.Node) bool{}
	for node := range ast.Preorder(parse(t, text)) {
		switch node := node.(type) {
		case *ast.Ident:
			spoil["the name "+node.Name] = func(n ast.Node) bool {
				name, ok := n.(*ast.Ident)
				if ok = ok && name.Name == node.Name; ok {
					name.Name += " x"
				}
				return ok
			}
		case *ast.IntLit:
			spoil[fmt.Sprint("the number at ", node.From)] = func(n ast.Node) bool {
				literal, ok := n.(*ast.IntLit)
				if ok = ok && literal.Span == node.Span; ok {
					literal.Text += "?"
				}
				return ok
			}
		}
	}
	for name, change := range spoil {
		m := parse(t, text)
		var want, got []int
		for node := range ast.Preorder(m) {
			if change(node) {
				want = append(want, m.Source.Position(node.Pos()).Line)
			}
		}
		for _, d := range list(check.Module(m)) {
			got = append(got, m.Source.Position(d.Node.Pos()).Line)
		}
		slices.Sort(got)
		if !slices.Equal(slices.Compact(got), slices.Compact(want)) {
			t.Errorf("%s: errors on the lines %v, want %v", name, got, want)
		}
	}

	for i := range strings.Count(text, "/*") {
		m := parse(t, text)
		var comments []*ast.Comment
		for node := range ast.Preorder(m) {
			var lists [][]ast.Comment
			if stmt, ok := node.(ast.Stmt); ok && stmt.Base().Trivia != nil {
				trivia := stmt.Base().Trivia
				lists = append(lists, trivia.Before, trivia.Within().Comments, trivia.After)
			}
			if block, ok := node.(*ast.Block); ok {
				lists = append(lists, block.Head, block.Tail)
			}
			for _, list := range lists {
				for j := range list {
					comments = append(comments, &list[j])
				}
			}
		}
		comments[i].Text += " ? */"
		expect(t, comments[i].Text, check.Module(m), "does not parse back")
	}
}

// This test fails when package ast gains a kind of statement, or a place for a name, that the checker does not know.
func TestEveryKindOfNodeIsKnown(t *testing.T) {
	// These are checked by the statement that holds them.
	inner := []string{"Directive", "Data", "DataRows", "CodeBlock", "Metadata"}
	// These have names that are resolved late or not at all: debug data, targets and the parameters of prototypes.
	unresolved := []string{"Target", "Loc", "Section", "Data", "Dwarf", "SourceSection", "MetadataSection", "Directive", "Metadata", "CallPrototype"}
	for _, n := range cases.SampleNodes() {
		kind := cases.NodeName(n)
		stmt, isStmt := n.(ast.Stmt)
		if e, isExpr := n.(ast.Expr); isExpr && kind != "Field" {
			stmt = &ast.Instruction{Mnemonic: "frob", Operands: []ast.Expr{e}}
		} else if !isStmt {
			continue
		}
		m := parse(t, header+".entry k() {}")
		body := m.Stmts[3].(*ast.Function).Body
		body.Stmts = []ast.Stmt{stmt}
		for _, d := range list(check.Module(m)) {
			if d.Message == "this statement cannot stand here" && d.Node == n && !slices.Contains(inner, kind) {
				t.Errorf("the check does not know a %s", kind)
			}
		}
		met := map[*ast.Ident]bool{}
		for unit := range check.Resolve(m).Units() {
			for _, s := range unit.Statements {
				for _, ref := range s.Refs {
					met[ref.Name] = true
				}
			}
		}
		ast.Inspect(stmt, func(part ast.Node) bool {
			if name, ok := part.(*ast.Ident); ok && !met[name] && !slices.Contains(unresolved, kind) {
				t.Errorf("a name in a %s has no ref", kind)
			}
			_, isLabel := part.(*ast.Label)      // which stands in for any statement, where none may be
			_, isParams := part.(*ast.ParamList) // whose names may have no initialiser
			return !isLabel && !isParams || part == n
		})
	}
}
