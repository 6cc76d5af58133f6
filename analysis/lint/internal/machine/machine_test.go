package machine_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
)

func TestCases(t *testing.T) { linttest.Cases(t, "testdata/*.txt") }

func TestCalls(t *testing.T) { linttest.Match(t, "calls.ptx", linttest.Read(t, "testdata/calls.ptx")) }

// These cases look at one run, including the faults that never become warnings. Their flags are the number of threads.
//
// A line ends in "// fault KIND MARKS" if it must have that fault. "known x;" and "guessed x;" say what the machine
// must think of a register. The lines "// stops:" and "// uses:" describe the result, and "// launch:" changes the launch.
func TestRuns(t *testing.T) {
	const probe = "and.b32 a, $1, 0; add.u32 a, a, own; ld.shared.u32 a, [a+8192]; // fault bounds"
	var m machine.Machine
	for _, c := range linttest.ReadCases(t, "testdata/runs/*.txt") {
		t.Run(c.Title, func(t *testing.T) {
			body := regexp.MustCompile(`(?m)^known (\w+);`).ReplaceAllString(c.Body, probe)
			text := linttest.KernelAround(regexp.MustCompile(`(?m)^guessed (\w+);`).ReplaceAllString(body, probe+" guess"))
			kernel, source := linttest.Link(t, text)
			result := m.Run(t.Context(), kernel, launchOf(t, c))
			got := map[int][]string{}
			for _, f := range result.Faults {
				in, _ := kernel.Instr(f.Site)
				line := source.Position(in.Span.From).Line
				got[line] = append(got[line], marked(string(f.Kind), map[string]bool{"guess": f.IsGuess, "at-guess": f.AtGuess, "stores": f.BothWrite, "after-race": f.FollowsRace}))
			}
			for i, line := range strings.Split(text, "\n") {
				_, want, _ := strings.Cut(line, "// fault ")
				slices.Sort(got[i+1])
				if found := strings.Join(slices.Compact(got[i+1]), ", "); found != want {
					t.Errorf("%s\ngot %q", line, found)
				}
			}
			if result.Stop != c.Line("stops") {
				t.Errorf("it stops with %q", result.Stop)
			}
			uses := marked(fmt.Sprint(result.GuessedArgs), map[string]bool{"guess": result.UsedGuess, "data": result.ReadData, "indexes": result.IndexesByData})
			if want := c.Line("uses"); want != "" && "map"+want != uses {
				t.Errorf("it uses %s", uses)
			}
		})
	}
}

func launchOf(t *testing.T, c linttest.Case) machine.Launch {
	launch := machine.Launch{Block: [3]int{0, 1, 1}, Shared: -1, Guess: machine.Guess{Size: 256, Step: 1}, Steps: 20_000}
	if _, err := fmt.Sscan(c.Flags, &launch.Block[0]); err != nil {
		t.Fatal(err)
	}
	switch c.Line("launch") {
	case "tentative":
		launch.IsTentative = true
	case "zero floats":
		launch.Guess.HasZeroFloats = true
	case "every other argument is 0":
		launch.Guess.Except = 0x55
	case "arguments of 7":
		launch.Args = map[int]uint64{1: 7, 2: 7}
	}
	return launch
}

// marked adds the marks that are set to a text, in alphabetical order.
func marked(text string, marks map[string]bool) string {
	var words []string
	for word, isSet := range marks {
		if isSet {
			words = append(words, " "+word)
		}
	}
	slices.Sort(words)
	return text + strings.Join(words, "")
}

func TestIdentityGuess(t *testing.T) {
	for guess, want := range map[machine.Guess]bool{{Step: 1}: true, {Step: 2}: false, {First: 1, Step: 1}: false, {Step: 1, IsShuffled: true}: false} {
		if guess.IsIdentity() != want {
			t.Errorf("%+v: got %v", guess, !want)
		}
	}
}

func TestFaultsThatContradictALaunch(t *testing.T) {
	for _, f := range []machine.Fault{{Kind: machine.Trap}, {Kind: machine.Range, IsGuess: true}, {Kind: machine.Divergent, BlamesBlock: true}} {
		if !f.Contradicts() {
			t.Errorf("%+v does not", f)
		}
	}
	for _, f := range []machine.Fault{{Kind: machine.Race, IsGuess: true}, {Kind: machine.Divergent}} {
		if f.Contradicts() {
			t.Errorf("%+v does", f)
		}
	}
}
