package grammar

import (
	"strings"
	"testing"
)

func TestLongListSaysThatItIsCut(t *testing.T) {
	for expected, want := range map[string]string{
		"a b c d e f g h":   "a, b, c, d, e, f, g or h",
		"a b c d e f g h i": "a, b, c, d, e, f, g or 2 other tokens",
	} {
		if got := describe(strings.Fields(expected)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
