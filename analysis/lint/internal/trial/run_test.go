package trial

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/diag"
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
		"a race that stays in a warp":         {&machine.Fault{Kind: machine.Race, Site: 9, Other: 2}, warpRace},
		"the first of its family":             {&machine.Fault{Kind: machine.Race, Site: 1}, warpRace},
		"its own kind before its family":      {&machine.Fault{Kind: machine.Race, Site: 3}, race},
		"the same second instruction":         {&machine.Fault{Kind: machine.Race, Site: 9, Other: 4}, race},
		"its first instruction as the second": {&machine.Fault{Kind: machine.Race, Site: 4, Other: 9}, race},
		"its second instruction as the first": {&machine.Fault{Kind: machine.Wait, Site: 9, Other: 1}, wait},
		"a race elsewhere":                    {&machine.Fault{Kind: machine.Race, Site: 8, Other: 9}, nil},
		"another family at the same place":    {&machine.Fault{Kind: machine.Misaligned, Site: 1}, nil},
		"the same array elsewhere":            {&machine.Fault{Kind: machine.Bounds, Site: 9, Variable: tile}, bounds},
		"another array":                       {&machine.Fault{Kind: machine.Bounds, Site: 5, Variable: other}, nil},
		"another way to hang":                 {&machine.Fault{Kind: machine.Deadlock, Site: 9}, hang},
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

// A run of a kernel with two sites, each of which 64 threads have run 5 times.
func busyRun() *run {
	return &run{
		Result: &machine.Result{Visits: []uint32{0, 5, 5}, Threads: []uint16{0, 64, 64}},
		launch: machine.Launch{Guess: machine.Guess{Size: 256, Step: 2}}, work: 2,
	}
}

func TestGetsAsFar(t *testing.T) {
	type pair struct {
		r, shown *run
		fault    *machine.Fault
	}
	type change func(pair)
	var (
		fewIterations change = func(s pair) { s.r.Visits[2] = 2 }
		skipsSite     change = func(s pair) { s.r.Visits[1] = 0 }
		fewThreads    change = func(s pair) { s.r.Threads[2] = 2 }
		noThreads     change = func(s pair) { s.r.Threads[2] = 0 }
		otherBlock    change = func(s pair) { s.r.block.shape[0] = 512 }
		cutShort      change = func(s pair) { s.r.Stop = machine.TooLong }
		bothCutShort  change = func(s pair) { s.r.Stop, s.shown.Stop = machine.TooLong, machine.TooLong }
		lessWork      change = func(s pair) { s.r.work = 1 }
		noWork        change = func(s pair) { s.r.work = 0 }
		sizeZero      change = func(s pair) { s.r.launch.Guess.Size = 0 }
		identity      change = func(s pair) { s.r.launch.Guess.Step = 1 }
		bothIdentity  change = func(s pair) { s.r.launch.Guess.Step, s.shown.launch.Guess.Step = 1, 1 }
		indexes       change = func(s pair) { s.r.IndexesByData = true }
		overlap       change = func(s pair) { s.shown.hasOverlap = true }
		contradicted  change = func(s pair) { s.shown.contradictions = 1 }
		unwritten     change = func(s pair) { s.shown.readsUnwritten = true }
		atGuess       change = func(s pair) { s.fault.AtGuess = true }
		bounds        change = func(s pair) { s.fault.Kind = machine.Bounds }
		fence         change = func(s pair) { s.fault.Kind = machine.Fence }
		oneSite       change = func(s pair) { s.fault.Other = 0 }
	)
	for want, tests := range map[bool][][]change{
		true: {
			{}, {oneSite}, {fewIterations, otherBlock}, {bothCutShort},
			{fewThreads, otherBlock}, {fewThreads, overlap}, {fewThreads, contradicted}, {fewThreads, fence},
			{bounds, otherBlock, fewIterations}, {bounds, skipsSite}, {atGuess, unwritten, fewIterations},
			{identity, indexes}, {atGuess, identity}, {atGuess, indexes}, {atGuess, bothIdentity, indexes},
		},
		false: {
			{fewIterations}, {skipsSite}, {fewThreads}, {noThreads, otherBlock}, {cutShort}, {bothCutShort, lessWork},
			{bounds, skipsSite, otherBlock}, {bounds, skipsSite, sizeZero}, {bounds, skipsSite, cutShort}, {bounds, skipsSite, noWork},
			{atGuess, fewIterations}, {unwritten, fewIterations}, {atGuess, identity, indexes},
		},
	} {
		for i, changes := range tests {
			s := pair{busyRun(), busyRun(), &machine.Fault{Kind: machine.Race, Site: 1, Other: 2, Visits: [2]uint32{5, 5}}}
			for _, change := range changes {
				change(s)
			}
			if s.r.getsAsFar(s.shown, s.fault) != want {
				t.Errorf("case %d of those that should give %v does not", i, want)
			}
		}
	}
}

