package grammar

import (
	"runtime"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
)

// instructionBytes parses a text, and returns how many bytes its scanners allocated for instructions,
// and how many of those are in arrays that were never used.
func instructionBytes(text string) (allocated, spare int) {
	main := newScanner(ast.NewSource("", text), Config{})
	for range main.Statements() {
	}
	scanners := []*Scanner{main}
	if main.ahead != nil {
		scanners = append(scanners, main.ahead.helpers(main.part)...)
	}
	for _, s := range scanners {
		allocated += s.p.instructions.allocated
		spare += len(s.p.instructions.spare) * largestArray
	}
	return allocated, spare
}

func TestPreallocationFollowsTheTree(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const header = ".version 8.0\n.target sm_80\n"
	code := strings.Repeat(".func f() {\n"+strings.Repeat("add.s32 a, b, c;\n", 500)+"}\n", 100)
	for _, cores := range []int{1, 2} {
		runtime.GOMAXPROCS(cores)
		for name, rest := range map[string]string{
			"code":    strings.Repeat(code, 5),
			"prose":   "/*" + strings.Repeat("words, words\n", 400_000) + "*/",
			"a table": ".global .u8 t[] = {" + strings.Repeat("1, ", 2_000_000) + "1};",
		} {
			if allocated, spare := instructionBytes(header + code + rest); spare > allocated/10 {
				t.Errorf("on %d cores, code before %s leaves %d of %d bytes unused", cores, name, spare, allocated)
			}
		}
		if allocated, _ := instructionBytes(header + ".func f() { ret; }\n/*" + strings.Repeat(code, 5) + "*/"); cores == 1 && allocated > arrayUnit {
			t.Errorf("code in a comment takes %d bytes", allocated)
		}
	}
}

func TestMostOfALargeTreeIsPreallocated(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const functions, length = 400, 500
	text := strings.Repeat(".func f() {\n"+strings.Repeat("add.s32 a, b, c;\n", length)+"}\n", functions)
	s, count := newScanner(ast.NewSource("", text), Config{}), 0
	for range s.Statements() {
		if count++; count == functions/4 {
			break
		}
	}
	if room := s.p.instructions.allocated / s.p.instructions.valueSize(); room < functions*length/2 {
		t.Errorf("after a quarter of %d instructions there is room for %d", functions*length, room)
	}
}
