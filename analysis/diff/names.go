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

// withoutNamespaceID shortens each component of a mangled name that starts with prefix to just that prefix. A component
// is a length followed by that many characters, as in "37_INTERNAL_b3045661_7_intr_cu_28d18410".
func withoutNamespaceID(symbol, prefix string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(symbol, prefix)
		if !found {
			return kept.String() + symbol
		}
		// The previous component may end in a digit, so a length of three digits may really have two. The first digit
		// belongs to the length only if the file name would not fit otherwise.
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

// fileNameLength returns the length of the source file's name that an ID records, such as 7 for "_0249a04b_7_main_cu".
// Older toolkits put the length first, as in "_42_tmpxft_…". The result is 0 for anything else.
func fileNameLength(id string) int {
	first, rest, _ := strings.Cut(strings.TrimPrefix(id, "_"), "_")
	digits, _, _ := strings.Cut(rest, "_")
	if len(first) != len("0249a04b") {
		digits = first
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// literalStem removes the number from the name of a compiler-generated literal, so that "$str$12" gives "$str". It
// returns false for a name that a programmer may have chosen.
func literalStem(symbol string) (stem string, ok bool) {
	stem = strings.TrimRight(symbol, "0123456789$_")
	return stem, stem == "$str" || stem == "_$_str" || stem == "__unnamed" || stem == "$LC"
}
