package lint_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

func read(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// warnings lints a module as a stream, and as a whole program.
func warnings(tb testing.TB, name, text string, options ...lint.Option) diag.List {
	tb.Helper()
	var linker lint.Linker
	stream := parser.StreamString(name, text)
	list, err := lint.Stream(stream, append(options, lint.Link(&linker))...)
	if err != nil || stream.Err() != nil {
		tb.Fatal(err, stream.Err())
	}
	return append(list, linker.Warnings()...)
}

// A line that should be warned of ends in "// want CODE", and may add a pattern for the message and its notes.
var want = regexp.MustCompile(`// want (\w+) ?(.*)`)

func matchWants(t *testing.T, name, text string) {
	t.Helper()
	got := map[int][]*diag.Diagnostic{}
	for _, d := range warnings(t, name, text) {
		got[d.Position().Line] = append(got[d.Position().Line], d)
	}
	for i, line := range strings.Split(text, "\n") {
		wanted, found := want.FindStringSubmatch(line), got[i+1]
		if wanted == nil && found == nil {
			continue
		}
		if wanted == nil || len(found) != 1 || string(found[0].Code) != wanted[1] {
			t.Errorf("%s:%d: %s\ngot %q", name, i+1, strings.TrimSpace(line), found)
			continue
		}
		all := found[0].Message
		for _, note := range found[0].Notes {
			all += " | " + note.Message
		}
		if !regexp.MustCompile(wanted[2]).MatchString(all) {
			t.Errorf("%s:%d: %q does not match %q", name, i+1, all, wanted[2])
		}
	}
}

func TestWants(t *testing.T) {
	paths, _ := filepath.Glob("testdata/want/*.ptx")
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	for _, path := range paths {
		matchWants(t, path, read(t, path))
	}
}

var compiled = []string{"testdata/simple.ptx", "testdata/kernels.ptx"}

func TestCompiledKernels(t *testing.T) {
	for _, path := range compiled {
		text := read(t, path)
		codes := map[string][]diag.Code{}
		for _, d := range warnings(t, path, text) {
			codes[d.FunctionName()] = append(codes[d.FunctionName()], d.Code)
		}
		for _, match := range regexp.MustCompile(`\.(?:entry|func) .*?(\w+)\(`).FindAllStringSubmatch(text, -1) {
			var wanted []diag.Code
			if parts := strings.Split(match[1], "_"); parts[0] == "bug" {
				wanted = []diag.Code{diag.Code(parts[1])}
			}
			if got := slices.Compact(codes[match[1]]); !slices.Equal(got, wanted) {
				t.Errorf("%s: got %v, want %v", match[1], got, wanted)
			}
		}
	}
}

// around is the kernel that the examples of the manual are parts of.
const around = `.version 8.7
.target sm_100a
.address_size 64
.entry k(.param .u64 pointer) {
	.shared .align 128 .b32 tile[256];
	.shared .b64 mbar;
	.reg .b32 t, own, a, x, y;
	.reg .b64 g, d;
	.reg .f32 sum;
	.reg .pred p;
	ld.param.u64 g, [pointer];
	mov.u32 t, %tid.x;
	mov.u32 own, tile;
	mad.lo.u32 own, t, 4, own;
`

func TestManual(t *testing.T) {
	manual := read(t, "../../docs/lint.md")
	for _, rule := range lint.Rules() {
		_, section, _ := strings.Cut(manual, "\n## `"+string(rule.Code)+"`\n")
		section, _, _ = strings.Cut(section, "\n## ")
		examples := regexp.MustCompile("(?s)```ptx\n(.*?)```").FindAllStringSubmatch(section, -1)
		if len(examples) != 2 || !strings.Contains(examples[0][1], "// want "+string(rule.Code)) || want.MatchString(examples[1][1]) {
			t.Errorf("the manual needs a wrong and a right example of %s", rule.Code)
			continue
		}
		for _, example := range examples {
			matchWants(t, string(rule.Code), around+example[1]+"}")
		}
		if got := warnings(t, "disabled", around+examples[0][1]+"}", lint.Disable(rule.Code)); len(got) > 0 {
			t.Errorf("%s is disabled, but: %v", rule.Code, got)
		}
	}
}

func TestTreeStreamAndFunctionAgree(t *testing.T) {
	path := compiled[0]
	m, err := parser.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	ofTree, err := lint.Module(m)
	if err != nil {
		t.Fatal(err)
	}
	var ofFunctions diag.List
	program := analysis.New(m)
	for fn := range program.Functions() {
		graph, err := program.CFG(fn)
		if err != nil {
			t.Fatal(err)
		}
		ofFunctions = append(ofFunctions, lint.Function(graph, m.Source)...)
	}
	same := func(a, b *diag.Diagnostic) bool {
		return a.Error() == b.Error() && slices.Equal(a.Notes, b.Notes) && ast.Equal(a.Node, b.Node)
	}
	if !slices.EqualFunc(ofTree, warnings(t, path, read(t, path)), same) || !slices.EqualFunc(ofTree, ofFunctions, same) {
		t.Error("the warnings differ")
	}
}

func TestErrorsComeFirst(t *testing.T) {
	const bug = "mov.u32 x, 18; bar.sync x;"
	list, err := lint.Stream(parser.StreamString("k.ptx", around+bug+"bra nowhere; add.u32 x, missing, 1; }"))
	if list != nil || err == nil {
		t.Errorf("got %v and %v, want only errors", list, err)
	}
	if list := warnings(t, "k.ptx", "\uFEFF"+around+bug+"}"); len(list) != 1 {
		t.Errorf("with a byte order mark: %v", list)
	}
}

func TestLinker(t *testing.T) {
	const header = ".version 8.0\n.target sm_80\n.address_size 64\n"
	var linker lint.Linker
	for _, text := range []string{
		".extern .func a(); .extern .func hidden(); .extern .func weak(); .entry k() { call a; call hidden; call weak; }",
		".visible .func a() { ret; } .func hidden() { ret; } .weak .func weak() { ret; }",
	} {
		if _, err := lint.Stream(parser.StreamString("m.ptx", header+text), lint.Link(&linker)); err != nil {
			t.Fatal(err)
		}
	}
	if got := linker.Warnings(); len(got) != 1 || !strings.Contains(got[0].Message, "`hidden`") {
		t.Errorf("got %v", got)
	}
}

// The rules run on each function before it is known whether the module is valid, so they must bear any tree.
func TestDamagedKernels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := read(t, compiled[1])
	header, kernels, _ := strings.Cut(text, ".visible .entry")
	for kernel := range strings.SplitSeq(kernels, ".visible .entry") {
		for range 3 {
			lintDamaged(header+".entry", kernel, random)
		}
	}
}

