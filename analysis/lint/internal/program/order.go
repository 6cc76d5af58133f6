package program

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

// blockOrder returns the reachable blocks in reverse postorder, rearranged so that the blocks of each loop stand
// together. Threads that leave a loop early then wait behind it for the others.
func blockOrder(f *flow.Function) []*analysis.Block {
	// A loop stands among its parent's members as its header.
	members := map[*flow.Loop][]*analysis.Block{}
	for _, b := range f.Order() {
		loop := f.LoopOf(b)
		if loop != nil && loop.Header == b {
			loop = loop.Parent
		}
		members[loop] = append(members[loop], b)
	}
	order := make([]*analysis.Block, 0, len(f.Order()))
	pending := members[nil]
	slices.Reverse(pending)
	for len(pending) > 0 {
		b := pending[len(pending)-1]
		order, pending = append(order, b), pending[:len(pending)-1]
		if loop := f.LoopOf(b); loop != nil && loop.Header == b {
			slices.Reverse(members[loop])
			pending = append(pending, members[loop]...)
		}
	}
	return order
}
