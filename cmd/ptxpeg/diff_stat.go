package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// writeStatTable writes the table of "diff --stat". The name comes last, as it may be long.
func writeStatTable(w io.Writer, stats []diff.Stat) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "lines\tinstructions\tregisters\tshared\tlocal\tmix\tname")
	for _, s := range stats {
		before, after := cmp.Or(s.Before, &diff.Resources{}), cmp.Or(s.After, &diff.Resources{})
		figures := "\t\t\t"
		if s.Kind != diff.Variable && (s.Before != nil || s.After != nil) {
			figures = strings.Join([]string{
				figure(before.Instructions.Total, after.Instructions.Total), figure(before.PeakRegisters, after.PeakRegisters),
				figure(before.SharedBytes, after.SharedBytes), figure(before.StackBytes, after.StackBytes),
			}, "\t")
		}
		fmt.Fprintf(table, "-%d +%d\t%s\t%s\t%s%s\n", s.Removed, s.Added, figures, mixChange(before, after), phrase.Escape(s.Name()), remark(s.Subject))
	}
	return table.Flush()
}

// figure returns a new value, with its change if there is one: "120 (+3)".
func figure[N int | int64](before, after N) string {
	if before == after {
		return fmt.Sprint(after)
	}
	return fmt.Sprintf("%d (%+d)", after, after-before)
}

// mixChange lists the instruction classes whose counts changed, and the other changed figures that have no column.
func mixChange(before, after *diff.Resources) string {
	changes := map[string]int64{}
	for sign, side := range map[int64]*diff.Resources{-1: before, 1: after} {
		for class, n := range side.Instructions.Classes {
			changes[string(class)] += sign * int64(n)
		}
		changes["fp64"] += sign * int64(side.Instructions.FP64)
		changes["parameter bytes"] += sign * side.ParamBytes
		changes["bytes"] += sign * side.Size
	}
	var items []string
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if changes[name] != 0 {
			items = append(items, fmt.Sprintf("%s %+d", name, changes[name]))
		}
	}
	return strings.Join(items, ", ")
}

// remark returns the note after a name in the table, such as " (new function)".
func remark(s diff.Subject) string {
	var words []string
	switch {
	case s.Kind == diff.Header, s.Kind == diff.Order:
	case s.Old == "":
		words = append(words, "new")
	case s.New == "":
		words = append(words, "removed")
	case s.Removed+s.Added == 0:
		words = append(words, "in what it reaches")
	}
	if s.Kind == diff.Function || s.Kind == diff.Variable {
		words = append(words, string(s.Kind))
	}
	if len(words) == 0 {
		return ""
	}
	return " (" + strings.Join(words, " ") + ")"
}
