package lint_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/diag"
)

// A line that should be warned of ends in "// want CODE", and may add a pattern for the message and its notes.
// A line that a note should point to ends in "// note PATTERN".
var (
	want     = regexp.MustCompile(`// want ([\w-]+) ?(.*)`)
	wantNote = regexp.MustCompile(`// note (.*)`)
)

func matchWants(t *testing.T, name, text string, options ...lint.Option) {
	t.Helper()
	got, notes := map[int][]*diag.Diagnostic{}, map[int]string{}
	for _, d := range warnings(t, name, text, options...) {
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

func glob(t *testing.T, pattern string) []string {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	return paths
}

func TestModules(t *testing.T) {
	for _, path := range glob(t, "testdata/want/*.ptx") {
		matchWants(t, path, read(t, path))
	}
}

// around is the kernel that the cases and the examples of the manual are parts of.
const around = `.version 8.7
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

func kernelAround(body string) string {
	if strings.Contains(body, "wgmma") {
		return strings.Replace(around, "sm_100a", "sm_90a", 1) + body + "\n}"
	}
	return around + body + "\n}"
}

// A case starts with "== title: flags". One without a warning must run to its end and reach all its barriers,
// unless it has a line "// stops: REASON" or "// misses COUNT".
func TestCases(t *testing.T) {
	for _, path := range glob(t, "testdata/cases/*.txt") {
		for _, text := range strings.Split(read(t, path), "== ")[1:] {
			head, body, _ := strings.Cut(text, "\n")
			title, flags, _ := strings.Cut(head, ":")
			launch, err := lint.ParseLaunch(flags)
			if err != nil {
				t.Fatal(err)
			}
			_, stop, _ := strings.Cut(body, "// stops: ")
			stop, _, _ = strings.Cut(stop, "\n")
			matchWants(t, title, kernelAround(body), launch, lint.OnRun(func(run lint.Run) {
				missesOthers := run.Unreached != nil != strings.Contains(body, fmt.Sprint("// misses ", len(run.Unreached)))
				if !want.MatchString(body) && (!strings.HasPrefix(run.CutShort, stop) || stop == "" && (run.CutShort != "" || missesOthers)) {
					t.Errorf("%s: the run stops with %q, and misses %d barriers", title, run.CutShort, len(run.Unreached))
				}
			}))
		}
	}
}

func TestManual(t *testing.T) {
	manual := read(t, "../../docs/lint-rules.md")
	for _, rule := range lint.Rules() {
		_, section, _ := strings.Cut(manual, "\n## `"+string(rule.Code)+"`\n")
		section, _, _ = strings.Cut(section, "\n## ")
		examples := regexp.MustCompile("(?s)```ptx\n(.*?)```").FindAllStringSubmatch(section, -1)
		if len(examples) != 2 || !strings.Contains(examples[0][1], "// want "+string(rule.Code)) || want.MatchString(examples[1][1]) {
			t.Errorf("the manual needs a wrong and a right example of %s", rule.Code)
			continue
		}
		for _, example := range examples {
			matchWants(t, string(rule.Code), kernelAround(example[1]))
		}
		if got := warnings(t, "disabled", kernelAround(examples[0][1]), lint.Disable(rule.Code)); len(got) > 0 {
			t.Errorf("%s is disabled, but: %v", rule.Code, got)
		}
	}
}

var compiled = []string{"testdata/simple.ptx", "testdata/kernels.ptx"}

// These kernels are right for some launches, so they show their bug only when they are given one.
var launches = map[string]string{
	"bug_divergent_in_range": "--block 256 --arg 1=100", "bug_divergent_strided_loop": "--block 64 --arg 1=100",
	"bug_divergent_shuffle_in_range": "--arg 1=10", "bug_divergent_outside_mask": "--block 32",
	"bug_deadlock_short_count": "--block 128", "bug_range_low_bits": "--arg 1=1",
	"bug_bounds_off_by_one": "--block 128", "bug_bounds_small_for_block": "--block 128",
	"bug_bounds_by_lane": "--block 32", "bug_bounds_mask": "--block 64",
}

var kernelName = regexp.MustCompile(`\.entry (\w+)\(`)

// launched adds a lint:launch comment to each kernel for which flagsOf has some.
func launched(text string, flagsOf func(kernel string) string) string {
	return kernelName.ReplaceAllStringFunc(text, func(head string) string {
		if flags := flagsOf(kernelName.FindStringSubmatch(head)[1]); flags != "" {
			return head + "/* lint:launch " + flags + " */"
		}
		return head
	})
}

// codesOf returns the codes of the warnings of each kernel. A warning in a function goes to the kernel that shows it.
func codesOf(t *testing.T, text string) map[string][]string {
	codes := map[string][]string{}
	for _, match := range kernelName.FindAllStringSubmatch(text, -1) {
		codes[match[1]] = nil
	}
	for _, d := range warnings(t, "k.ptx", text) {
		name := d.FunctionName()
		if !d.Function.Kernel {
			name = regexp.MustCompile(`--kernel (\w+)`).FindStringSubmatch(fmt.Sprint(d.Notes))[1]
		}
		codes[name] = append(codes[name], strings.TrimPrefix(string(d.Code), "warp-"))
	}
	return codes
}

func TestCompiledKernels(t *testing.T) {
	for _, path := range compiled {
		for name, codes := range codesOf(t, launched(read(t, path), func(kernel string) string { return launches[kernel] })) {
			isBug := strings.HasPrefix(name, "bug_")
			if isBug != (codes != nil) || isBug && !slices.Contains(codes, strings.Split(name, "_")[1]) {
				t.Errorf("%s: got %v", name, codes)
			}
		}
	}
}

// The name of each kernel in launched.ptx ends in its block.
func blockOf(kernel string) string {
	return "--block " + strings.ReplaceAll(strings.Split(kernel, "__")[1], "x", ",")
}

func TestLaunchedKernels(t *testing.T) {
	text := read(t, "testdata/launched.ptx")
	for name, codes := range codesOf(t, launched(text, blockOf)) {
		if len(codes) != strings.Count(name, "bug_") {
			t.Errorf("%s, given its block: got %v", name, codes)
		}
	}
	for name, codes := range codesOf(t, text) {
		// With 64 threads, the ragged loop is right.
		if len(codes) != strings.Count(name, "bug_") && name != "bug_ragged_loop__128" {
			t.Errorf("%s: got %v", name, codes)
		}
	}
}

func TestHarmlessEditsChangeNothing(t *testing.T) {
	const (
		loop = "{ .reg .b32 i; .reg .pred more; mov.u32 i, 0; again: add.u32 i, i, 1; setp.lt.u32 more, i, 20; @more bra again; }"
		useY = "{ .global .b32 sink; .reg .b32 y; mov.u32 y, %tid.y; st.global.u32 [sink], y; }"
	)
	body := regexp.MustCompile(`(?m)^\{$`)
	for _, path := range []string{"testdata/simple.ptx", "testdata/launched.ptx"} {
		text := read(t, path)
		before := codesOf(t, text)
		for edit, edited := range map[string]string{
			"renaming":      strings.NewReplacer("%rd", "%wide", "$L__", "label", "_ZZ", "v").Replace(text),
			"a loop":        body.ReplaceAllLiteralString(text, "{ "+loop),
			"use of %tid.y": body.ReplaceAllLiteralString(text, "{ "+useY),
		} {
			for name, codes := range codesOf(t, edited) {
				if !slices.Equal(codes, before[name]) {
					t.Errorf("%s changes the warnings of %s from %v to %v", edit, name, before[name], codes)
				}
			}
		}
	}
}
