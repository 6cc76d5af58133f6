package analysis

import (
	"cmp"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// sharedMemory finds the shared memory of kernels as ptxas does for a whole program: that of everything a kernel
// names, at any depth, and once a function pointer is involved, that of each function whose address is taken.
type sharedMemory struct {
	holders []holder // by the index of a global
	// dynamicAlign is where dynamic shared memory starts in any kernel, or 1 if the module has none.
	dynamicAlign int64
	walks        int
}

// holder is a global as far as shared memory goes.
type holder struct {
	own     []sharedVariable
	dynamic bool
	next    []*holder
	// same is the holder that reaches the same variables by a shorter way. It is this one if there is none,
	// and nil if nothing is reached. So kernels do not each walk the helpers that they have in common.
	same     *holder
	lastWalk int
}

type sharedVariable struct {
	layout.Extent
	group, order int
}

const leastDynamicAlign = 16

func newSharedMemory(l *links) *sharedMemory {
	s := &sharedMemory{holders: make([]holder, len(l.globals)), dynamicAlign: 1}
	anyCallee := &holder{}
	all := append(make([]*holder, 0, len(l.globals)+1), anyCallee)
	for i, g := range l.globals {
		h := &s.holders[i]
		h.same, all = h, append(all, h)
		hold := func(decl *ast.Declaration, v *ast.Variable) {
			if isDynamicShared(decl, v) {
				h.dynamic = h.dynamic || g.Variable != nil || l.usedShared[v]
				s.dynamicAlign = max(s.dynamicAlign, leastDynamicAlign, layout.Of(decl, v).Align)
			} else if decl.Space == isa.Shared {
				group, order := l.rank(g, v)
				h.own = append(h.own, sharedVariable{layout.Of(decl, v), group, order})
			}
		}
		for decl, v := range g.locals() {
			hold(decl, v)
		}
		if decl := g.declaration(); decl != nil {
			hold(decl, g.Variable)
		}
		for _, other := range g.uses {
			if !other.isKernel() { // a kernel that is launched from the device has its own
				h.next = append(h.next, &s.holders[other.index])
			}
		}
		if g.indirect || g.holdsPointer {
			h.next = append(h.next, anyCallee)
		}
		if g.addressTaken && g.isDeviceFunction() {
			anyCallee.next = append(anyCallee.next, h)
		}
	}
	anyCallee.same = anyCallee
	for h := range s.walk(all...) {
		h.shorten()
	}
	return s
}

// rank gives the order in which ptxas places the shared variables of g, which decides the padding between them:
// those with linkage come before those without, and the module's before the functions'. Unused ones come last.
func (l *links) rank(g *global, v *ast.Variable) (group, order int) {
	fn := g.function()
	switch {
	case fn == nil && g.declaration().Linkage != "":
		return 0, g.index
	case fn == nil:
		return 2, g.index
	case l.usedShared[v] && fn.Linkage != "":
		return 1, g.index
	case l.usedShared[v]:
		return 3, g.index
	case fn.Kernel:
		return 4, 0
	}
	return 5, int(fn.Pos())
}

// walk yields the holders that the roots reach.
func (s *sharedMemory) walk(roots ...*holder) iter.Seq[*holder] {
	s.walks++
	isNew := func(h *holder) (isNew bool) {
		isNew, h.lastWalk = h.lastWalk != s.walks, s.walks
		return isNew
	}
	return postorder(roots, func(h *holder) []*holder { return h.next }, isNew)
}

// shorten leads past the successors that add nothing, and marks h if it adds nothing itself.
func (h *holder) shorten() {
	next := h.next[:0]
	for _, other := range h.next {
		if other.same != nil && other.same != h {
			next = append(next, other.same)
		}
	}
	switch h.next = slices.Compact(next); {
	case len(h.own) > 0 || h.dynamic:
	case len(h.next) == 0:
		h.same = nil
	case len(h.next) == 1:
		h.same = h.next[0]
	}
}

// of returns the static shared memory of a kernel, and whether it uses dynamic shared memory too.
func (s *sharedMemory) of(kernel *global) (size int64, dynamic bool) {
	start := s.holders[kernel.index].same
	if start == nil {
		return 0, false
	}
	var reached []sharedVariable
	for h := range s.walk(start) {
		reached, dynamic = append(reached, h.own...), dynamic || h.dynamic
	}
	slices.SortStableFunc(reached, func(a, b sharedVariable) int {
		return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.order, b.order))
	})
	for _, v := range reached {
		size = v.Follow(size)
	}
	return layout.Extent{Align: s.dynamicAlign}.After(size), dynamic
}

// isDynamicShared reports whether v is the shared memory whose size a launch gives.
func isDynamicShared(decl *ast.Declaration, v *ast.Variable) bool {
	return decl.Space == isa.Shared && decl.Linkage == ast.Extern && len(v.Dims) > 0 && layout.Lengths(v)[0] == 0
}
