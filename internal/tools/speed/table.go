//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// table is one way to compare the measurements: a ratio for each file and each of our programs.
type table struct {
	title string
	ratio func(r row, ours usage) float64
	worst func([]float64) float64
}

var tables = []table{
	{"Times as fast as ptxas, by the clock", func(r row, ours usage) float64 { return float64(r.ptxas.clock) / float64(ours.clock) }, slices.Min[[]float64]},
	{"Times as fast as ptxas, in CPU time", func(r row, ours usage) float64 { return float64(r.ptxas.cpu) / float64(ours.cpu) }, slices.Min[[]float64]},
	{"Peak memory, in times the file", func(r row, ours usage) float64 { return float64(ours.peak) / float64(r.size) }, slices.Max[[]float64]},
}

func (t table) print(rows []row) {
	fmt.Printf("%s:\n\n| file | MB | ptxas | library, whole tree | `%s` |\n", t.title, strings.Join(commands, "` | `"))
	fmt.Printf("|---|%s\n", strings.Repeat("--:|", 3+len(commands)))
	columns := make([][]float64, 1+len(commands))
	for _, r := range rows {
		fmt.Printf("| %s | %.1f | %d ms, %d MB |", r.name, float64(r.size)/1e6, r.ptxas.clock.Milliseconds(), r.ptxas.peak/1e6)
		for i, ours := range r.ours {
			columns[i] = append(columns[i], t.ratio(r, ours))
			fmt.Printf(" %.1f |", t.ratio(r, ours))
		}
		fmt.Println()
	}
	printSummary("geometric mean", columns, geometricMean)
	printSummary("worst", columns, t.worst)
	fmt.Println()
}

func printSummary(name string, columns [][]float64, summarise func([]float64) float64) {
	fmt.Printf("| %s | | |", name)
	for _, column := range columns {
		fmt.Printf(" %.1f |", summarise(column))
	}
	fmt.Println()
}

func geometricMean(values []float64) float64 {
	var logarithms float64
	for _, value := range values {
		logarithms += math.Log(value)
	}
	return math.Exp(logarithms / float64(len(values)))
}
