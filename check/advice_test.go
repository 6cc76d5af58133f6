package check_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func codesOf(errors diag.List) (codes []diag.Code) {
	for _, d := range errors {
		codes = append(codes, d.Code)
	}
	return codes
}

func TestAllErrorsInOneRun(t *testing.T) {
	text := inKernel("shl.u32 %r1, %r2, 4;\nadd.u64 %rd1, %rd1, %r1;\n.reg .b3 %q<4>;\nmov.u32 %q1, %nope;\nbra later;\nlater\nret;")
	want := []diag.Code{"wrong-modifier", "operand-type", "syntax", "undeclared", "syntax"}
	module, syntax := parser.ParseString("a.ptx", text)
	for way, errors := range map[string]diag.List{
		"text":   allErrors(text),
		"stream": list(check.Stream(parser.StreamString("a.ptx", text))),
		"tree":   list(check.Module(module, check.SyntaxErrors(syntax))),
	} {
		if got := codesOf(errors); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", way, got, want)
		}
	}
}

func TestUnknownDirectiveMayDeclareItsNames(t *testing.T) {
	errors := list(check.Text("a.ptx", inKernel(".novel .b32 fresh;\nmov.b32 %r1, fresh;\nmov.b32 %r1, stale;"), check.Lenient()))
	if len(errors) != 1 || !strings.Contains(errors[0].Message, "`stale`") {
		t.Errorf("got %v", errors)
	}
}

func TestLimitCountsSyntaxErrorsToo(t *testing.T) {
	text := inKernel(strings.Repeat("addd.s32 %r1, %r2, %r3;\nadd.s32 %r1, %r2, %rd3;\n", 5))
	for limit, want := range map[int]int{1: 1, 4: 4, 7: 7, 10: 10, 0: 10} {
		errors, notes := list(check.Text("a.ptx", text, check.MaxErrors(limit))), 0
		for _, d := range errors {
			notes += strings.Count(fmt.Sprint(d.Notes), "more errors")
		}
		if len(errors) != want || (notes == 1) != (want < 10) {
			t.Errorf("MaxErrors(%d): %d errors, and %d notes that say there are more", limit, len(errors), notes)
		}
	}
}

func TestLimitNotesErrorsOfOneKind(t *testing.T) {
	for _, statement := range []string{"addd.s32 %r1, %r2, %r3;\n", "add.s32 %r1, %r2, %rd3;\n"} {
		text := inKernel("ret ret;\n" + strings.Repeat(statement, 3))
		module, syntax := parser.ParseString("a.ptx", text, parser.MaxErrors(2))
		errors := list(check.Module(module, check.SyntaxErrors(syntax), check.MaxErrors(3)))
		if last := errors[len(errors)-1]; !strings.Contains(fmt.Sprint(last.Notes), "more errors") {
			t.Errorf("%s: got %v, and no note that there are more", statement, errors)
		}
	}
}

func TestFixesSuitTheTarget(t *testing.T) {
	const text = ".version 8.7\n.target %s\n.entry k() { fence.sc; }"
	for target, want := range map[string]bool{"sm_80": false, "sm_90": true} {
		if message := allErrors(fmt.Sprintf(text, target))[0].Message; strings.Contains(message, ".cluster") != want {
			t.Errorf("%s: %s", target, message)
		}
	}
}

func fixAll(text string) (fixed string, rounds int) {
	fixed, _ = diag.FixAll(text, func(text string) error {
		rounds++
		return check.Text("a.ptx", text, check.MaxErrors(0))
	})
	return fixed, rounds
}

func TestFixAll(t *testing.T) {
	const left = "\nld.globl.u32 %r1, [%rd1];\nmul.s32 %r1, %r2, %r3;\nnand.b32 %r1, %r2, %r3;"
	got, _ := fixAll(inKernel("ADD.s32 r1, r1, r2\nadd.s32 r1, r2, 1" + left))
	if got != inKernel("add.s32 %r1, %r1, %r2;\nadd.s32 %r1, %r2, 1;"+left) {
		t.Errorf("got\n%s", got)
	}
}

// A text that does not start with its .version may not be PTX, so no fix in it is certain.
func TestFixAllNeedsTheVersionFirst(t *testing.T) {
	const rest = ".version 8.7\n.target sm_90\n.entry k() { RET; }\n"
	for text, fixable := range map[string]bool{
		rest: true, rest + ".version 8.7\n": true, ".global .b32 a;\n" + rest: false, "? ?;\n" + rest: false,
	} {
		if got, _ := fixAll(text); (got != text) != fixable {
			t.Errorf("%s\nbecame\n%s", text, got)
		}
	}
}

