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
// A part is its length and its text, as in "37_INTERNAL_b3045661_7_intr_cu_28d18410".
func withoutNamespaceID(symbol, prefix string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(symbol, prefix)
		if !found {
			return kept.String() + symbol
		}
		// The part before may end in a digit, so a third counts only where the file's name needs it.
		start := max(len(strings.TrimRight(before, "0123456789")), len(before)-3)
		length, _ := strconv.Atoi(before[start:])
		if length >= 100 && length%100 > fileNameLength(after) {
			start, length = start+1, length%100
		}
		if rest := length - len(prefix); 0 <= rest && rest <= len(after) && fileNameLength(after) > 0 {
			before, after = before[:start], after[rest:]
		}
		kept.WriteString(before + prefix)
		symbol = after
	}
}

// fileNameLength returns the 7 of an ID that starts "_0249a04b_7_main_cu", or 0 if it is no such ID.
// Older toolkits start it with its own length: "_42_tmpxft_…".
func fileNameLength(id string) int {
	first, rest, _ := strings.Cut(strings.TrimPrefix(id, "_"), "_")
	digits, _, _ := strings.Cut(rest, "_")
	if len(first) != len("0249a04b") {
		digits = first
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// literalStem returns what the names of a compiler's literals share, such as "$str" for "$str$12". It reports
// false for a name that a programmer may have chosen.
func literalStem(symbol string) (stem string, ok bool) {
	stem = strings.TrimRight(symbol, "0123456789$_")
	return stem, stem == "$str" || stem == "_$_str" || stem == "__unnamed" || stem == "$LC"
}
