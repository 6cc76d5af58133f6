package inline_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/isa"
)

func read(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A line of a test file says what is reported on it: "// want `SOURCE` REGEXP", where SOURCE is the text that
// the diagnostic starts at.
var want = regexp.MustCompile("// want `(.*?)` (.*)")

func compare(t *testing.T, text string, report inline.Report) {
	t.Helper()
	left := slices.Clone(report.Diagnostics)
	for i, line := range strings.Split(text, "\n") {
		m := want.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		if len(left) == 0 || left[0].Position().Line != i+1 {
			t.Errorf("line %d: nothing is reported next: %s", i+1, line)
			continue
		}
		d := left[0]
		left = left[1:]
		if !strings.HasPrefix(line[d.Position().Column-1:], m[1]) || !regexp.MustCompile(m[2]).MatchString(string(d.Severity)+" "+string(d.Code)+": "+d.Message) {
			t.Errorf("got %v\nfor %s", d, line)
		}
	}
	for _, d := range left {
		t.Errorf("unexpected %v", d)
	}
}

func TestFiles(t *testing.T) {
	for _, test := range []struct {
		name   string
		target isa.Target
		counts inline.Counts
	}{
		{name: "right.cu", counts: inline.Counts{Checked: 84, Generated: 1}},
		{name: "wrong.cu", counts: inline.Counts{Checked: 82}},
		{name: "generated.cu", counts: inline.Counts{Generated: 9}},
		{name: "foreign.cu", counts: inline.Counts{Foreign: 29}},
		{name: "target.cu", target: isa.Target{Number: 75}, counts: inline.Counts{Checked: 9}},
	} {
		text := read(t, test.name)
		var wide []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		for format, saved := range map[string]string{
			"plain": text, "CRLF and BOM": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": string(wide),
		} {
			t.Run(test.name+"/"+format, func(t *testing.T) {
				report := inline.Check(test.name, saved, inline.Target(test.target), inline.MaxErrors(0))
				compare(t, text, report)
				if report.Counts != test.counts {
					t.Errorf("got %+v, want %+v", report.Counts, test.counts)
				}
			})
		}
	}
}

func TestFixes(t *testing.T) {
	const x = ` : "+r"(x) : "l"(p), "n"(N));`
	for wrong, right := range map[string]string{
		`asm("\tld.gloabl.u32 %0, [%1+%2];"` + x:          `asm("\tld.global.u32 %0, [%1+%2];"` + x,
		`asm("add.s32 %0, %0, %2"` + x:                    `asm("add.s32 %0, %0, %2;"` + x,
		`asm("add.s32 %0, %0, 1\n" "neg.s32 %0, %0;"` + x: `asm("add.s32 %0, %0, 1;\n" "neg.s32 %0, %0;"` + x,
		`asm("add.s32 %0, %0 %2;"` + x:                    `asm("add.s32 %0, %0, %2;"` + x,
		`asm("mov.u32 %0, %%lane_id;"` + x:                `asm("mov.u32 %0, %%laneid;"` + x,
		`asm("mov.u32 %0, %%threadIdx.x;"` + x:            `asm("mov.u32 %0, %%tid.x;"` + x,
		`asm("ld.u32 %0, [%1-%2];"` + x:                   `asm("ld.u32 %0, [%1+-%2];"` + x,
		`asm("ld.u32 %0, %1;"` + x:                        `asm("ld.u32 %0, [%1];"` + x,
		`asm("mov.b32 %0, %r1;"` + x:                      `asm("mov.b32 %0, %%r1;"` + x,
		`asm("add.s32 %0, %0, 7 % 4;"` + x:                `asm("add.s32 %0, %0, 7 %% 4;"` + x,
		`asm("neg.s32 %0, %0; // 100%"` + x:               `asm("neg.s32 %0, %0; // 100%%"` + x,
		`asm("// 100%\n neg.s32 %0, %0;"` + x:             `asm("// 100%%\n neg.s32 %0, %0;"` + x,
		"asm(R\"(\r\n membar.gll;\r\n)\");":               "asm(R\"(\r\n membar.gl;\r\n)\");",
	} {
		found := inline.Check("k.cu", wrong).Diagnostics
		if len(found) != 1 || len(found[0].Fixes) == 0 {
			t.Errorf("%s: got no one error with a fix: %v", wrong, found)
		} else if got := found[0].Fixes[0].Apply(found[0].Source); got != right {
			t.Errorf("got  %s\nwant %s", got, right)
		}
	}
}

// No current toolkit assembles these, but an old one does for a 32-bit host.
func TestNarrowPointerIsAWarning(t *testing.T) {
	for source, want := range map[string]string{
		`asm("ld.global.u32 %0, [%1];" : "=r"(x) : "r"(p));`: "warning address",
		`asm("st.u32 [%0], 1;" :: "r"(p));`:                  "warning address",
		`asm("st.u32 [%1], %0;" : "=r"(x) : "r"(p));`:        "warning address, error asm-reads-output",
	} {
		var got []string
		for _, d := range inline.Check("k.cu", source).Diagnostics {
			got = append(got, string(d.Severity)+" "+string(d.Code))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %s", source, got, want)
		}
	}
}

func TestFixAcrossLiteralsIsDropped(t *testing.T) {
	found := inline.Check("k.cu", `asm("ld.glo" "abl.u32 %0, [%1];" : "=r"(x) : "l"(p));`).Diagnostics
	if len(found) != 1 || len(found[0].Fixes) > 0 {
		t.Errorf("got %v", found)
	}
}

func TestCopiesOfAWrongConstraintAreListed(t *testing.T) {
	const read, typo = "asm(\"neg.s32 %0, %0;\" : \"=r\"(x));\n", "asm(\"membar.gll;\");\n"
	found := inline.Check("k.cu", read+typo+read+typo+read).Diagnostics
	if len(found) != 3 || !strings.Contains(fmt.Sprint(found[0].Notes), "2 more statements: at line 3 and 5") {
		t.Errorf("got %v", []*diag.Diagnostic(found))
	}
	if found := inline.Check("k.cu", strings.TrimSpace(read)+read).Diagnostics; len(found) != 2 {
		t.Errorf("two statements on one line: got %v", found)
	}
}

func TestMemoryIsLinearInTheOperands(t *testing.T) {
	allocated := func(n int) float64 {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, "bar.sync %%%d;", i)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		report := inline.Check("k.cu", `asm("`+text.String()+`" :: `+strings.Repeat(`"n"(N) `, n)+");")
		runtime.ReadMemStats(&after)
		if report.Checked != 1 || report.Diagnostics != nil {
			t.Fatalf("got %+v", report)
		}
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if small, large := allocated(500), allocated(4000); large > 14*small {
		t.Errorf("8 times the operands allocate %.0f times as much", large/small)
	}
}

func TestIsCUDA(t *testing.T) {
	for name, want := range map[string]bool{"k.cu": true, "dir/K.CUH": true, "k.cu.ptx": false, "a.cu/k": false, "k.cubin": false} {
		if got := inline.IsCUDA(name); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestMaxErrors(t *testing.T) {
	text := strings.Repeat(`asm("membar.gll;");`, 9)
	for limit, want := range map[int]int{0: 9, 4: 4, 9: 9} {
		got := inline.Check("k.cu", text, inline.MaxErrors(limit)).Diagnostics
		if more := strings.Contains(fmt.Sprint(got[len(got)-1].Notes), "more errors"); len(got) != want || more != (want < 9) {
			t.Errorf("limit %d: got %d errors, and a note of more: %v", limit, len(got), more)
		}
	}
}

func TestUnreadableEncodingIsNoPass(t *testing.T) {
	wide := strings.Join(strings.Split(`asm("membar.gll;");`, ""), "\x00") // UTF-16 without a byte order mark
	if got := inline.Check("k.cu", wide).Diagnostics; len(got) != 1 || got[0].Code != "not-ptx" {
		t.Errorf("got %v", got)
	}
}

func TestWarningsHideNoError(t *testing.T) {
	text := strings.Repeat(`asm("neg.s16 %0, %0;" : "+c"(x));`, 5) + `asm("membar.gll;");`
	if got := inline.Check("k.cu", text, inline.MaxErrors(2)).Diagnostics; len(got) != 6 || got[5].Severity != diag.Error {
		t.Errorf("got %v", []*diag.Diagnostic(got))
	}
}

// checkPlaces fails if a diagnostic, a note or a fix lies outside the source.
func checkPlaces(t *testing.T, text string) {
	for _, d := range inline.Check("k.cu", text).Diagnostics {
		if d.Position().Line == 0 || d.Span.To < d.Span.From || d.Span.To.Offset() > len(d.Source.Text) {
			t.Fatalf("%v is at %v in %q", d, d.Span, text)
		}
		for _, fix := range d.Fixes {
			fix.Apply(d.Source)
		}
	}
}

func TestDamagedSources(t *testing.T) {
	lines := strings.SplitAfter(read(t, "right.cu")+read(t, "wrong.cu")+read(t, "target.cu"), "\n")
	pieces := []string{`"`, `\`, "\\\n", "%", "%[", "(", ")", ":", "{", "}", "/*", `R"(`, "'", "\n#if X\n", "\n#else\n", "\n#endif\n", ""}
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		first := random.IntN(len(lines) - 3)
		text := strings.Join(lines[first:first+3], "")
		at := random.IntN(len(text))
		checkPlaces(t, text[:at]+pieces[random.IntN(len(pieces))]+text[min(len(text), at+random.IntN(3)):])
		checkPlaces(t, text[:at])
	}
}

func FuzzCheck(f *testing.F) {
	for line := range strings.Lines(read(f, "right.cu") + read(f, "wrong.cu")) {
		f.Add(line)
	}
	f.Fuzz(checkPlaces)
}

func BenchmarkCheck(b *testing.B) {
	text := strings.Repeat(read(b, "right.cu"), 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		inline.Check("k.cu", text)
	}
}
