package phrase_test

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"café ≤":           "café ≤",
		"\x1b]0;title\a":   `\x1b]0;title\x07`,
		"caf\xe9\n":        `caf\xe9\x0a`,
		"a\u202eb\u009b2J": `a\u202eb\u009b2J`,
	} {
		if got := phrase.Escape(text); got != want {
			t.Errorf("%q is shown as %q, want %q", text, got, want)
		}
	}
}
