package peg_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compile returns pigeon's output for a grammar.
func compile(t *testing.T, source []byte) []byte {
	t.Helper()
	pigeon := exec.Command("go", "tool", "pigeon", "-receiver-name", "p")
	pigeon.Stdin, pigeon.Stderr = bytes.NewReader(source), t.Output()
	return must(pigeon.Output())
}

// The specialised code must match what pigeon's interpreter does, with the same values.
func TestSpecialisedCodeAgreesWithPigeon(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	source := append(must(os.ReadFile("testdata/shapes.peg")), randomRules(1, 60)...)
	compiled := compile(t, source)
	grammar, err := peg.Read("shapes.peg", source, compiled)
	if grammar == nil { // random rules may hide their own alternatives, which does not matter here
		t.Fatal(err)
	}

	specialised := "package main\n\n" + string(must(grammar.Specialise())) + "var entries = []entry{\n"
	for _, rule := range grammar.Rules {
		if rule.Entry {
			specialised += fmt.Sprintf("{%[1]q, (*current).parse%[1]s},\n", rule.Name)
		}
	}
	support := must(os.ReadFile("../../../grammar/tuned.go"))
	dir := t.TempDir()
	run := exec.Command("go", "run")
	for name, code := range map[string][]byte{
		"compare.go":     must(os.ReadFile("testdata/compare.go")),
		"pigeon.go":      must(peg.Adapt(compiled)),
		"specialised.go": []byte(specialised + "}\n"),
		"support.go":     bytes.Replace(support, []byte("package grammar"), []byte("package main"), 1),
	} {
		run.Args = append(run.Args, filepath.Join(dir, name))
		if err := os.WriteFile(filepath.Join(dir, name), code, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if output, err := run.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("%v\n%s", err, output)
		t.Logf("the grammar is\n%s", source)
	}
}

// randomRules returns rules that each may name those before them. Their names end in a letter, since pigeon
// adds a number to name an action.
func randomRules(seed uint64, count int) string {
	w := ruleWriter{Rand: rand.New(rand.NewPCG(seed, 0))}
	var text strings.Builder
	for ; w.rules < count; w.rules++ {
		fmt.Fprintf(&text, "Plain%dR ← %s\n", w.rules, w.plain(2))
		fmt.Fprintf(&text, "Valued%dR ← %s\n", w.rules, w.valued(1))
		fmt.Fprintf(&text, "Entry%dR ← x:Valued%[1]dR Plain%[1]dR? { return p.node(x) }\n    //: entry\n", w.rules)
	}
	return text.String()
}

type ruleWriter struct {
	*rand.Rand
	rules, labels int
}

func (w *ruleWriter) pick(from ...string) string { return from[w.IntN(len(from))] }

func (w *ruleWriter) terminal() string {
	return w.pick(`'a'`, `'b'`, `' '`, `"ab"`, `"aa"`, `"a1"`, `"b1"`, `[ab]`, `[a1]`, `[ 1]`, `[^a]`, `[^b ]`, `.`)
}

// plain returns an expression whose value is not used.
func (w *ruleWriter) plain(depth int) string {
	if depth == 0 {
		if w.rules > 0 && w.IntN(4) == 0 {
			return fmt.Sprint(w.pick("Plain", "Valued"), w.IntN(w.rules), "R")
		}
		return w.terminal() + w.pick("", "", "?", "*", "+")
	}
	switch w.IntN(7) {
	case 0, 1:
		return "(" + w.plain(depth-1) + " " + w.plain(depth-1) + ")"
	case 2, 3:
		return w.choice(func() string { return w.plain(depth - 1) })
	case 4:
		return "(" + w.terminal() + " " + w.plain(depth-1) + ")" + w.pick("?", "*", "+")
	case 5:
		return "(" + w.pick("&", "!") + "(" + w.plain(depth-1) + "))"
	}
	return w.plain(0)
}

// valued returns an expression whose value comes from actions.
func (w *ruleWriter) valued(depth int) string {
	switch {
	case depth == 0 && w.rules > 0 && w.IntN(2) == 0:
		return fmt.Sprint("Valued", w.IntN(w.rules), "R")
	case depth == 0:
		return "(" + w.plain(1) + " { return p.node() })"
	case w.IntN(2) == 0:
		return w.choice(func() string { return w.valued(depth - 1) })
	}
	w.labels++
	item := fmt.Sprintf("(%s y%d:%s { return p.node(y%[2]d) })", w.terminal(), w.labels, w.valued(depth-1))
	return fmt.Sprintf("(%s x%d:%s%s %s { return p.node(x%[2]d) })", w.plain(0), w.labels, item, w.pick("", "?", "*", "+"), w.plain(0))
}

func (w *ruleWriter) choice(alternative func() string) string {
	alternatives := make([]string, 2+w.IntN(4))
	for i := range alternatives {
		alternatives[i] = alternative()
	}
	return "(" + strings.Join(alternatives, " / ") + ")"
}

func TestWhatCannotBeSpecialised(t *testing.T) {
	for rule, want := range map[string]string{
		`A ← x:'a' { return x, nil }`: "needs an action itself",
		`A ← ('a'?)*`:                 "could go on for ever",
		`A ← "a"i`:                    "not supported",
		`A ← [é]`:                     "only ASCII",
	} {
		source := []byte("{ package main }\n" + rule + "\n")
		grammar, err := peg.Read("small.peg", source, compile(t, source))
		if err == nil {
			_, err = grammar.Specialise()
		}
		if err == nil || !strings.Contains(err.Error(), "small.peg:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want an error with %q, got %v", rule, want, err)
		}
	}
}