var token = regexp.MustCompile(`[%$\w]+|\.\w+`)

// lintDamaged replaces some words of a kernel with others of it, or drops them.
func lintDamaged(header, kernel string, random *rand.Rand) {
	words := token.FindAllString(kernel, -1)
	damaged := token.ReplaceAllStringFunc(kernel, func(word string) string {
		for range 20 {
			if other := words[random.IntN(len(words))]; random.IntN(60) == 0 && other[0] == word[0] {
				return other
			}
		}
		if random.IntN(300) == 0 {
			return []string{"", "_", "0", "{%r1}", "-1"}[random.IntN(5)]
		}
		return word
	})
	lint.Stream(parser.StreamString("damaged.ptx", header+damaged, parser.Lenient()), lint.Link(new(lint.Linker)))
}

func FuzzStream(f *testing.F) {
	paths, _ := filepath.Glob("testdata/want/*.ptx")
	for _, path := range paths {
		f.Add(read(f, path))
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := lint.Stream(parser.StreamString("fuzz.ptx", text, parser.Lenient()), lint.Link(new(lint.Linker)))
		if err != nil && list != nil {
			t.Error("warnings came with errors")
		}
	})
}

func BenchmarkStream(b *testing.B) {
	path := cmp.Or(os.Getenv("PTX"), compiled[1])
	text := read(b, path)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		warnings(b, path, text)
	}
}
