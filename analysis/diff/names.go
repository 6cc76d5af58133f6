package diff

import (
	"strconv"
	"strings"
)

// Unhashed returns a symbol without the hashes that nvcc puts in private names, which change with the path
// and the content of the source file. The symbols of one function in two builds give the same result.
func Unhashed(symbol string) string {
	// With separate compilation: "__nv_static_" LENGTH "_" ID "_" NAME.
	if rest, ok := strings.CutPrefix(symbol, "__nv_static_"); ok {
		digits, rest, _ := strings.Cut(rest, "_")
		if n, err := strconv.Atoi(digits); err == nil && 0 <= n && n < len(rest) {
			symbol = "__nv_static" + rest[n:]
		}
	}
	return withoutNamespaceID(withoutNamespaceID(symbol, "_GLOBAL__N_"), "_INTERNAL")
}

// withoutNamespaceID cuts each part of a mangled name that starts with prefix down to that prefix.
// A part is its length and its text, as in "12_GLOBAL__N_1".
func withoutNamespaceID(symbol, prefix string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(symbol, prefix)
		if !found {
			return kept.String() + symbol
		}
		// The part before may end in a digit, and no file's name makes a length of more than three.
		start := max(len(strings.TrimRight(before, "0123456789")), len(before)-3)
		length, _ := strconv.Atoi(before[start:])
		if length > len(prefix)+len(after) && length >= 100 {
			start, length = start+1, length%100
		}
		if rest := length - len(prefix); 0 <= rest && rest <= len(after) {
			before, after = before[:start], after[rest:]
		}
		kept.WriteString(before + prefix)
		symbol = after
	}
}

// literalStem returns what the names of a compiler's literals share, such as "$str" for "$str$12". It reports
// false for a name that a programmer may have chosen.
func literalStem(symbol string) (stem string, ok bool) {
	stem = strings.TrimRight(symbol, "0123456789$_")
	return stem, stem == "$str" || stem == "_$_str" || stem == "__unnamed" || stem == "$LC"
}
