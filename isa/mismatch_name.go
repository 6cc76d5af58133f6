package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// unknownInstruction explains m as a wrong name. That is likely even where m starts with a right one,
// if a longer name is spelt almost alike.
func unknownInstruction(m Mnemonic) (x Explanation, likely bool) {
	var next Modifier
	for next = range m.Modifiers() {
		break
	}
	if m.Op().Forms() != nil && (next == "" || next.known()) {
		return x, false
	}
	// A name of several words is compared with as many words of the mnemonic.
	parts := strings.Split(string(m), ".")
	written, meant := parts[0], ""
	var relatives []string
	for n := 1; n <= min(len(parts), 6); n++ {
		name := strings.Join(parts[:n], ".")
		var peers []string
		for op := range Ops() {
			if strings.Count(string(op), ".") == n-1 {
				peers = append(peers, string(op))
			}
			if strings.HasPrefix(string(op), parts[0]+".") && n == 1 {
				relatives = append(relatives, string(op))
			}
		}
		if closest, ok := phrase.Closest(name, slices.Values(peers)); ok && (relatives == nil || n > 1) {
			written, meant = name, closest
		}
	}
	x.Operand = -1
	if meant == "" && relatives != nil {
		written = strings.Join(parts[:min(2, len(parts))], ".")
		x.Notes = []string{"the name goes on as in " + listModifiers(relatives)}
	}
	x.Message, x.To = "unknown instruction "+phrase.Code(written)+phrase.DidYouMean(meant), len(written)
	return x, meant != "" && len(written) > len(m.Op()) && strings.Count(meant, ".") > strings.Count(string(m.Op()), ".")
}
