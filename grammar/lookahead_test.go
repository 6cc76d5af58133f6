package grammar

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// noSplits is a guess that leaves all of the text to the main scanner.
func noSplits(text string, _ int) int { return len(text) }

// splitsOf returns a guess that is often right and often wrong. It picks among the true starts of statements,
// the starts of lines, and any other byte.
func splitsOf(module *ast.Module, seed uint64) func(string, int) int {
	return func(text string, from int) int {
		random := rand.New(rand.NewPCG(seed, uint64(from)))
		at := min(from+1+random.IntN(60), len(text))
		switch random.IntN(6) {
		case 0:
			return at
		case 1:
			return min(skipTo(text, at, '\n')+1, len(text))
		}
		for _, stmt := range module.Stmts {
			if stmt.Pos().Offset() >= at {
				return stmt.Pos().Offset()
			}
		}
		return len(text)
	}
}

func messagesOf(list diag.List) (lines []string) {
	for _, d := range list {
		lines = append(lines, fmt.Sprint(d, d.Span, d.Notes, d.Fixes, reflect.TypeOf(d.Node), d.Function != nil))
	}
	return lines
}

// compareSplits parses a text with forced splits, as a tree, as a stream and for its diagnostics alone.
// Each must give what one goroutine gives.
func compareSplits(t *testing.T, text string, config Config, seed uint64) {
	t.Helper()
	source := ast.NewSource("in.ptx", text)
	config.guess = noSplits
	want, diagnostics := Parse(source, config)
	wantMessages := messagesOf(diagnostics)
	config.guess = splitsOf(want, seed)

	got, diagnostics := Parse(source, config)
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(messagesOf(diagnostics), wantMessages) {
		t.Fatalf("with seed %d, the tree or its messages %q differ from %q for\n%.3000s", seed, messagesOf(diagnostics), wantMessages, text)
	}

	skimmer := NewScanner(source, config)
	skimmer.Skim()
	if messages := messagesOf(skimmer.Diagnostics()); !reflect.DeepEqual(messages, wantMessages) {
		t.Fatalf("with seed %d, a skim gives %q and not %q for\n%.3000s", seed, messages, wantMessages, text)
	}

	stream, random := NewScanner(source, config), rand.New(rand.NewPCG(seed, 0))
	kept, count := map[int]ast.Stmt{}, 0
	for !stream.finished {
		for stmt := range stream.Statements() {
			if count == len(want.Stmts) || !reflect.DeepEqual(stmt, want.Stmts[count]) {
				t.Fatalf("with seed %d, statement %d of a stream differs for\n%.3000s", seed, count, text)
			}
			if random.IntN(4) == 0 {
				kept[count] = stmt
			} else {
				stream.Release()
			}
			count++
			if random.IntN(20) == 0 {
				break
			}
		}
	}
	for i, stmt := range kept {
		if !reflect.DeepEqual(stmt, want.Stmts[i]) {
			t.Fatalf("with seed %d, statement %d changed after it was kept, for\n%.3000s", seed, i, text)
		}
	}
	if count != len(want.Stmts) || !reflect.DeepEqual(stream.Tail(), want.Tail) || !reflect.DeepEqual(messagesOf(stream.Diagnostics()), wantMessages) {
		t.Fatalf("with seed %d, a stream ends differently for\n%.3000s", seed, text)
	}
}

// trickyPieces are statements whose parse depends on their neighbours, or that hide something like a function's header.
var trickyPieces = []string{
	".func a() { ret; } // after\n",
	"// above\n\n.visible /* within */ .entry b(.param .u32 p) // before the body\n{\n\tmov.u32 %r1, 2; // why\n\n\t{ ret; }\n}\n",
	".func c()\n",
	".extern .func d(.param .u32 x) /* no semicolon */ ",
	"/*\n.entry hidden() { ret; }\n*/\n",
	".func e() {\n.extern .func inner();\n}\n",
	".global .u32 table[] = {1, 2,\n3};\n",
	".section .debug_str { L: .b8 1, 2 }\n",
	".file 1 \"a.cu\"\n",
	"/* leads */ ",
	".func f() { .loc 1 2 3\nadd.sat.sat.s32 a, b, c; }\n",
	".func g() { newop.u32 a; }\n",
	".func j() { .reg .f99 a; newop.x [a ? b]; }\n",
	".func h() { add.s32 a b; }\n",
	".func unclosed() {\nret;\n",
	".fnuc i() { ret; }\n",
	"ret;\n}\n",
	".version 99.9\n",
	"/* never closed\n",
	"#include <a.h>\n",
}

