package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// unknownInstruction explains a mnemonic that starts with no instruction's name.
func unknownInstruction(m Mnemonic) Explanation {
	parts := strings.SplitN(string(m), ".", 3)
	written := parts[0]
	var relatives []string
	for op := range Ops() {
		if strings.HasPrefix(string(op), parts[0]+".") {
			relatives = append(relatives, string(op))
		}
	}
	x := Explanation{Code: code.UnknownInstruction, Operand: -1}
	if relatives != nil {
		written = strings.Join(parts[:min(2, len(parts))], ".")
		x.Notes = []string{"the name goes on as in " + listModifiers(relatives)}
	}
	x.Message, x.To = "unknown instruction "+phrase.Code(written), len(written)
	return x
}

// guessName suggests an instruction name to replace the first length bytes of m. It considers only instructions that
// accept all of the modifiers. Only [Mismatch.Error] uses it: the parser has the source text, and tries real fixes.
func guessName(m Mnemonic, length int) string {
	written, rest := string(m[:length]), m[length:]
	if meant := Synonyms(written); meant != nil {
		return phrase.DidYouMean(meant...)
	}
	names := slices.DeleteFunc(slices.Collect(Ops()), func(op Op) bool {
		return max(len(op)-length, length-len(op)) > 3 || nearestFits(op.Forms(), Mnemonic(op)+rest, nil)[0].extra != nil
	})
	if meant, ok := phrase.Closest(written, slices.Values(convert[string](names))); ok && Hint(written) == "" {
		return phrase.DidYouMean(meant)
	}
	return ""
}
