package main

import (
	"math/rand/v2"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/protocol"
)

func randomText(random *rand.Rand, pieces int) (text string) {
	alphabet := []string{"a", "b", "é", "€", "😀", "\r", "\n", "\r\n"}
	for range random.IntN(pieces) {
		text += alphabet[random.IntN(len(alphabet))]
	}
	return text
}

// The ranges may be backwards, and past the end of a line or of the text.
func TestChangesAgreeWithEditingTheWholeText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	anywhere := func() protocol.Position {
		return protocol.Position{Line: random.Uint32N(8), Character: random.Uint32N(4)}
	}
	for range 5000 {
		original := randomText(random, 20)
		want := original
		var changes []protocol.TextDocumentContentChangeEvent
		for range 4 {
			change := &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: anywhere(), End: anywhere()}, Text: randomText(random, 4)}
			from, to := newLines(want).offset(change.Range.Start), newLines(want).offset(change.Range.End)
			want, changes = want[:from]+change.Text+want[max(from, to):], append(changes, change)
		}
		if got := newLines(original).apply(changes).text; got != want {
			t.Fatalf("%q became %q, want %q", original, got, want)
		}
	}
}

func TestUnitsAreThoseOfUTF16(t *testing.T) {
	const text = "aé€b😀😀c"
	for from := range text {
		for size := range text[from:] {
			want := len(utf16.Encode([]rune(text[from : from+size])))
			if got := newLines(text).units(from, from+size); int(got) != want {
				t.Errorf("%q has %d units, want %d", text[from:from+size], got, want)
			}
		}
	}
}
