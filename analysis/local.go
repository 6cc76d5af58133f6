package analysis

import (
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// frame is the local memory of a function.
type frame struct {
	own, withCalls int64
	recursive      bool
	done           bool
}

// localFrames returns the frame of each global, by its index.
func localFrames(l *links) []frame {
	frames := make([]frame, len(l.globals))
	for cycle := range components(l.globals, (*global).next) {
		var sum, deepest int64
		recursive := false
		for _, g := range cycle {
			frames[g.index].own = localBytes(g)
			sum = layout.Add(sum, frames[g.index].own)
			for _, callee := range g.next() {
				f := frames[callee.index]
				deepest, recursive = max(deepest, f.withCalls), recursive || f.recursive || !f.done
			}
		}
		for _, g := range cycle {
			frames[g.index] = frame{frames[g.index].own, layout.Add(sum, deepest), recursive, true}
		}
	}
	return frames
}

func localBytes(g *global) (size int64) {
	for decl, v := range g.locals() {
		if decl.Space == isa.Local {
			size = layout.Of(decl, v).Follow(size)
		}
	}
	return size
}
