package lint

import "github.com/ptxpeg/ptxpeg/isa"

// examineScatter warns, and reports true, if one access of a pair goes wherever its data says in an array
// that the threads of the other share out among them.
func (r *raceFinder) examineScatter(pr pair) bool {
	scattered, regular := pr.earlier, pr.later
	if regular.address.Rest().ID != 0 {
		scattered, regular = regular, scattered
	}
	offset, isBare := scattered.address.Known().Constant()
	if pr.round != nil || regular.address.Rest().ID != 0 || scattered.address.Rest().Spread != isa.PerThread || !isBare || offset != 0 {
		return false
	}
	s := r.likely().firstTrip()
	all := s.footprintOf(regular)
	low, high := all.extent()
	size := regular.size
	if low != 0 || high != size || int64(len(all.cells))*regular.bytes != size || len(all.cells) < 2 {
		return false
	}
	isOrdered := len(all.cells) <= warpSize && !r.inWarp.pending(pr.earlier.in, pr.later.in)
	if isOrdered || (all.reach().doubt|s.reachAt(scattered.in).doubt)&byData != 0 {
		return false
	}
	if !r.isLoaded(scattered.in, scattered.in.refIn(scattered.Operand), maxTrace) || !r.follows(pr) {
		return false
	}
	r.warn(pr.later.in, nil, pr.variable,
		"this %s a part of %s that another thread %s, with no barrier between; the result depends on which comes first",
		pr.later.verb(), nameOf(pr.variable), pr.earlier.verb()).note(pr.earlier.in, "the other thread %s it here", pr.earlier.verb())
	return true
}

// isLoaded reports whether all that varies in the register of in.Refs[ref] comes from global memory.
func (p *pass) isLoaded(in instruction, ref, depth int) bool {
	if ref < 0 || depth == 0 {
		return false
	}
	writer, ok := p.writerOf(in, ref)
	if !ok || writer.SideEffects || !p.spend(16) {
		return false
	}
	if len(writer.accesses) > 0 {
		return writer.accesses[0].Space == isa.Global
	}
	found := false
	for r, source := range writer.Refs {
		if isSource(source) && p.values.Read(writer.Instruction, r).Spread() != isa.PerCTA {
			if !p.isLoaded(writer, r, depth-1) {
				return false
			}
			found = true
		}
	}
	return found
}
