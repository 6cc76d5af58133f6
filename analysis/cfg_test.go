package analysis_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

func graphOf(tb testing.TB, body string) (*analysis.Graph, error) {
	tb.Helper()
	p := analysis.New(parse(tb, header+`
		.file 1 "/src/a\b&c.cu"
		.file 2 "/src" "b.cu"
		.file 3 "a\042&lt;\033.cu"
		.func f();
		.func stop() .noreturn;
		.global .u64 stops[] = {stop};
		.entry k() { .reg .pred p; .reg .b32 i; .reg .b64 a; `+body+"}", parser.Lenient()))
	return p.CFG(find(tb, p, "k"))
}

// sketch gives each block as its number of instructions, then where it leads: ">1" falls through, "~1" branches.
func sketch(g *analysis.Graph) string {
	var blocks []string
	for _, block := range g.Blocks {
		text := fmt.Sprint(len(block.Instructions))
		for _, edge := range block.Succs {
			arrow := map[analysis.EdgeKind]string{
				analysis.Fallthrough: ">", analysis.Branch: "~", analysis.Case: fmt.Sprint(edge.Cases),
			}
			text += fmt.Sprint(" ", arrow[edge.Kind], edge.To.Index)
		}
		blocks = append(blocks, strings.TrimSpace(text+" "+string(block.Exit)))
	}
	return strings.Join(blocks, " | ")
}

func TestCFG(t *testing.T) {
	for body, want := range map[string]string{
		"":                                   "0 end",
		"call f; unused: { call f; } ret;":   "3 ret",
		"@p bra L; call f; L: ret;":          "1 >1 ~2 | 1 >2 | 1 ret",
		"@p bra L; L: ret;":                  "1 >1 ~1 | 1 ret",
		"L: call f; @!p bra.uni L;":          "2 >1 ~0 | 0 end",
		"bra L; call f; L:":                  "1 ~2 | 1 >2 | 0 end",
		"@p bra A; bra B; A: B: exit;":       "1 >1 ~2 | 1 ~2 | 1 exit",
		"@p ret; @p exit; @p trap; trap;":    "1 >1 ret | 1 >2 exit | 1 >3 trap | 1 trap",
		"ret; ret; after:":                   "1 ret | 1 ret",
		"call stop; ret;":                    "1 noreturn | 1 ret",
		"@p call stop; ret;":                 "1 >1 noreturn | 1 ret",
		"call a, stops; ret;":                "1 noreturn | 1 ret",
		"bra.newer L; L: ret;":               "1 ~1 | 1 ret",
		"{ bra L; } call f; L: ret;":         "1 ~2 | 1 >2 | 1 ret",
		"{ L: @p bra L; } { L: @p bra L; }":  "1 >1 ~0 | 1 >2 ~1 | 0 end",
		"L: call f; { L: @p bra L; } bra L;": "1 >1 | 1 >2 ~1 | 1 ~0",

		"t: .calltargets stop; call a, t; ret;":                    "1 noreturn | 1 ret",
		"t: .calltargets stop, f; call a, t; ret;":                 "2 ret",
		"t: .callprototype _ () .noreturn; call a, t; ret;":        "1 noreturn | 1 ret",
		"t: .callprototype _ (); call a, t; ret;":                  "2 ret",
		"t: .branchtargets A, B, A; brx.idx i, t; A: ret; B: ret;": "1 [0 2]1 [1]2 | 1 ret | 1 ret",
		"t: .branchtargets L<2>; @p brx.idx i, t; L1: ret; L0:":    "1 >1 [0]2 [1]1 | 1 ret | 0 end",
	} {
		g, err := graphOf(t, body)
		if err != nil {
			t.Errorf("%s: %v", body, err)
			continue
		}
		equal(t, body, sketch(g), want)
		checkGraph(t, g)
	}
}

func TestCFGWithoutTarget(t *testing.T) {
	for body, want := range map[string]string{
		"bra L; { L: ret; }": "`L` is not a label in this scope",
		"bra f;":             "`f` is not a label in this scope",
		"bra;":               "the branch names no label",
		"L: brx.idx i, L;":   "`L` is not a `.branchtargets` list in this scope",

		"t: .branchtargets L<2000000000>; brx.idx i, t; L0:": "not every one of these targets is a label in this scope",
	} {
		_, err := graphOf(t, body)
		d, ok := errors.AsType[*diag.Diagnostic](err)
		if !ok {
			t.Fatalf("%s: error %v, want a diagnostic", body, err)
		}
		equal(t, body, d.Message, want)
	}
}

