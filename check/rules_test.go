package check_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

var ptxas = flag.String("ptxas", "", "the path of a ptxas that must agree with the verdicts in testdata/rules.golden")

// ruleCase is one case of testdata/rules.golden. The head of that file describes its format.
type ruleCase struct {
	module  string
	valid   bool
	lenient bool
}

func parseRuleCase(line string) ruleCase {
	settings, text, _ := strings.Cut(strings.TrimSpace(line), "> ")
	words := strings.Fields(settings)
	text = strings.ReplaceAll(text, `\n`, "\n")
	version, target := "9.5", "sm_100a"
	for _, word := range words {
		if strings.HasPrefix(word, "sm_") {
			target = word
		} else if strings.Contains(word, ".") {
			version = word
		}
	}
	switch {
	case slices.Contains(words, "module"):
		text = fmt.Sprintf(".version %s\n.target %s\n.address_size 64\n%s", version, target, text)
	case !slices.Contains(words, "file"):
		text, _ = cases.Fill(text, version, target)
	}
	return ruleCase{module: text + "\n", valid: words[0] == "valid", lenient: slices.Contains(words, "lenient")}
}

// diagnostics returns the warnings and then the errors of the case.
func (c ruleCase) diagnostics() (all diag.List, valid bool) {
	opts := []check.Option{check.OnWarning(func(d *diag.Diagnostic) { all = append(all, d) })}
	if c.lenient {
		opts = append(opts, check.Lenient())
	}
	errs := list(check.Text("a.ptx", c.module, opts...))
	return append(all, errs...), errs == nil
}

// assembles reports whether ptxas accepts the case, either as a whole program or as relocatable code.
func (c ruleCase) assembles(t *testing.T) (output []byte, ok bool) {
	path := filepath.Join(t.TempDir(), "a.ptx")
	if err := os.WriteFile(path, []byte(c.module), 0o666); err != nil {
		t.Fatal(err)
	}
	gpu := "sm_75" // the oldest that ptxas compiles for
	if target, _ := isa.ParseTarget(regexp.MustCompile(`sm_\w+`).FindString(c.module)); target.Number > 75 {
		gpu = target.String()
	}
	for _, mode := range [][]string{{"-c"}, nil} {
		var err error
		if output, err = exec.Command(*ptxas, append(mode, "-O0", "-arch", gpu, "-o", os.DevNull, path)...).CombinedOutput(); err == nil {
			return output, true
		}
	}
	return output, false
}

// TestRules tests each rule just inside and just outside its conditions. It pins the place and the words of every
// diagnostic, so a case cannot pass because some other rule refuses it.
func TestRules(t *testing.T) {
	const path = "testdata/rules.golden"
	var got strings.Builder
	for line := range strings.Lines(readText(t, path)) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		got.WriteString(line)
		if line == "\n" || line[0] == '#' {
			continue
		}
		c := parseRuleCase(line)
		all, valid := c.diagnostics()
		if valid != c.valid {
			t.Errorf("%sgot %v", line, all)
		}
		for _, d := range all {
			fmt.Fprintf(&got, "\t%s %s at %.30q: %s\n", d.Severity, d.Code, diagutil.TextAt(d.Source, d.Span), d.Message)
			got.WriteString(notesOf(d))
		}
		if *ptxas != "" && !c.lenient {
			if output, ok := c.assembles(t); ok != c.valid {
				t.Errorf("%sptxas disagrees: %s", line, output)
			}
		}
	}
	compareGolden(t, path, got.String())
}
