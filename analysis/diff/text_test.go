package diff_test

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func read(t testing.TB, text string) *diff.Text {
	t.Helper()
	indexed, err := diff.Read("k.ptx", text, parser.Lenient())
	if err != nil {
		t.Fatal(err)
	}
	return indexed
}

func unifiedTexts(t testing.TB, old, new string) string {
	var b strings.Builder
	for change := range diff.Texts(read(t, old), read(t, new)).Changes() {
		b.WriteString(change.Unified(1))
	}
	return b.String()
}

func TestTextsAgreeWithTrees(t *testing.T) {
	for _, path := range cases.Corpus(t) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		a, b := string(data), strings.NewReplacer("add.s32", "sub.s32", "ld.global", "ld.volatile.global").Replace(string(data))
		old, oldErr := parser.ParseString("k.ptx", a, parser.Lenient())
		new, newErr := parser.ParseString("k.ptx", b, parser.Lenient())
		if err := errors.Join(oldErr, newErr); err != nil {
			t.Fatal(err)
		}
		if got, want := unifiedTexts(t, a, b), unified(old, new, 1); got != want {
			t.Errorf("%s: as texts the diff is\n%s\nand as trees\n%s", path, got, want)
		}
	}
}

// The kernel has the same text on both sides, but the string that it names has other bytes.
func TestEqualTextOfOtherMeaning(t *testing.T) {
	const kernel = ".entry k() { .reg .b64 a; mov.u64 a, $str; }"
	old := header + ".global .b8 $str[1] = {1}; .global .b8 $str$1[1] = {2};" + kernel
	new := header + ".global .b8 $str[1] = {2}; .global .b8 $str$1[1] = {1};" + kernel
	if got := unifiedTexts(t, old, new); !strings.Contains(got, "-\tmov.u64 a, $str$1;") {
		t.Errorf("got\n%s", got)
	}
}

// manyKernels returns a module in which each kernel multiplies by the factor once.
func manyKernels(count, factor int) string {
	var b strings.Builder
	b.WriteString(header)
	for i := range count {
		fmt.Fprintf(&b, ".entry k%d() {\n.reg .b32 %%r<3>;\nmul.lo.s32 %%r1, %%r2, %d;\n%s}\n", i, factor, strings.Repeat("add.s32 %r1, %r1, %r2;\n", 1+i%200))
	}
	return b.String()
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestChangesComeInOrderInLittleMemory(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const kernels = 1500
	old, new := manyKernels(kernels, 3), manyKernels(kernels, 5)
	before, seen := liveBytes(), 0
	for change := range diff.Texts(read(t, old), read(t, new)).Changes() {
		if want := fmt.Sprint("k", seen); change.New != want || change.Added != 1 {
			t.Fatalf("got %+v, want one line of %s", change.Subject, want)
		}
		if seen++; seen == kernels-50 {
			// The two trees would take over 15 times the texts.
			if held := liveBytes() - before; held > 2*(len(old)+len(new)) {
				t.Errorf("a comparison of two texts of %d bytes holds %d more", len(old), held)
			}
			break
		}
	}
	if seen != kernels-50 {
		t.Errorf("got %d changes", seen)
	}
}

func TestReadReportsErrors(t *testing.T) {
	_, err := diff.Read("k.ptx", header+strings.Repeat("?;\n", 1000), parser.MaxErrors(3))
	if list, _ := errors.AsType[diag.List](err); len(list) != 3 {
		t.Errorf("got %v, want 3 errors", err)
	}
}

func TestSketches(t *testing.T) {
	sketch := func(body string) *diff.Sketch { return read(t, parse(t, body).Source.Text).Sketch() }
	base := sketch("\tsub.s32 %r3, %r1, %r2; ret;")
	for body, want := range map[string]int{"\tsub.s32 %r3, %r2, %r1; ret;": 0, "\tsub.s32 %r3, %r1, %r2;": 1, "\tadd.s32 %r3, %r1, %r2; ret; ret;": 3} {
		if other := sketch(body); other.Digest == base.Digest || base.Distance(other) != want || other.Distance(base) != want {
			t.Errorf("%s: the distance is %d, want %d and another digest", body, base.Distance(other), want)
		}
	}
}