func TestArtefacts(t *testing.T) {
	race := machine.Fault{Kind: machine.Race}
	stores := machine.Fault{Kind: machine.Race, BothWrite: true}
	data := func(step uint64) run {
		return run{Result: &machine.Result{ReadData: true}, launch: machine.Launch{Guess: machine.Guess{Step: step}}}
	}
	for name, test := range map[string]struct {
		run   run
		fault machine.Fault
		want  bool
	}{
		"a made-up address":                      {run{}, machine.Fault{AtGuess: true}, false},
		"a made-up address in an impossible run": {run{isImpossible: true}, machine.Fault{AtGuess: true}, true},
		"a known address in an impossible run":   {run{isImpossible: true}, race, false},
		"stores after equal data":                {data(0), stores, true},
		"stores after different data":            {data(1), stores, false},
		"stores after no data":                   {run{Result: new(machine.Result)}, stores, false},
		"a load after equal data":                {data(0), race, false},
	} {
		if got := test.run.isArtefact(&test.fault); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestWhichFaultIsShown(t *testing.T) {
	row, plane, cube := [3]int{64, 1, 1}, [3]int{8, 8, 1}, [3]int{4, 4, 4}
	for _, test := range []struct {
		kind, otherKind   diag.Code
		block, otherBlock [3]int
		want              bool
	}{
		{machine.Race, machine.WarpRace, row, plane, true},
		{machine.Race, machine.Wait, row, plane, false},
		{machine.Wait, machine.WarpRace, row, plane, false},
		{machine.Race, machine.Race, cube, row, true},
		{machine.Race, machine.Race, cube, plane, false},
		{machine.Race, machine.Race, plane, row, false},
	} {
		shown := Fault{Fault: &machine.Fault{Kind: test.kind}, Choice: Choice{Block: test.block}}
		if showsBetter(&run{block: block{shape: test.otherBlock}}, &machine.Fault{Kind: test.otherKind}, shown) != test.want {
			t.Errorf("%+v is wrong", test)
		}
	}
}

func TestAFaultIsConfirmedOnce(t *testing.T) {
	v := Verdict{Faults: []Fault{{Fault: &machine.Fault{Kind: machine.Race, Site: 1, Other: 2}}}}
	for fault, want := range map[*machine.Fault]bool{
		{Kind: machine.Race, Site: 1, Other: 2}: true, {Kind: machine.Wait, Site: 1, Other: 2}: false,
		{Kind: machine.Race, Site: 3, Other: 2}: false, {Kind: machine.Race, Site: 1, Other: 3}: false,
	} {
		if v.has(fault) != want {
			t.Errorf("%+v: got %v", fault, !want)
		}
	}
}

func TestLaterFaultsKeepTheSignsOfEarlierOnes(t *testing.T) {
	r := runWith(&machine.Fault{Kind: machine.Bounds}, &machine.Fault{Kind: machine.Unwritten}, &machine.Fault{Kind: machine.Race, BothWrite: true}, &machine.Fault{Kind: machine.Race})
	if !r.isImpossible || !r.readsUnwritten || !r.leavesArray || !r.hasOverlap {
		t.Errorf("got %+v", r)
	}
}
