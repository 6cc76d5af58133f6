package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// examineScatter warns, and reports true, if one access of a pair goes wherever its data says in an array
// that the threads of the other share out among them.
func (r *raceFinder) examineScatter(pr pair) bool {
	scattered, regular := pr.earlier, pr.later
	if pr.round != nil {
		return false
	}
	if !r.isScattered(scattered) {
		scattered, regular = regular, scattered
		if !r.isScattered(scattered) {
			return false
		}
	}
	all := r.likely().firstTrip().footprintOf(regular)
	if !all.sharesOutVariable() || all.reach().doubt&byData != 0 {
		return false
	}
	isOrdered := len(all.cells) <= warpSize && !r.inWarp.pending(pr.earlier.in, pr.later.in)
	if isOrdered || !r.follows(pr) {
		return false
	}
	r.warn(pr.later.in, nil, pr.variable,
		"this %s a part of %s that another thread %s, with no barrier between; the result depends on which comes first",
		pr.later.verb(), nameOf(pr.variable), pr.earlier.verb()).note(pr.earlier.in, "the other thread %s it here", pr.earlier.verb())
	return true
}

// isScattered reports whether data from global memory alone says where in its variable an access goes.
func (p *pass) isScattered(a *access) bool {
	if a.address.Rest().Spread != isa.PerThread || a.address.Offset() != 0 {
		return false
	}
	_, isBare := a.address.Known().Constant()
	return isBare && p.isLoaded(a.in, a.in.refIn(a.Operand), maxTrace, isa.Global)
}

// sharesOutVariable reports whether several threads touch a variable side by side from its start,
// up to its end or with a loop that goes on from there.
func (f *footprint) sharesOutVariable() bool {
	if f.address.Rest().ID != 0 {
		return false
	}
	low, high := f.extent()
	if low != 0 || len(f.cells) < 2 || int64(len(f.cells))*f.bytes != high {
		return false
	}
	loop := f.scene.LoopOf(f.in.Block)
	if high == f.size || loop == nil {
		return high == f.size
	}
	next := f.scene.nextTrip(loop).footprintOf(f.access)
	return next.address.Rest().ID == 0 && f.scene.sample.Column(next.address).At(int(f.cells[0].thread)) >= high
}

// isLoaded reports whether all that varies in the register of in.Refs[ref] comes from memory of some spaces.
func (p *pass) isLoaded(in instruction, ref, depth int, spaces ...isa.Space) bool {
	if ref < 0 || depth == 0 {
		return false
	}
	writer, ok := p.writerOf(in, ref)
	if !ok || writer.SideEffects || !p.spend(16) {
		return false
	}
	if len(writer.accesses) > 0 {
		return slices.Contains(spaces, writer.accesses[0].Space)
	}
	found := false
	for r, source := range writer.Refs {
		if isSource(source) && p.values.Read(writer.Instruction, r).Spread() != isa.PerCTA {
			if !p.isLoaded(writer, r, depth-1, spaces...) {
				return false
			}
			found = true
		}
	}
	return found
}
