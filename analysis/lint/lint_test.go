package lint_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

func same(a, b *diag.Diagnostic) bool {
	return a.Error() == b.Error() && slices.Equal(a.Notes, b.Notes)
}

func TestCoresChangeNothing(t *testing.T) {
	text := linttest.Read(t, compiled[0])
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := linttest.Warnings(t, "k.ptx", text)
	runtime.GOMAXPROCS(8)
	if !slices.EqualFunc(alone, linttest.Warnings(t, "k.ptx", text), same) {
		t.Error("the warnings differ")
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	units := 0
	stream := watched{parser.StreamString("k.ptx", linttest.Read(t, compiled[1])), func() {
		if units++; units == 20 {
			cancel()
		}
	}}
	list, err := lint.Stream(stream, lint.Context(ctx), lint.OnRun(func(lint.Run) { t.Error("a run is reported") }))
	if list != nil || !errors.Is(err, context.Canceled) || units > 21 {
		t.Errorf("got %v and %v after %d statements", list, err, units)
	}
}

// watched is a stream that tells of each statement.
type watched struct {
	ast.Stream
	onStatement func()
}

func (w watched) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		w.Stream.Statements()(func(stmt ast.Stmt) bool {
			w.onStatement()
			return yield(stmt)
		})
	}
}

func TestChecked(t *testing.T) {
	const bug = "mov.u32 x, 18; bar.sync x; }"
	for rest, want := range map[string]int{"": 1, ".entry broken() { bar.sync 99; mov.u32 x, 1; }": 1, ".global .u32 v; .global .u32 v;": 0,
		".global .u32 v; .global .u32 v; .entry after() { ret; }": 0, ".entry before() { ret; } .global .u32 v; .global .u32 v;": 0} {
		text := linttest.Around + bug + rest
		found, _ := errors.AsType[diag.List](check.Text("k.ptx", text))
		if list, err := lint.Stream(parser.StreamString("k.ptx", text), lint.Checked(found)); len(list) != want || err != nil {
			t.Errorf("with %q: got %v and %v", rest, list, err)
		}
	}
}

func TestKernels(t *testing.T) {
	var run []string
	list := linttest.Warnings(t, "calls.ptx", linttest.Read(t, "internal/machine/testdata/calls.ptx"), lint.Kernels("halfAWarp", "unknown"),
		lint.OnRun(func(r lint.Run) { run = append(run, r.Kernel.Name.Name+" "+r.Launch+" "+r.CutShort) }))
	want := []string{"halfAWarp --block 32 its threads diverge", "unknown --block 64 it calls the unknown function `elsewhere` at line 57"}
	if len(list) != 1 || list[0].FunctionName() != "meet" || !slices.Equal(run, want) {
		t.Errorf("got %v and %q", list, run)
	}
}

func TestLaunchErrors(t *testing.T) {
	for flags, want := range map[string]string{
		"--block 0": "from 1 to 1024", "--block 32,32,2": "from 1 to 1024", "--block 1,1,1,1": "one to three", "--block": "one to three",
		"--block 1,1,65": "at most 64", "--grid 1,70000": "to 65535", "--grid 3000000000": "to 2147483647", "--shared 999999": "to 262144",
		"--grid=0": "from 1 to", "--shared -1": "from 0 to", "--shared much": "number of bytes",
		"--arg 1": "index of a parameter", "--arg x=1": "index of a parameter", "--arg -1=1": "count from 0", "256": "none of",
	} {
		if _, err := lint.ParseLaunch(flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", flags, err)
		}
	}
	if _, err := lint.Module(nil, lint.Block(0, 1, 1)); err == nil {
		t.Error("an empty block is taken")
	}
}

func TestBlockMustFitDirectives(t *testing.T) {
	for directive, want := range map[string]string{
		".reqntid 32, 2": "its .reqntid asks for the block 32,2", ".reqntid 64": "",
		".maxntid 32": "its .maxntid allows at most 32 threads", ".maxntid 32, 2": "",
	} {
		linttest.Warnings(t, "k.ptx", ".version 8.0 .target sm_80 .entry k() "+directive+" { ret; }", lint.Block(64, 1, 1), lint.OnRun(func(r lint.Run) {
			if r.CutShort != want || (r.Launch == "") != (want != "") {
				t.Errorf("%s: got %+v", directive, r)
			}
		}))
	}
}

func TestArgumentsMustFitParameters(t *testing.T) {
	for _, test := range []struct {
		parameter, value string
		fits             bool
	}{
		{".u32 p", "4294967295", true}, {".u32 p", "4294967296", false}, {".s16 p", "-32768", true}, {".s16 p", "-32769", false},
		{".u64 p", "5", true}, {".b8 p[16]", "1000", true}, {".f32 p", "99999999999", true},
		{".u32 p", "1.5", false}, {".f32 p", "0.1234567", true}, {".b32 p", "2.0", true}, {".b64 p", "1e-09", true}, {".b8 p[4]", "1.5", true},
		{".b128 p", "1", true}, {".texref p", "1", false}, {".surfref p", "1.5", false},
	} {
		launch, err := lint.ParseLaunch("--block 1 --arg 0=" + test.value)
		if err != nil {
			t.Fatal(err)
		}
		linttest.Warnings(t, "k.ptx", ".version 8.3 .target sm_80 .entry k(.param "+test.parameter+") { ret; }", launch, lint.OnRun(func(r lint.Run) {
			if test.fits && r.Launch != "--block 1 --arg 0="+test.value || !test.fits && !strings.HasSuffix(r.CutShort, "cannot hold "+test.value) {
				t.Errorf("%+v: got %+v", test, r)
			}
		}))
	}
}

