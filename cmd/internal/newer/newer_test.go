package newer

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestVersion(t *testing.T) {
	const module = ".version 99.0\n.target sm_90\n"
	for text, want := range map[string]isa.Version{
		"":                                  0,
		"// .version 99.0\n":                0,
		".version " + isa.Newest().String(): 0,
		".target sm_90\n.version 99.0\n":    0,
		".version 99.0":                     990,
		"\xef\xbb\xbf" + module:             990,
		"\xff\xfe" + utf16LE(module):        990,
		"\xff\xfe" + utf16LE(strings.Repeat("// licence\r\n", 900)+module): 990,
		"/*" + strings.Repeat("\n.version 1.0", 9000) + "*/" + module:      990,
	} {
		if got := Version(text); got != want {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func TestVersionWhereverTheFirstPieceEnds(t *testing.T) {
	for blanks := 1000; blanks < 1030; blanks++ {
		if got := Version(strings.Repeat(" ", blanks) + ".version   99.0\n"); got != 990 {
			t.Errorf("after %d blanks: got %s", blanks, got)
		}
	}
}

func utf16LE(ascii string) string { return strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }
