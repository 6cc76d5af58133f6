package machine

import "github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"

// A flag is a word of memory that threads synchronise through, with atomic or volatile accesses.

// flagKey tells the addresses of shared and of global memory apart.
func (a *access) flagKey(lane int) uint64 {
	return a.addresses[lane] + uint64(a.shared>>lane&1)*program.SharedWindow
}

// publishFlags joins the warp's clock into that of each flag that it stores to.
func (r *run) publishFlags(in *program.Instr, a *access) {
	if !in.Releases && r.warp.fences.released == nil {
		return
	}
	for lane := range lanes(a.shared | a.global) {
		flag := r.flags[a.flagKey(lane)]
		if flag == nil {
			flag = new(clock)
			r.flags[a.flagKey(lane)] = flag
			r.result.Steps += len(r.warp.clock) // which bounds the size of the map
		}
		r.warp.publish(flag, in.Releases)
	}
}

// observeFlags takes in the clock of each flag that the warp loads. Seen is a hash of the loaded values.
// If a polling load sees the same twice running, the threads are spinning.
func (r *run) observeFlags(in *program.Instr, a *access, seen uint64) {
	w := r.warp
	for lane := range lanes(a.shared | a.global) {
		if flag := r.flags[a.flagKey(lane)]; flag != nil {
			w.observe(*flag, r.mask, in.Acquires)
		}
		seen = mix(seen, a.addresses[lane])
	}
	if !in.Polls {
		return
	}
	if w.lastPolls[r.site] == seen {
		r.poll(nil, a.shared == 0)
	}
	w.lastPolls[r.site] = seen
}
