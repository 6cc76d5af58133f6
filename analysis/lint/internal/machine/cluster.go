package machine

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The other blocks of a cluster are not run. They usually do to this block what it does to them, so when an mbarrier
// lacks just as many arrivals as this block has sent to its counterparts, the machine assumes that they come.

// sentArrivals is what this block has sent to an mbarrier's counterparts in other blocks.
type sentArrivals struct {
	count int64
	clock clock
}

// noteSentArrivals records the arrivals of the lanes whose mbarrier is in another block.
func (r *run) noteSentArrivals(in *program.Instr, a *access) {
	for lane := range lanes(a.remote) {
		if m := r.mbarriers[a.addresses[lane]%SharedSize]; m != nil && in.ArrivesAt != "" {
			m.sent.count += r.arrivals(in, lane, m)
			r.warp.publish(&m.sent.clock, in.Releases)
		}
	}
}

// mirrorArrivals gives the mbarriers that threads wait at the arrivals of other blocks, and reports whether there were any.
func (r *run) mirrorArrivals() (found bool) {
	for _, w := range r.warps {
		for _, g := range w.groups {
			if m := g.mbarrier; g.state == polling && m != nil && m.pending > 0 && m.pending == m.sent.count {
				m.arriving.join(m.sent.clock)
				m.pending, m.sent.count, found = 0, 0, true
				r.advance(m)
			}
		}
	}
	return found
}

// needsPeers reports whether other blocks of the cluster may write to this block's shared memory.
func (r *run) needsPeers() bool {
	isCluster := r.Bounds.ExplicitCluster || r.Bounds.MaxClusterRank > 1 || slices.Max(r.Bounds.ReqNCTAPerCluster[:]) > 1
	for site, in := range r.Instrs {
		// Outside a cluster, a peer's address counts only in code that this block has not run, since another may run it.
		if in.InvolvesPeers || in.Computes == isa.OperationPeerAddress &&
			(isCluster || !slices.ContainsFunc(r.warps, func(w *warp) bool { return w.visits[site] > 0 })) {
			return true
		}
	}
	return r.touchedPeers
}
