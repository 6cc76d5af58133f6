package trial

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

func runWith(faults ...*machine.Fault) *run {
	r := &run{Result: &machine.Result{Faults: faults}}
	for _, f := range faults {
		r.add(f)
	}
	return r
}

func TestRunsByPlausibility(t *testing.T) {
	best := []*run{
		{block: block{tier: stated}},
		{block: block{tier: stated}, anomalies: 1, work: 9},
		{block: block{tier: wholeWarps}},
		{block: block{tier: oneWarp}},
		{block: block{tier: fewThreads}},
		{block: block{tier: wholeWarps}, anomalies: 1},
		{block: block{tier: fewThreads}, contradictions: 2, work: 9},
		{block: block{tier: stated}, contradictions: 1, work: 8},
	}
	for i, a := range best {
		for j, b := range best[i+1:] {
			if a.compare(b) >= 0 || b.compare(a) <= 0 {
				t.Errorf("run %d is not preferred to run %d", i, i+1+j)
			}
		}
	}
}

func TestWhatAFaultSaysOfItsLaunch(t *testing.T) {
	type signs struct {
		contradictions, anomalies                             int
		isImpossible, readsUnwritten, leavesArray, hasOverlap bool
	}
	for name, test := range map[string]struct {
		fault machine.Fault
		want  signs
	}{
		"a race":                       {machine.Fault{Kind: machine.Race, Site: 1, Other: 1}, signs{}},
		"a race of stores":             {machine.Fault{Kind: machine.Race, BothWrite: true}, signs{hasOverlap: true}},
		"made-up indexes that collide": {machine.Fault{Kind: machine.Race, Site: 1, Other: 1, IsGuess: true}, signs{anomalies: 1, isImpossible: true}},
		"unwritten memory":             {machine.Fault{Kind: machine.Unwritten, Site: 1}, signs{anomalies: 1, readsUnwritten: true}},
		"out of bounds":                {machine.Fault{Kind: machine.Bounds}, signs{contradictions: 1, isImpossible: true, leavesArray: true}},
		"out of bounds by a guess":     {machine.Fault{Kind: machine.Bounds, IsGuess: true}, signs{contradictions: 1, isImpossible: true}},
		"a hang":                       {machine.Fault{Kind: machine.Deadlock}, signs{contradictions: 1, isImpossible: true}},
	} {
		r := runWith(&test.fault)
		if got := (signs{r.contradictions, r.anomalies, r.isImpossible, r.readsUnwritten, r.leavesArray, r.hasOverlap}); got != test.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheSameFaultInAnotherRun(t *testing.T) {
	tile, other := new(program.Variable), new(program.Variable)
	warpRace := &machine.Fault{Kind: machine.WarpRace, Site: 1, Other: 2}
	wait := &machine.Fault{Kind: machine.Wait, Site: 1, Other: 3}
	race := &machine.Fault{Kind: machine.Race, Site: 3, Other: 4}
	bounds := &machine.Fault{Kind: machine.Bounds, Site: 5, Variable: tile}
	hang := &machine.Fault{Kind: machine.Mbarrier, Site: 6}
	r := runWith(warpRace, wait, race, bounds, hang)
	for name, test := range map[string]struct{ sought, want *machine.Fault }{
		"a race that stays in a warp":      {&machine.Fault{Kind: machine.Race, Site: 9, Other: 2}, warpRace},
		"the first of its family":          {&machine.Fault{Kind: machine.Race, Site: 1}, warpRace},
		"its own kind before its family":   {&machine.Fault{Kind: machine.Race, Site: 3}, race},
		"a race elsewhere":                 {&machine.Fault{Kind: machine.Race, Site: 8, Other: 9}, nil},
		"another family at the same place": {&machine.Fault{Kind: machine.Misaligned, Site: 1}, nil},
		"the same array elsewhere":         {&machine.Fault{Kind: machine.Bounds, Site: 9, Variable: tile}, bounds},
		"another array":                    {&machine.Fault{Kind: machine.Bounds, Site: 5, Variable: other}, nil},
		"another way to hang":              {&machine.Fault{Kind: machine.Deadlock, Site: 9}, hang},
	} {
		if got := r.find(test.sought); got != test.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestShape(t *testing.T) {
	for sizes, want := range map[[3]int64]bool{
		{1, 1, 1}: true, {1024, 1, 1}: true, {8, 8, 16}: true,
		{1025, 1, 1}: false, {32, 32, 2}: false, {32, 0, 1}: false, {-1, -1, 1}: false, {1 << 62, 4, 1}: false,
	} {
		if _, ok := Shape(sizes); ok != want {
			t.Errorf("%v: got %v", sizes, ok)
		}
	}
}
