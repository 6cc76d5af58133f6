package check_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func compareGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(readText(t, path), got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

func allErrors(text string) diag.List { return list(check.Text("a.ptx", text, check.MaxErrors(0))) }

// tryFixes applies each fix of each error in turn. The result must have fewer errors.
func tryFixes(t *testing.T, name string, errors diag.List) {
	t.Helper()
	for _, d := range errors {
		for _, fix := range d.Fixes {
			if left := allErrors(fix.Apply(d.Source)); len(left) >= len(errors) {
				t.Errorf("%s: after %q there are %d errors, and there were %d: %v", name, fix.Title, len(left), len(errors), left)
			}
		}
	}
}

func TestMessages(t *testing.T) {
	errors := allErrors(readText(t, "testdata/messages.ptx"))
	var got strings.Builder
	for _, d := range errors {
		diagutil.Terminal{Out: &got}.Write(d)
	}
	compareGolden(t, "testdata/messages.golden", got.String())
	tryFixes(t, "messages.ptx", errors)
}

const beforeKernel = ".version 8.7\n.target sm_90a\n.address_size 64\n.global .u32 g;\n.func f(.reg .b32 a) { ret; }\n"

func inKernel(statements string) string {
	return beforeKernel + ".visible .entry k()\n{\n" +
		".reg .pred %p<9>; .reg .b16 %h<9>; .reg .b32 %r<9>; .reg .b64 %rd<9>; .reg .f32 %f<9>; .reg .f64 %fd<9>;\n" +
		statements + "\ndone:\nret;\n}\n"
}

// The head of testdata/mistakes.golden says how to read it.
func TestMistakes(t *testing.T) {
	const path = "testdata/mistakes.golden"
	var got strings.Builder
	for line := range strings.Lines(readText(t, path)) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		got.WriteString(line)
		kind, text, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "> ")
		switch text = strings.ReplaceAll(text, `\n`, "\n"); {
		case text == "" || strings.HasPrefix(kind, "#"):
			continue
		case kind == "":
			text = inKernel(text)
		case kind == "module":
			text = beforeKernel + text
		}
		errors := allErrors(text)
		if errors == nil {
			t.Errorf("no error in %s", line)
		}
		for _, d := range errors {
			got.WriteString(summary(d))
		}
		tryFixes(t, line, errors)
	}
	compareGolden(t, path, got.String())
}

// notesOf lists the notes of d, without the two kinds that nearly every error has.
func notesOf(d *diag.Diagnostic) (text string) {
	for _, note := range d.Notes {
		if !strings.HasPrefix(note.Message, "syntax:") && !strings.HasSuffix(note.Message, " is declared here") {
			text += "\t\tnote: " + note.Message + "\n"
		}
	}
	return text
}

func summary(d *diag.Diagnostic) string {
	text := fmt.Sprintf("\t%s: %s\n", d.Code, d.Message) + notesOf(d)
	var titles []string
	for _, fix := range d.Fixes {
		titles = append(titles, fix.Title)
	}
	if len(d.Fixes) > 0 && d.Fixes[0].Certain {
		text += "\t\tcertain fix: " + titles[0] + "\n"
	} else if titles != nil {
		text += "\t\tfix: " + strings.Join(titles, "; ") + "\n"
	}
	return text
}

func TestManualListsTheCodes(t *testing.T) {
	find := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return slices.Compact(found)
	}
	_, table, _ := strings.Cut(readText(t, "../docs/errors.md"), "## Codes")
	declared := find(`= "([a-z-]+)"`, readText(t, "../internal/diagutil/code/code.go"))
	if diff := cmp.Diff(declared, find("(?m)^\\| `([a-z-]+)` \\|", table)); diff != "" {
		t.Errorf("docs/errors.md (-declared +listed):\n%s", diff)
	}
}
