package lint_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/parser"
)

func TestModules(t *testing.T) {
	for _, path := range linttest.Glob(t, "testdata/want/*.ptx") {
		linttest.Match(t, path, linttest.Read(t, path))
	}
}

func TestCases(t *testing.T) { linttest.Cases(t, "testdata/cases/*.txt") }

func TestManual(t *testing.T) {
	manual := linttest.Read(t, "../../docs/lint-rules.md")
	for _, rule := range lint.Rules() {
		_, section, _ := strings.Cut(manual, "\n## `"+string(rule.Code)+"`\n")
		section, _, _ = strings.Cut(section, "\n## ")
		examples := regexp.MustCompile("(?s)```ptx\n(.*?)```").FindAllStringSubmatch(section, -1)
		if len(examples) != 2 || !strings.Contains(examples[0][1], "// want "+string(rule.Code)) || strings.Contains(examples[1][1], "// want") {
			t.Errorf("the manual needs a wrong and a right example of %s", rule.Code)
			continue
		}
		for _, example := range examples {
			linttest.Match(t, string(rule.Code), linttest.KernelAround(example[1]))
		}
		if got := linttest.Warnings(t, "disabled", linttest.KernelAround(examples[0][1]), lint.Disable(rule.Code)); len(got) > 0 {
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
	for _, d := range linttest.Warnings(t, "k.ptx", text) {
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
		for name, codes := range codesOf(t, launched(linttest.Read(t, path), func(kernel string) string { return launches[kernel] })) {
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
	text := linttest.Read(t, "testdata/launched.ptx")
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
		loop = "{ .reg .b32 i; .reg .pred more; mov.u32 i, 0; again: add.u32 i, i, 1; setp.lt.u32 more, i, 2000; @more bra again; }"
		useY = "{ .global .b32 sink; .reg .b32 y; mov.u32 y, %tid.y; st.global.u32 [sink], y; }"
	)
	body := regexp.MustCompile(`(?m)^\{$`)
	for _, path := range []string{"testdata/simple.ptx", "testdata/launched.ptx"} {
		text := linttest.Read(t, path)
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

func TestLaunchOfAWarningShowsItAgain(t *testing.T) {
	m, err := parser.ParseFile("testdata/launched.ptx")
	if err != nil {
		t.Fatal(err)
	}
	list, _ := lint.Module(m)
	if len(list) == 0 {
		t.Fatal("no warnings")
	}
	for _, d := range list {
		flags := regexp.MustCompile("the launch is `--kernel (\\w+) (.*?)`").FindStringSubmatch(fmt.Sprint(d.Notes))
		launch, err := lint.ParseLaunch(flags[2])
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := lint.Module(m, lint.Kernels(flags[1]), launch); len(again) != 1 || again[0].Error() != d.Error() {
			t.Errorf("%v\nwith %s: got %v", d, flags[0], again)
		}
	}
}