func TestOnlyTheChosenKernelsNeedSymbols(t *testing.T) {
	const text = ".version 8.0 .target sm_80 .extern .func missing(); .entry a() { call missing; } .entry b() { ret; }"
	if list := linttest.Warnings(t, "k.ptx", text, lint.Kernels("b")); list != nil {
		t.Errorf("got %v", list)
	}
}

func TestWarningsOfTheCheckDoNotStopLint(t *testing.T) {
	stream := parser.StreamString("k.ptx", linttest.KernelAround("mov.u32 x, 18; bar.sync x;"))
	if list, err := lint.Stream(stream, lint.Checked(diag.List{{Severity: diag.Warning}})); len(list) != 1 || err != nil {
		t.Errorf("got %v and %v", list, err)
	}
}

func TestLongOrOddNamesAreGivenByNumber(t *testing.T) {
	for name, want := range map[string]string{"plain": "plain", "a$b": "'#1'", strings.Repeat("long", 20): "'#1'"} {
		list := linttest.Warnings(t, "k.ptx", strings.Replace(linttest.KernelAround("st.shared.u32 [tile], t;"), " k(", " "+name+"(", 1))
		if len(list) != 1 || !strings.Contains(fmt.Sprint(list[0].Notes), "--kernel "+want+" ") {
			t.Errorf("%s: got %v", name, list)
		}
	}
}

func TestOpenCLMayPassSharedMemory(t *testing.T) {
	const text = ".version 8.0 .target sm_80, texmode_independent .entry k(.param .u64 .ptr .shared .align 4 scratch) { ret; }"
	if list := linttest.Warnings(t, "k.ptx", text); list != nil {
		t.Errorf("got %v", list)
	}
}

func TestUnparsedCodeSilencesTheStaticRules(t *testing.T) {
	for code, want := range map[string]int{"{ new.op x, [[y]]; }": 0, ".newpragma 1;": 1} {
		stream := parser.StreamString("k.ptx", linttest.KernelAround(code+"\nst.global.u32 [g], x;"), parser.Lenient())
		if list, err := lint.Stream(stream, lint.Check(check.Lenient())); len(list) != want || err != nil {
			t.Errorf("%s: got %v and %v", code, list, err)
		}
	}
}

func TestUnknownInstructionEndsTheRun(t *testing.T) {
	stream := parser.StreamString("k.ptx", linttest.Around+"st.shared.u32 [own], t; new.barrier y; ld.shared.u32 x, [tile]; st.global.u32 [g], y; }", parser.Lenient())
	stop := ""
	list, err := lint.Stream(stream, lint.Check(check.Lenient()), lint.OnRun(func(r lint.Run) { stop = r.CutShort }))
	if list != nil || err != nil || !strings.Contains(stop, "cannot run") {
		t.Errorf("got %v, %v and %q", list, err, stop)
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
	if slices.ContainsFunc(ofTree, func(d *diag.Diagnostic) bool { return d.Node == nil || d.Node.Pos() > d.Span.From }) {
		t.Error("a warning of a tree lacks its node")
	}
	if !slices.EqualFunc(ofTree, linttest.Warnings(t, path, linttest.Read(t, path)), same) || !slices.EqualFunc(ofTree, ofFunctions, same) {
		t.Error("the warnings differ")
	}
}

func TestErrorsComeFirst(t *testing.T) {
	const bug = "mov.u32 x, 18; bar.sync x;"
	list, err := lint.Stream(parser.StreamString("k.ptx", linttest.Around+bug+"bra nowhere; add.u32 x, missing, 1; }"))
	if list != nil || err == nil {
		t.Errorf("got %v and %v, want only errors", list, err)
	}
	if list := linttest.Warnings(t, "k.ptx", "\uFEFF"+linttest.Around+bug+"}"); len(list) != 1 {
		t.Errorf("with a byte order mark: %v", list)
	}
}

func TestLinker(t *testing.T) {
	const header = ".version 8.0\n.target sm_80\n.address_size 64\n"
	var linker lint.Linker
	for _, text := range []string{
		".extern .func a(); .extern .func hidden(); .extern .func weak(); .extern .entry child(); .extern .global .u32 v;" +
			".entry k() { .reg .b64 d; call a; call hidden; call weak; mov.u64 d, child; mov.u64 d, v; }",
		".visible .func a() { ret; } .func hidden() { ret; } .weak .func weak() { ret; } .entry child() { ret; } .visible .global .u32 v;",
		".extern .func hidden(); .extern .global .u32 hiddenToo; .extern .func a(); .entry late() { call a; }",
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
	text := linttest.Read(t, compiled[1])
	header, kernels, _ := strings.Cut(text, ".visible .entry")
	for kernel := range strings.SplitSeq(kernels, ".visible .entry") {
		for range 3 {
			lintDamaged(header+".entry", kernel, random)
		}
	}
	for _, path := range linttest.Glob(t, "internal/*/testdata/*.txt") {
		for _, text := range strings.Split(linttest.Read(t, path), "== ")[1:] {
			_, body, _ := strings.Cut(text, "\n")
			header, kernel, _ := strings.Cut(linttest.KernelAround(body), ".entry")
			for range 3 {
				lintDamaged(header+".entry", kernel, random)
			}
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
		f.Add(linttest.Read(f, path))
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
	text := linttest.Read(b, path)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		linttest.Warnings(b, path, text)
	}
}

func TestABarrierWhereThreadsAreStuckIsReached(t *testing.T) {
	const body = "@first bar.sync 0; // want divergent thread 1 skips this barrier\nbar.sync 0;"
	linttest.Match(t, "k.ptx", linttest.KernelAround(body), lint.Block(32, 1, 1), lint.OnRun(func(r lint.Run) {
		if r.CutShort != "its threads diverge" || r.Unreached != nil {
			t.Errorf("got %+v", r)
		}
	}))
}
