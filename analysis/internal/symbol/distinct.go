package symbol

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// DistinctNames returns the [ShortName] of each symbol. Where several symbols have the same short name, it appends in
// brackets the parts of the full names that tell them apart.
func DistinctNames(symbols []string) []string {
	names := make([]string, len(symbols))
	alike := map[string][]int{}
	for i, symbol := range symbols {
		names[i] = ShortName(symbol)
		alike[names[i]] = append(alike[names[i]], i)
	}
	for _, group := range alike {
		if len(group) == 1 {
			continue
		}
		parts := make([][]string, len(group))
		frequency := map[string]int{}
		for i, member := range group {
			parts[i] = partsOf(symbols[member])
			for _, part := range parts[i] {
				frequency[part]++
			}
		}
		for i, member := range group {
			names[member] += differences(parts[i], frequency, len(group))
		}
	}
	return names
}

// namePart matches a word, with its template arguments if those are short and have none of their own.
var namePart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w+(<[^<>]{0,50}>)?`) })

// partsOf returns the parts of a demangled name, each once.
func partsOf(symbol string) (parts []string) {
	seen := map[string]bool{}
	for _, part := range namePart().FindAllString(withoutNamespaces(Demangle(symbol)), -1) {
		if !seen[part] {
			seen[part] = true
			parts = append(parts, part)
		}
	}
	return parts
}

// differences returns the text to append for one member of a group of symbols. Among the parts that not every member
// has, it shows the first and the rarest. The map frequency says how many members have each part.
func differences(parts []string, frequency map[string]int, group int) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return frequency[part] == group })
	if len(parts) == 0 {
		return ""
	}
	rarest := slices.MinFunc(parts, func(a, b string) int { return frequency[a] - frequency[b] })
	return " [" + cutMiddle(strings.Join(slices.Compact([]string{parts[0], rarest}), ", ")) + "]"
}