func trickyModule(random *rand.Rand) string {
	const valid = 10 // the pieces that have no error come first
	text := []string{".version 8.0", ".version 99.0"}[random.IntN(4)/3] + "\n.target sm_80\n"
	for range 5 + random.IntN(30) {
		choices := valid
		if random.IntN(8) == 0 {
			choices = len(trickyPieces)
		}
		text += trickyPieces[random.IntN(choices)]
	}
	if random.IntN(8) == 0 { // for such a text, helpers ask the source for the saved bytes of comments
		text = strings.NewReplacer("\n", "\r\n", " why", " w\rhy").Replace(text)
	}
	return text
}

func TestSplitsChangeNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(400) {
		config := Config{Lenient: seed%2 == 0, NoTrivia: seed%5 == 0, MaxErrors: int(seed % 3)}
		compareSplits(t, trickyModule(rand.New(rand.NewPCG(seed, 1))), config, seed)
	}
	for i, path := range cases.Corpus(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		compareSplits(t, string(text), Config{}, uint64(i))
	}
}

func FuzzSplits(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(trickyModule(rand.New(rand.NewPCG(seed, 2))), seed)
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		compareSplits(t, text, Config{Lenient: seed%2 == 0, MaxErrors: int(seed % 3)}, seed)
	})
}

func TestHelpersParseMostOfACompiledModule(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	text, err := os.ReadFile("../testdata/large/cubbig_sm90_opt.ptx")
	if err != nil {
		t.Fatal(err)
	}
	text = slices.Repeat(text, 2) // which parses, but for the second header
	scanner, byHelpers := NewScanner(ast.NewSource("", string(text)), Config{}), 0
	for stmt := range scanner.Statements() {
		if scanner.part != nil {
			byHelpers += int(stmt.End() - stmt.Pos())
		}
		scanner.Release()
	}
	if byHelpers < len(text)*3/4 || scanner.ahead.wrongGuesses > 0 {
		t.Errorf("helpers parsed %d of %d bytes, with %d wrong guesses", byHelpers, len(text), scanner.ahead.wrongGuesses)
	}
}

func TestNoHelperOutlivesTheLoop(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	text := ".version 8.0\n.target sm_80\n" + strings.Repeat(".func f() {\n"+strings.Repeat("ret;\n", 1000)+"}\n", 500)
	scanner := NewScanner(ast.NewSource("", text), Config{})
	for range scanner.Statements() {
		break
	}
	if len(scanner.ahead.parts) == 0 {
		t.Fatal("no helper was started")
	}
	for _, part := range scanner.ahead.parts {
		select {
		case <-part.done:
		default:
			t.Errorf("the helper at offset %d is still running", part.from)
		}
	}
}

func TestLookaheadKeepsAStreamSmall(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	body := "{\n" + strings.Repeat("add.s32 %r1, %r2, %r3;\n", 2000)
	for name, functions := range map[string]string{
		"a warning in every part": strings.Repeat(".func f()"+body+body+body+"newop a; }}}\n", 70),
		"unrecognised headers":    strings.Repeat(".func f()"+body+"}\n", 5) + strings.Repeat(".func f"+body+"}\n", 200),
	} {
		text := ".version 99.0\n.target sm_80\n" + functions
		before := liveBytes()
		scanner := NewScanner(ast.NewSource("", text), Config{Lenient: true})
		for stmt := range scanner.Statements() {
			scanner.Release()
			if stmt.Pos().Offset() > len(text)*9/10 {
				break
			}
		}
		if grown := liveBytes() - before; grown > 2*len(text) {
			t.Errorf("with %s, a stream of %d bytes holds %d", name, len(text), grown)
		}
		runtime.KeepAlive(scanner)
	}
}

func TestSmallTextsAndOneCoreHaveNoLookahead(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	if newLookahead(strings.Repeat(" ", 100<<10), Config{}, false) != nil {
		t.Error("a small text has a lookahead")
	}
	runtime.GOMAXPROCS(1)
	if newLookahead(strings.Repeat(" ", 10<<20), Config{}, false) != nil {
		t.Error("one core has a lookahead")
	}
}

func TestRereaderGivesTheSameStatements(t *testing.T) {
	for seed := range uint64(100) {
		source := ast.NewSource("", trickyModule(rand.New(rand.NewPCG(seed, 3))))
		module, _ := Parse(source, Config{})
		rereader := NewRereader(source, Config{})
		for i := len(module.Stmts) - 1; i >= 0; i-- {
			want := module.Stmts[i]
			got := rereader.Statement(want.Pos())
			if !ast.Equal(got, want) || ast.SpanOf(got) != ast.SpanOf(want) {
				t.Fatalf("statement %d differs when it is read again, in\n%s", i, source.Text)
			}
		}
	}
}