func TestFixAllKeepsTheMeaning(t *testing.T) {
	text := readText(t, "testdata/fix-changes-meaning.ptx")
	if got, _ := fixAll(text); got != text {
		t.Errorf("got\n%s", got)
	}
}

// Only one candidate fix makes each of these valid, but the author may have meant something else.
func TestFixAllLeavesAmbiguousMistakes(t *testing.T) {
	for _, text := range []string{
		inKernel(".reg .u32 m;\nmov.u32 M, 8;\nsetp.lt.u32 %p1, m, M;"),
		inKernel(".shared .u32 %m;\nmov.u32 %r1, m;"),
		inKernel("atom.device.add.u32 %r1, [%rd1], 1;"),
		inKernel("atom.gl.add.u32 %r1, [%rd1], 1;"),
		inKernel("select.b32 %r1, %r2, %r3, %p1;"),
		inKernel("addrspacecast.global.u64 %rd1, %rd2;"),
		inKernel("div.fast.f32 %f1, %f2, %f3;"),
		inKernel("mov.u32 %r1, 0 ; bra done\nmov.u32 %r2, 0;"),
		inKernel("t: .branchtargets exit, done;\nbrx.idx %r1, t;\nexit\nmov.u32 %r1, 1;"),
		inKernel("t: .branchtargets Abort, done;\nbrx.idx %r1, t;\nAbort"),
		beforeKernel + ".func h() { ret; }\n.entry k() {\ncall h;\nh\nret;\n}\n",
		beforeKernel + ".global .u64 t[] = {g 4};\n",
		beforeKernel + ".entry k() .maxntid 1 28 { ret; }\n",
		beforeKernel + ".global .u32 cut = 12",
	} {
		if got, _ := fixAll(text); got != text || allErrors(text) == nil {
			t.Errorf("%s\nbecame\n%s", text, got)
		}
	}
}

// The search for similar names has a budget, which a large function soon uses up. Certain fixes must not depend on it.
func TestFixAllFixesEveryName(t *testing.T) {
	var wrong, right strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&wrong, ".reg .b32 %%a%[1]d;\nb%[1]d: mov.u32 a%[1]d, 0;\nbra B%[1]d;\n", i)
		fmt.Fprintf(&right, ".reg .b32 %%a%[1]d;\nb%[1]d: mov.u32 %%a%[1]d, 0;\nbra b%[1]d;\n", i)
	}
	wrong.WriteString("mov.u32 %R1, 0;")
	right.WriteString("mov.u32 %r1, 0;")
	if got, rounds := fixAll(inKernel(wrong.String())); got != inKernel(right.String()) || rounds > 3 {
		t.Errorf("after %d rounds %d errors are left", rounds, len(allErrors(got)))
	}
}

// After one random keystroke, a certain fix may only put in punctuation or change letter case. Other certain fixes
// exist, such as replacing a synonym, but with this seed no keystroke calls for one.
func TestCertainFixesChangeNoWord(t *testing.T) {
	lines := []string{
		"@!%p1 ld.global.v2.u32 {%r1, %r2}, [%rd1+-16];", "setp.ge.f32 %p1, %f1, -1.5;", "mad.lo.s32 %r1, %r2, -12, %r3;",
		".local .align 8 .b8 depot[128];\nmov.u64 %rd1, depot;", "again: add.u32 %r1, %r2, 3;\nselp.u32 %r1, %r2, 4, %p1;", "call f, (%r1);",
	}
	words := func(text string) string {
		return strings.ToLower(regexp.MustCompile(`[\s;,%.:@<>(){}\[\]]`).ReplaceAllString(text, ""))
	}
	random, applied := rand.New(rand.NewPCG(5, 6)), 0
	for range 500 {
		line := lines[random.IntN(len(lines))]
		at, key := random.IntN(len(line)), []string{"", "", "", "n", "S", "2", ",", "-", " ", "."}[random.IntN(10)]
		typed := inKernel(line[:at] + key + line[at+random.IntN(2):])
		if got, _ := fixAll(typed); words(got) != words(typed) {
			t.Errorf("%s\nbecame\n%s", typed, got)
		} else if got != typed {
			applied++
		}
	}
	if applied < 10 {
		t.Errorf("only %d texts were fixed", applied)
	}
}

func TestInsertedInstructionNamesItsFunction(t *testing.T) {
	module := parse(t, inKernel(""))
	in, _ := parser.ParseInstruction("add.s32 %r1, %r2, %nope;")
	kernel := module.Stmts[len(module.Stmts)-1].(*ast.Function)
	kernel.Body.Stmts = append(kernel.Body.Stmts, in)
	d := list(check.Module(module))[0]
	if d.Error() != "a.ptx: in k: error: in `add.s32 %r1, %r2, %nope;`: `%nope` is not declared" ||
		d.Node != in.Operands[2] || d.Function != kernel || d.Fixes != nil {
		t.Errorf("got %v at %v, with the fixes %v", d, d.Node, d.Fixes)
	}
}

