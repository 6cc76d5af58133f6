package analysis

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// sharedMemory finds the shared memory of kernels as ptxas does for a whole program: that of everything a kernel
// names, at any depth, and on an indirect call that of each function whose address is taken.
type sharedMemory struct {
	holders []holder // by the index of a global
	// dynamicAlign is where dynamic shared memory starts in any kernel, or 1 if the module has none.
	dynamicAlign int64
}

// holder is a global as far as shared memory goes.
type holder struct {
	own     []sharedVariable
	dynamic bool
	next    []*holder
	// same is the holder that reaches the same variables by a shorter way. It is this one if there is none,
	// and nil if nothing is reached. So kernels do not each walk the helpers that they have in common.
	same *holder
}

type sharedVariable struct {
	layout.Extent
	group, order int
}

const leastDynamicAlign = 16

func newSharedMemory(l *links) *sharedMemory {
	s := &sharedMemory{holders: make([]holder, len(l.globals)), dynamicAlign: 1}
	anyCallee := &holder{}
	all := []*holder{anyCallee}
	order := 0
	for i, g := range l.globals {
		h := &s.holders[i]
		h.same, all = h, append(all, h)
		hold := func(decl *ast.Declaration, v *ast.Variable, group int) {
			if isDynamicShared(decl, v) {
				h.dynamic = h.dynamic || g.Variable != nil || l.usedShared[v]
				s.dynamicAlign = max(s.dynamicAlign, leastDynamicAlign, layout.Of(decl, v).Align)
			} else if decl.Space == isa.Shared {
				order++
				h.own = append(h.own, sharedVariable{layout.Of(decl, v), group, order})
			}
		}
		if fn := g.function(); fn != nil {
			for decl, v := range locals(fn) {
				hold(decl, v, layoutGroup(fn.Linkage, fn, l.usedShared[v]))
			}
		} else if decl := g.declaration(); decl != nil {
			hold(decl, g.Variable, layoutGroup(decl.Linkage, nil, true))
		}
		for _, other := range g.uses {
			if !other.isKernel() { // a kernel that is launched from the device has its own
				h.next = append(h.next, &s.holders[other.index])
			}
		}
		if g.indirect {
			h.next = append(h.next, anyCallee)
		}
		if g.addressTaken && g.Kind == check.KindFunction && !g.isKernel() {
			anyCallee.next = append(anyCallee.next, h)
		}
	}
	anyCallee.same = anyCallee
	for h := range postorder(all, (*holder).successors) {
		h.shorten()
	}
	return s
}

// layoutGroup gives the order in which ptxas places shared variables, which decides the padding between them.
func layoutGroup(linkage ast.Linkage, owner *ast.Function, used bool) (group int) {
	switch {
	case !used && owner.Kernel:
		return 4
	case !used:
		return 5
	}
	if linkage == "" {
		group += 2
	}
	if owner != nil {
		group++
	}
	return group
}

func (h *holder) successors() []*holder { return h.next }

// shorten leads past the successors that add nothing, and marks h if it adds nothing itself.
func (h *holder) shorten() {
	var next []*holder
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
	for h := range postorder([]*holder{start}, (*holder).successors) {
		reached, dynamic = append(reached, h.own...), dynamic || h.dynamic
	}
	slices.SortFunc(reached, func(a, b sharedVariable) int {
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
