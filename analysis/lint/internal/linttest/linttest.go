// Package linttest checks the warnings of lint against comments in the text. It is for tests only.
package linttest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Read returns the text of a file.
func Read(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// Warnings lints a module as a stream, and as a whole program.
func Warnings(tb testing.TB, name, text string, options ...lint.Option) diag.List {
	tb.Helper()
	var linker lint.Linker
	stream := parser.StreamString(name, text)
	list, err := lint.Stream(stream, append(options, lint.Link(&linker))...)
	if err != nil || stream.Err() != nil {
		tb.Fatal(name, ": ", err, stream.Err())
	}
	return append(list, linker.Warnings()...)
}

// A line that should be warned of ends in "// want CODE", and may add a pattern for the message and its notes.
// A line that a note should point to ends in "// note PATTERN".
var (
	want     = regexp.MustCompile(`// want ([\w-]+) ?(.*)`)
	wantNote = regexp.MustCompile(`// note (.*)`)
)

// Match lints a module, and compares its warnings with the comments that ask for them.
func Match(t *testing.T, name, text string, options ...lint.Option) {
	t.Helper()
	got, notes := map[int][]*diag.Diagnostic{}, map[int]string{}
	for _, d := range Warnings(t, name, text, options...) {
		got[d.Position().Line] = append(got[d.Position().Line], d)
		for _, note := range d.Notes {
			notes[d.Source.Position(note.Span.From).Line] += note.Message
		}
	}
	for i, line := range strings.Split(text, "\n") {
		if wanted := wantNote.FindStringSubmatch(line); wanted != nil && !regexp.MustCompile(wanted[1]).MatchString(notes[i+1]) {
			t.Errorf("%s: %s\ngot the note %q", name, strings.TrimSpace(line), notes[i+1])
		}
		wanted, found := want.FindStringSubmatch(line), got[i+1]
		if wanted == nil && found == nil {
			continue
		}
		if wanted == nil || len(found) != 1 || string(found[0].Code) != wanted[1] {
			t.Errorf("%s: %s\ngot %q", name, strings.TrimSpace(line), found)
			continue
		}
		all := found[0].Message
		for _, note := range found[0].Notes {
			all += " | " + note.Message
		}
		if !regexp.MustCompile(wanted[2]).MatchString(all) {
			t.Errorf("%s: %q does not match %q", name, all, wanted[2])
		}
	}
}

// Glob returns the paths that match a pattern, of which there must be some.
func Glob(t *testing.T, pattern string) []string {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	return paths
}

// Around is the kernel that the cases and the examples of the manual are parts of.
const Around = `.version 8.7
.target sm_100a
.address_size 64
.extern .shared .b8 dynamic[];
.entry k(.param .u64 pointer, .param .b32 number) {
	.shared .align 128 .b32 tile[256];
	.shared .b64 mbar;
	.reg .b32 t, n, own, row, a, x, y;
	.reg .b64 g, d, matrix;
	.reg .f32 sum;
	.reg .pred p, q, first, warp0;
	ld.param.u64 g, [pointer];
	ld.param.b32 n, [number];
	mov.u32 t, %tid.x;
	setp.eq.u32 first, t, 0;
	setp.lt.u32 warp0, t, 32;
	mov.u32 own, tile;
	bfe.u32 row, own, 4, 14;
	cvt.u64.u32 matrix, row;
	mad.lo.u32 row, t, 16, own;
	mad.lo.u32 own, t, 4, own;
`

var (
	expectation = regexp.MustCompile(`\bexpect (\w+), ([-\w]+);`)
	parameters  = regexp.MustCompile(`// parameters: (.*)`)
	directives  = regexp.MustCompile(`// directives: (.*)`)
)

// KernelAround completes a part of a kernel. The part may use "expect x, 5;", which traps unless the two are equal.
// The lines "// directives:" and "// parameters:" add to the kernel's header. What follows "// functions:" goes before the kernel.
func KernelAround(body string) string {
	head := Around
	if strings.Contains(body, "wgmma") {
		head = strings.Replace(head, "sm_100a", "sm_90a", 1)
	}
	if match := directives.FindStringSubmatch(body); match != nil {
		head = strings.Replace(head, ") {", ") "+match[1]+" {", 1)
	}
	if match := parameters.FindStringSubmatch(body); match != nil {
		head = strings.Replace(head, "number)", "number, "+match[1]+")", 1)
	}
	body, functions, _ := strings.Cut(expectation.ReplaceAllString(body, "{ .reg .pred differs; setp.ne.u32 differs, $1, $2; @differs trap; }"), "// functions:")
	return strings.Replace(head, ".entry", functions+".entry", 1) + body + "\n}"
}

// Case is a part of a kernel in a file of cases, where it starts with a line "== title: flags".
type Case struct{ Title, Flags, Body string }

// ReadCases returns the cases in the files that match a pattern.
func ReadCases(t *testing.T, pattern string) (cases []Case) {
	for _, path := range Glob(t, pattern) {
		for _, text := range strings.Split(Read(t, path), "== ")[1:] {
			head, body, _ := strings.Cut(text, "\n")
			title, flags, _ := strings.Cut(head, ":")
			cases = append(cases, Case{title, flags, body})
		}
	}
	return cases
}

// Line returns the rest of the line that has a comment with that keyword, or "".
func (c Case) Line(keyword string) string {
	_, rest, _ := strings.Cut(c.Body, "// "+keyword+": ")
	rest, _, _ = strings.Cut(rest, "\n")
	return rest
}

// Link decodes a module, and links its last function, which must be a kernel.
func Link(t *testing.T, text string) (*machine.Kernel, *ast.Source) {
	t.Helper()
	stream := parser.StreamString("k.ptx", text)
	builder := analysis.GraphBuilder{Source: stream.Source()}
	var decoder program.Decoder
	var links analysis.Links
	var last *check.Symbol
	functions := map[*check.Symbol]*program.Function{}
	err := check.Stream(stream, check.OnUnit(func(unit *check.Unit) {
		links.Add(unit)
		if graph, _ := builder.Graph(unit); graph != nil {
			last = unit.Statements[0].Refs[0].Symbol
			functions[last] = decoder.Decode(flow.New(graph), nil)
		}
	}))
	if err != nil {
		t.Fatal(err)
	}
	return machine.Link(functions[last], func(sym *check.Symbol) *program.Function { return functions[sym] }, links.Layout(last)), stream.Source()
}

// Cases lints the cases in some files. One without a warning must run to its end and reach all its barriers,
// unless it has a line "// stops: REASON" or "// misses COUNT".
func Cases(t *testing.T, pattern string) {
	for _, c := range ReadCases(t, pattern) {
		launch, err := lint.ParseLaunch(c.Flags)
		if err != nil {
			t.Fatal(err)
		}
		stop := c.Line("stops")
		Match(t, c.Title, KernelAround(c.Body), launch, lint.OnRun(func(run lint.Run) {
			missesOthers := run.Unreached != nil != strings.Contains(c.Body, fmt.Sprint("// misses ", len(run.Unreached)))
			if !strings.HasPrefix(run.CutShort, stop) || !want.MatchString(c.Body) && stop == "" && (run.CutShort != "" || missesOthers) {
				t.Errorf("%s: the run stops with %q, and misses %d barriers", c.Title, run.CutShort, len(run.Unreached))
			}
		}))
	}
}