func TestFunctionFromAnotherModuleHasNoPositions(t *testing.T) {
	const text = ".version 8.7\n.target sm_90\n%s.entry %s()\n{\n.reg .%s a;\nadd.%s a, a, a;\n}\n"
	for name, other := range map[string]string{
		"another instruction":  fmt.Sprintf(text, "", "two", "b32", "s64"),
		"the same instruction": fmt.Sprintf(text, "", "two", "b64", "s32"),
		"another layout":       fmt.Sprintf(text, "// a comment\n", "two", "b32", "s64"),
	} {
		for _, index := range []int{2, 3} { // before and after the module's own kernel
			module := parse(t, fmt.Sprintf(text, "", "one", "b32", "s32")+strings.Repeat("\n", 20))
			module.Stmts = slices.Insert(module.Stmts, index, parse(t, other).Stmts[2])
			errors := list(check.Module(module))
			for _, d := range errors {
				placed := slices.ContainsFunc(d.Notes, func(note diag.Note) bool { return note.Span.From != 0 })
				if d.Place() != "in two" || placed || d.Fixes != nil {
					t.Errorf("%s: got %v, with the notes %v and the fixes %v", name, d, d.Notes, d.Fixes)
				}
			}
			if errors == nil {
				t.Errorf("%s: no error", name)
			}
		}
	}
}

