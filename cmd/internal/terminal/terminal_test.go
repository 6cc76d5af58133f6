package terminal_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
)

func TestWriteDiff(t *testing.T) {
	const diff = "--- a\n@@ -1 +1 @@\n-\t// \x1b[2J\r\n+\t// é\n ret;\n"
	for screen, want := range map[terminal.Screen]string{
		{}:                             diff,
		{Terminal: true}:               "--- a\n@@ -1 +1 @@\n-\t// \\x1b[2J\\x0d\n+\t// é\n ret;\n",
		{Terminal: true, Colour: true}: "\x1b[1m--- a\x1b[0m\n\x1b[36m@@ -1 +1 @@\x1b[0m\n\x1b[31m-\t// \\x1b[2J\\x0d\x1b[0m\n\x1b[32m+\t// é\x1b[0m\n ret;\n",
	} {
		var got strings.Builder
		if err := screen.WriteDiff(&got, diff); err != nil || got.String() != want {
			t.Errorf("%+v: got %q (%v), want %q", screen, got.String(), err, want)
		}
	}
}

// Writes may end anywhere, even within a character.
func TestCodeWriter(t *testing.T) {
	const text = "\té\u009b2J\x1b\nend"
	for cut := range len(text) {
		var got strings.Builder
		w := terminal.Screen{Terminal: true}.CodeWriter(&got)
		w.Write([]byte(text[:cut]))
		w.Write([]byte(text[cut:]))
		if want := "\té\\u009b2J\\x1b\nend"; got.String() != want {
			t.Errorf("cut at %d: got %q, want %q", cut, got.String(), want)
		}
	}
}

func TestPatchName(t *testing.T) {
	for name, want := range map[string]string{"dir/café.ptx": "dir/café.ptx", "my k.ptx": `"my k.ptx"`, "a\"\\\n\x1b": `"a\"\\\012\033"`} {
		if got := terminal.PatchName(name); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