func TestSourceLines(t *testing.T) {
	g, err := graphOf(t, "call f;\n.loc 1 4 2\n{ call f;\n.loc 2 9 1\n} call f;\n.loc 1 0 0\nret; // a comment\n")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, in := range g.Blocks[0].Instructions {
		got = append(got, fmt.Sprint(in.Source))
	}
	equal(t, "sources", got, []string{"<nil>", `/src/a\b&c.cu:4:2`, "/src/b.cu:9:1", "<nil>"})
}

func TestDOTKeepsTextAsText(t *testing.T) {
	g, err := graphOf(t, ".loc 3 4 2\nret;")
	if err != nil {
		t.Fatal(err)
	}
	var dot strings.Builder
	if err := analysis.WriteDOT(&dot, g); err != nil {
		t.Fatal(err)
	}
	if want := `"// a\"&amp;lt;\\x1b.cu:4\l"`; !strings.Contains(dot.String(), want) {
		t.Errorf("no %s in\n%s", want, &dot)
	}
}

func TestDOTLabels(t *testing.T) {
	name := strings.Repeat("x", 130)
	g, err := graphOf(t, "t: .branchtargets A, A, A, B, A; brx.idx i, t; A: @!p ret; B: call "+name+";")
	if err != nil {
		t.Fatal(err)
	}
	var dot strings.Builder
	if err := analysis.WriteDOT(&dot, g); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`b0 -> f0_b1 [label=" 0-2,4\l"]`, `b1 -> f0_b1_exit [label=" !p\l"]`, `b1 -> f0_b2 [label=" p\l"]`,
		`"  call ` + name[:115] + `\l"`, `+ "      ` + name[115:] + `;\l"`,
	} {
		if !strings.Contains(dot.String(), want) {
			t.Errorf("no %s in\n%s", want, &dot)
		}
	}
}

func TestBranchesShareADispatchBlock(t *testing.T) {
	const size = 100
	for name, body := range map[string]string{
		"one table":    "t: .branchtargets L<100>;" + repeat(size, "L%[1]d: brx.idx i, t;"),
		"a table each": repeat(size, "t%[1]d: .branchtargets L<100>; L%[1]d: brx.idx i, t%[1]d;"),
	} {
		g, err := graphOf(t, body)
		if err != nil {
			t.Fatal(err)
		}
		checkGraph(t, g)
		dispatch := g.Blocks[len(g.Blocks)-1]
		equal(t, name, []int{len(g.Blocks), len(dispatch.Instructions), len(dispatch.Preds), len(dispatch.Succs)}, []int{size + 1, 0, size, size})
		equal(t, name, dispatch.Succs[7].Cases, []int{dispatch.Succs[7].To.Index})
	}
}

func TestTooManyTableLabels(t *testing.T) {
	const size = 1500
	_, err := graphOf(t, repeat(size, "L%[1]d: t%[1]d: .branchtargets L<%[2]d>; @p brx.idx i, t%[1]d;"))
	if err == nil || !strings.Contains(err.Error(), "over a million labels") {
		t.Errorf("the error is %v", err)
	}
}

func TestInlinedSource(t *testing.T) {
	for path, want := range map[string]string{
		"testdata/inlined-source.ptx":  `"// sm_32_intrinsics.hpp:134 from k.cu:6\l"` + "\n\t\t\t+ \"  ld.global.nc",
		"testdata/octal-file-name.ptx": `"// café.cu:1\l"`,
	} {
		p := analysis.New(parseFile(t, path))
		g, err := p.CFG(find(t, p, "k"))
		if err != nil {
			t.Fatal(err)
		}
		var dot strings.Builder
		if err := analysis.WriteDOT(&dot, g); err != nil || !strings.Contains(dot.String(), want) {
			t.Errorf("%v: no %s in\n%s", err, want, &dot)
		}
	}
}
