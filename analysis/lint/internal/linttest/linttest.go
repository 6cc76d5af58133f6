// Package linttest checks the warnings of lint against comments in the text. It is for tests only.
package linttest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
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
		tb.Fatal(err, stream.Err())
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

// KernelAround completes a part of a kernel.
func KernelAround(body string) string {
	if strings.Contains(body, "wgmma") {
		return strings.Replace(Around, "sm_100a", "sm_90a", 1) + body + "\n}"
	}
	return Around + body + "\n}"
}

// Cases runs the parts of kernels in some files. A case starts with "== title: flags". One without a warning must run to its end and reach all its barriers,
// unless it has a line "// stops: REASON" or "// misses COUNT".
func Cases(t *testing.T, pattern string) {
	for _, path := range Glob(t, pattern) {
		for _, text := range strings.Split(Read(t, path), "== ")[1:] {
			head, body, _ := strings.Cut(text, "\n")
			title, flags, _ := strings.Cut(head, ":")
			launch, err := lint.ParseLaunch(flags)
			if err != nil {
				t.Fatal(err)
			}
			_, stop, _ := strings.Cut(body, "// stops: ")
			stop, _, _ = strings.Cut(stop, "\n")
			Match(t, title, KernelAround(body), launch, lint.OnRun(func(run lint.Run) {
				missesOthers := run.Unreached != nil != strings.Contains(body, fmt.Sprint("// misses ", len(run.Unreached)))
				if !want.MatchString(body) && (!strings.HasPrefix(run.CutShort, stop) || stop == "" && (run.CutShort != "" || missesOthers)) {
					t.Errorf("%s: the run stops with %q, and misses %d barriers", title, run.CutShort, len(run.Unreached))
				}
			}))
		}
	}
}
