package phrase

import (
	"cmp"
	"slices"
	"strconv"
)

// Tally returns counts as "3 load, 2 store", the largest first. If there are more than limit, an ellipsis replaces the rest.
func Tally[K ~string, N int | int64](counts map[K]N, limit int) string {
	type row struct {
		key   K
		count N
	}
	rows := make([]row, 0, 16)
	for key, count := range counts {
		rows = append(rows, row{key, count})
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.key, b.key)) })
	text := make([]byte, 0, 128)
	for i, row := range rows {
		if i > 0 {
			text = append(text, ", "...)
		}
		if i == limit {
			return string(text) + "…"
		}
		text = append(append(strconv.AppendInt(text, int64(row.count), 10), ' '), row.key...)
	}
	return string(text)
}
