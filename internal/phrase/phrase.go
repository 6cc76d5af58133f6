package phrase

import (
	"fmt"
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxQuoted is the length beyond which quoted text is cut. Mangled names run to kilobytes.
const maxQuoted = 80

// Code quotes PTX text, cut short if it is long.
func Code[S ~string](s S) string {
	if len(s) > maxQuoted {
		return "`" + strings.ToValidUTF8(string(s[:maxQuoted]), "") + "…`"
	}
	return "`" + string(s) + "`"
}

// Codes quotes each of list.
func Codes[S ~string](list []S) []string {
	quoted := make([]string, len(list))
	for i, s := range list {
		quoted[i] = Code(s)
	}
	return quoted
}

// Or returns "a, b or c".
func Or(items []string) string { return join(items, " or ") }

// And returns "a, b and c".
func And(items []string) string { return join(items, " and ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Count returns "no operands", "1 operand" or "2 operands".
func Count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// MoreErrors returns the note for the last error that is shown when the limit on errors is reached.
func MoreErrors(shown int) string {
	return fmt.Sprintf("there are more errors than these %d", shown)
}

// DidYouMean returns the end of a message that suggests what was meant.
// It is empty if there is no suggestion, as after [Closest] has found none.
func DidYouMean(meant ...string) string {
	if len(meant) == 0 || meant[0] == "" {
		return ""
	}
	return "; did you mean " + Or(Codes(meant)) + "?"
}

// Closest returns the candidate with the least Levenshtein distance from word, if word could be a typo of it.
// Of several equally near candidates, it returns the first.
func Closest(word string, among iter.Seq[string]) (closest string, ok bool) {
	if len(word) > 4*maxQuoted {
		return "", false
	}
	// Distances are doubled, so that a swap or a change of case can count for less than one edit.
	limit := 2*min(1+len(word)/6, 3) + 1
	for candidate := range among {
		if candidate == word || 2*max(len(word)-len(candidate), len(candidate)-len(word)) >= limit {
			continue
		}
		distance := 2 * levenshtein.ComputeDistance(word, candidate)
		if strings.EqualFold(word, candidate) || swapped(word, candidate) {
			distance = 1
		} else if word != "" && strings.HasPrefix(candidate, word[:min(len(word), 2)]) {
			distance-- // typos in the first letters are rare
		}
		if distance < limit {
			closest, limit, ok = candidate, distance, true
		}
	}
	return closest, ok
}

// swapped reports whether a is b with two neighbours exchanged.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
