package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
)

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
	for want, stmt := range map[string]ast.Stmt{
		"":                              kernel(&ast.Instruction{Mnemonic: "ret"}),
		"an instruction must be inside": &ast.Instruction{Mnemonic: "ret"},
		"a block must be inside":        &ast.Block{},
		"must come first":               &ast.Version{Number: 92},
		"belongs at the start":          kernel(&ast.AddressSize{Bits: 64}),
		"cannot be inside a function":   kernel(&ast.File{}),
		"cannot stand here":             &ast.Data{},
		"only for instructions":         global(isa.Bf16, 0),
		"must be `.v2` or `.v4`":        global(isa.B8, 3),
		"is not for kernels":            directive(ast.NoReturn),
		"does not parse back":           directive(ast.MaxNTID),
		"is not a directive":            directive(".fast"),
		"frob":                          kernel(&ast.Instruction{Mnemonic: "frob.u32"}),
	} {
		m := parse(t, header)
		m.Stmts = append(m.Stmts, stmt)
		expect(t, want, check.Module(m), want)
	}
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

// These fail when package ast gains a kind of statement, or a place for a name, that the check does not know.
func TestEveryKindOfNodeIsKnown(t *testing.T) {
	// The statement that holds one of these judges it.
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