func TestEqualTreesGetEqualDiagnostics(t *testing.T) {
	text := readText(t, "testdata/messages.ptx")
	describe := func(module *ast.Module) (all []string) {
		for _, d := range list(check.Module(module, check.MaxErrors(0))) {
			all = append(all, fmt.Sprint(d, d.Notes, d.Fixes))
		}
		return all
	}
	module, _ := parser.ParseString("a.ptx", text)
	want := describe(module)
	module.Source = ast.NewSource("a.ptx", strings.Clone(text))
	if got := describe(module); !slices.Equal(got, want) || !strings.HasPrefix(want[0], "a.ptx:") {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestRenamedNodesKeepTheirLines(t *testing.T) {
	module := parse(t, inKernel("@%p1 add.s32 %r1, %r2, %rd3;"))
	for node := range ast.Preorder(module) {
		if name, ok := node.(*ast.Ident); ok && name.Name != "sm_90a" {
			name.Name = "new" + strings.TrimPrefix(name.Name, "%")
		}
	}
	if errors := list(check.Module(module)); len(errors) != 1 || errors[0].Place() != "a.ptx:9:24" {
		t.Errorf("got %v", errors)
	}
}

func TestChangedInstructionKeepsItsLine(t *testing.T) {
	module := parse(t, inKernel("add.s32 %r1, %r2, %r3;"))
	for in := range module.Instructions() {
		if in.Mnemonic == "add.s32" {
			in.Mnemonic = "add.s64"
		}
	}
	if d := list(check.Module(module))[0]; d.Position().Line != 9 || d.Fixes != nil {
		t.Errorf("got %v, with the fixes %v", d, d.Fixes)
	}
}

func TestSourceLine(t *testing.T) {
	text := inKernel(".loc 1 20 5\n.loc 2 7 1, function_name name, inlined_at 1 20 5\naddd.s32 %r1, %r2, %r3;\nbra nowhere;") +
		".file 1 \"k.cu\"\n.file 2 \"caf\\303\\251.h\"\n.section .debug_str { name: .b8 0 }\n"
	errors := allErrors(text)
	for _, d := range errors {
		if want := "it was compiled from café.h:7:1, inlined at k.cu:20:5"; len(d.Notes) != 1 || d.Notes[0].Message != want {
			t.Errorf("%v has the notes %v", d, d.Notes)
		}
	}
	if len(errors) != 2 {
		t.Error(errors)
	}
}

// Each typo doubles or swaps a letter of a mnemonic in real code, or drops a "%", a "," or a ";".
func TestFirstFixUndoesATypo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	instruction := regexp.MustCompile(`(?m)^\t([a-z]{3,})[\w.:]*\s[^\n;/]*(%)[^\n;/]*(, )[^\n;/]*(;)$`)
	tried := 0
	for _, path := range cases.Corpus(t) {
		text := readText(t, path)
		places := instruction.FindAllStringSubmatchIndex(text[:min(len(text), 20_000)], -1)
		if len(text) > 20_000 || places == nil || allErrors(text) != nil {
			continue
		}
		for range 10 {
			at := places[random.IntN(len(places))]
			i := at[2] + random.IntN(at[3]-at[2]-1)
			mistyped := [...]string{
				text[:i+1] + text[i:], text[:i] + text[i+1:i+2] + text[i:i+1] + text[i+2:],
				text[:at[4]] + text[at[4]+1:], text[:at[6]] + " " + text[at[6]+1:], text[:at[8]] + text[at[8]+1:],
			}[random.IntN(5)]
			errors := allErrors(mistyped)
			if errors == nil {
				continue
			}
			tried++
			if d := errors[0]; len(errors) > 1 || d.Fixes == nil || !slices.Equal(strings.Fields(d.Fixes[0].Apply(d.Source)), strings.Fields(text)) {
				t.Errorf("%s: %v, with the fixes %v", path, errors, d.Fixes)
			}
		}
	}
	if tried < 50 {
		t.Errorf("only %d typos were tried", tried)
	}
}

// Repeated work also allocates, so the bytes allocated stand in for time, which a test cannot measure reliably.
func TestAdviceIsLinear(t *testing.T) {
	allocated := func(text string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		allErrors(text)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for name, build := range map[string]func(n int) string{
		"errors": func(n int) string {
			return inKernel(strings.Repeat("addd.s32 r1, r2, 1;\nadd.f32 %f1, r2, 1;\n.reg .b3 a;\n", n))
		},
		"operands": func(n int) string { return inKernel("add.s32 " + strings.Repeat("%r1, ", 20*n) + "%r1;") },
	} {
		if small, large := allocated(build(40)), allocated(build(320)); large > 12*small {
			t.Errorf("%s: 8 times the input allocates %.0f times as much", name, large/small)
		}
	}
}

// Only the start of a long statement that did not parse is read again, which is enough to find a table's name.
func TestLongBadStatementCostsLittle(t *testing.T) {
	allocated := func(values int) uint64 {
		text := beforeKernel + ".global .b8 table[] = ? " + strings.Repeat("1,", values) + "1\n.entry k() { .reg .b64 a; mov.u64 a, table; }"
		module, syntax := parser.ParseString("a.ptx", text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		errors := list(check.Module(module, check.SyntaxErrors(syntax)))
		runtime.ReadMemStats(&after)
		if len(errors) != 1 || errors[0].Code != "syntax" {
			t.Errorf("got %v", errors)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(40_000), allocated(400_000); large > 2*small {
		t.Errorf("check allocates %d bytes, and %d for a tenth of the text", large, small)
	}
}

// FuzzAdvice checks that every error has a code, a message and a position, and that every fix can be applied.
func FuzzAdvice(f *testing.F) {
	for line := range strings.Lines(readText(f, "testdata/mistakes.golden")) {
		if text, ok := strings.CutPrefix(line, "> "); ok && len(line)%8 == 0 {
			f.Add(strings.ReplaceAll(text, `\n`, "\n"), true)
		} else if text, ok := strings.CutPrefix(line, "module> "); ok {
			f.Add(text, false)
		}
	}
	f.Fuzz(func(t *testing.T, text string, inBody bool) {
		src := beforeKernel + text
		if inBody {
			src = inKernel(text)
		}
		for _, d := range allErrors(src) {
			if d.Code == "" || d.Message == "" || d.Position().Line == 0 {
				t.Errorf("%v lacks a code, a message or a place", d)
			}
			for _, fix := range d.Fixes {
				done := ast.Pos(1)
				for _, edit := range fix.Edits {
					if edit.Span.From < done || edit.Span.To < edit.Span.From || edit.Span.To.Offset() > len(d.Source.Text) {
						t.Fatalf("%v: the edits %v are out of order", d, fix.Edits)
					}
					done = edit.Span.To
				}
				if fix.Apply(d.Source) == src {
					t.Errorf("%v: %q changes nothing", d, fix.Title)
				}
			}
		}
	})
}

func ExampleText() {
	const src = ".version 8.7\n.target sm_90\n.entry k() {\n.reg .b32 %r<3>;\nmul.s32 %r0, %r1, %r2;\nmov.u32 %r0, laneid;\n}"
	for _, d := range check.Text("k.ptx", src).(diag.List) {
		fmt.Println(d)
		for _, fix := range d.Fixes {
			fmt.Println("   ", fix.Title, fix.Certain)
		}
	}
	// Output:
	// k.ptx:5:1: error: `mul` needs a mode: `.lo` or `.hi`
	//     add `.lo` false
	//     add `.hi` false
	// k.ptx:6:14: error: `laneid` is not declared; did you mean `%laneid`?
	//     write `%laneid` true
}
