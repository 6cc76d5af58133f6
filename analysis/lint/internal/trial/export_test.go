package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
)

func (b block) String() string {
	return strings.TrimSuffix(strings.TrimSuffix(fmt.Sprintf("%dx%dx%d", b.shape[0], b.shape[1], b.shape[2]), "x1"), "x1")
}

// Blocks lists the blocks for a kernel, with a bar after each tier.
func Blocks(kernel *machine.Kernel) string {
	var words []string
	previous := stated
	for _, b := range blocksFor(kernel, [3]int{}) {
		for ; previous < b.tier; previous++ {
			words = append(words, "|")
		}
		words = append(words, b.String())
	}
	return strings.Join(words, " ")
}

// Explored lists the runs that look for faults. Each block is followed by the indexes of its guesses.
func Explored(kernel *machine.Kernel) string {
	t := newTrial(context.Background(), new(machine.Machine), kernel, machine.Launch{Shared: -1})
	if t.explore(); t.needsSecondBlock() {
		return "the second block"
	}
	var text string
	for i, r := range t.runs {
		if i == 0 || r.block != t.runs[i-1].block {
			text += fmt.Sprintf(" %v:", r.block)
		} else {
			text += ","
		}
		text += fmt.Sprint(slices.Index(guesses, r.launch.Guess))
	}
	if t.hasLongRuns {
		text += " with long runs"
	}
	return text[1:]
}
