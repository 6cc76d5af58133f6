package check_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

const header = ".version 9.2\n.target sm_90\n.address_size 64\n"

func parse(tb testing.TB, text string, opts ...parser.Option) *ast.Module {
	tb.Helper()
	m, err := parser.Parse("a.ptx", []byte(text), opts...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// list returns the diagnostics in an error of the checker.
func list(err error) diag.List {
	list, _ := errors.AsType[diag.List](err)
	return list
}

// verdict returns the errors that "ptxpeg check" would report.
func verdict(text string) diag.List { return list(check.Text("a.ptx", text)) }

func TestAgreesWithPtxas(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(cases.Modules(t), cases.Instructions(t)) {
		errs := verdict(c.Text)
		onLine := func(d *diag.Diagnostic) bool { return c.Line == 0 || d.Position().Line == c.Line }
		switch {
		case c.Valid() && errs != nil:
			t.Errorf("%s: %v", c.Name, errs)
		case strings.HasPrefix(c.Class, "bad-") && !slices.ContainsFunc(errs, onLine):
			t.Errorf("%s: got %v, but ptxas says: %s", c.Name, errs, c.Why)
		}
	}
}

// The first instruction of a variant is always checked in full, but a repeat of it may take the fast path.
func TestFastPathAcceptsNothingWrong(t *testing.T) {
	t.Parallel()
	for _, c := range cases.Instructions(t) {
		if c.Class != "bad-type" && c.Class != "bad-combo" || strings.Contains(c.Statement, "\n") {
			continue
		}
		lines := strings.SplitAfter(c.Text, "\n")
		errs := verdict(strings.Join(slices.Insert(lines, c.Line, lines[c.Line-1]), ""))
		onRepeat := func(d *diag.Diagnostic) bool { return d.Position().Line == c.Line+1 || d.Code == "undeclared" }
		if !slices.ContainsFunc(errs, onRepeat) {
			t.Errorf("%s passes the second time: %v", c.Name, errs)
		}
	}
}

// A module must be valid at its lowest version and target, and not one version earlier.
func TestCorpus(t *testing.T) {
	for _, path := range cases.Corpus(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		m, name := parse(t, string(text)), filepath.Base(path)
		if err := check.Module(m); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		version, target, ok := check.Lowest(m)
		if !ok || target.Number > m.Target().Arch().Number || version > m.Version().Number {
			t.Errorf("%s: needs %v, %v", name, target, ok)
		}
		m.Version().Number, m.Target().Names[0].Name = version, target.String()
		if err := check.Module(m); err != nil {
			t.Errorf("%s needs PTX %s on %s, but there: %v", name, version, target, err)
		}
		// PTX 3.1 brought linking, and changed what a name in an initialiser means.
		m.Version().Number--
		if version != 31 && check.Module(m) == nil {
			t.Errorf("%s needs PTX %s on %s, but is valid one version earlier", name, version, target)
		}
	}
}

func TestTargetOptionKeepsTheVersion(t *testing.T) {
	m := parse(t, ".version 7.0\n.target sm_75\n.entry k() { .reg .b32 r; redux.sync.add.s32 r, r, -1; }")
	if check.Module(m) == nil {
		t.Error("redux passes on sm_75")
	}
	if err := check.Module(m, check.Target(isa.Target{Number: 90})); err != nil {
		t.Error(err)
	}
	if check.Text("a.ptx", ".version 7.0\n.target sm_75, novel", check.Target(isa.Target{Number: 90})) == nil {
		t.Error("an unknown option of .target passes")
	}
}

func TestLenient(t *testing.T) {
	const future = ".version 99.0\n.target sm_999\n.entry k() { .reg .b32 r; frob.u32 r, L; mov.u32 r, %new; "
	m := parse(t, future+"}", parser.Lenient())
	if errs := list(check.Module(m)); len(errs) != 4 {
		t.Errorf("want errors for the version, the target, frob and %%new: %v", errs)
	}
	if err := check.Module(m, check.Lenient()); err != nil {
		t.Error(err)
	}
	if errs := list(check.Module(parse(t, future+"add.f32 r, r, 1; }", parser.Lenient()), check.Lenient())); len(errs) != 1 {
		t.Errorf("want an error for add alone: %v", errs)
	}
}

func TestMaxErrors(t *testing.T) {
	m := parse(t, header+".entry k() { .reg .b64 r;"+strings.Repeat("neg.s32 r, 1;", 60)+"}")
	for limit, want := range map[int]int{0: 60, 1: 1, 59: 59, 60: 60} {
		errs := list(check.Module(m, check.MaxErrors(limit)))
		notes := errs[len(errs)-1].Notes
		if more := strings.Contains(notes[len(notes)-1].Message, "more errors"); len(errs) != want || more != (want < 60) {
			t.Errorf("limit %d: %d errors, more %v", limit, len(errs), more)
		}
	}
	if n := len(list(check.Module(m))); n != diag.DefaultMaxErrors {
		t.Errorf("%d errors by default", n)
	}
}

// An unknown directive excuses the error about a, but the check has already stopped at the error about b.
func TestCheckThatStoppedAtTheLimitFails(t *testing.T) {
	const text = header + ".entry k() { mov.b32 a, 1; mov.b32 b, 1; .novel .b32 a; }"
	if check.Text("a.ptx", text, check.Lenient(), check.MaxErrors(1)) == nil {
		t.Error("b is undeclared, but the module passes")
	}
	if err := check.Text("a.ptx", strings.Replace(text, "b, 1", "a, 1", 1), check.Lenient()); err != nil {
		t.Errorf("the directive must excuse a when the check is complete: %v", err)
	}
}

// The errors of the stray declaration reach the limit and are then dropped. The checker skips the section after it, so
// it must not go on to the instruction that depends on that section.
func TestCheckDoesNotResumeAfterTheLimit(t *testing.T) {
	const text = `.version 9.5
.target sm_107f
.entry broken
.global .align 3 .pred stray;
.metadata_section { .metadata 0 {"a", .metadata_label "x"} }
.func f() { ret; }
.func f() { trace.mark 1, x; }`
	for limit := range 5 {
		if check.Text("a.ptx", text, check.MaxErrors(limit)) == nil {
			t.Errorf("the module passes with a limit of %d", limit)
		}
	}
}

func TestWarningsHaveTheSameLimit(t *testing.T) {
	text := header + numbered(5, ".entry k%d() .maxnreg 1 {}\n")
	for limit, want := range map[int]int{0: 5, 2: 2} {
		if got := strings.Count(findings(text, check.MaxErrors(limit)), "warning"); got != want {
			t.Errorf("limit %d: got %d warnings, want %d", limit, got, want)
		}
	}
}

func TestNamesInAnUnparsedDeclarationAreNotReported(t *testing.T) {
	m, _ := parser.Parse("a.ptx", []byte(header+".entry k() {\n.reg .b32 a b;\nmov.b32 a, 1;\n}"))
	if errs := list(check.Module(m)); len(errs) != 1 || errs[0].Position().Line != 5 {
		t.Errorf("want one error, on the line that was not parsed: %v", errs)
	}
}

func TestOptixIntrinsics(t *testing.T) {
	for callee, valid := range map[string]bool{"_optix_get_payload": true, "_rt_buffer_get_64": true, "_other": false} {
		if errs := verdict(header + ".entry k() { .reg .b32 r; call (r), " + callee + ", (r); }"); (errs == nil) != valid {
			t.Errorf("%s: %v", callee, errs)
		}
	}
}

func TestOneTreeFromManyGoroutines(t *testing.T) {
	m := parse(t, header+".entry k() { .reg .b32 r<2>; mov.u32 r1, %tid.x; L: bra M; }")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if errs := list(check.Module(m)); len(errs) != 1 || errs[0].Position().Line != 4 || len(check.Names(m).Uses) != 2 {
				t.Errorf("got %v", errs)
			}
		})
	}
	group.Wait()
}
