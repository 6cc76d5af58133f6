package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// meeting is the lanes that run a collective instruction together, with the first source of each.
type meeting struct {
	mask, guessed uint32
	values        row
}

func (m *meeting) add(g *group, in *program.Instr) {
	m.mask |= g.mask
	if len(in.Src) == 0 {
		return
	}
	source := &g.frame.regs[in.Src[0]]
	m.guessed |= source.guessed & g.mask
	for lane := range lanes(g.mask) {
		m.values[lane] = source.at(lane)
	}
}

// gather reports whether all the lanes that an instruction needs have come, and then fills r.meeting.
// Otherwise the running group waits for them.
func (r *run) gather(in *program.Instr) bool {
	w, g := r.warp, r.group
	if g.meeting != nil { // the group that came last has gathered the lanes already
		r.meeting, g.meeting = *g.meeting, nil
		return true
	}
	needs, present := w.alive, g.mask
	var partners []*group
	if in.Together == isa.ThreadsInMask {
		// The lanes of a mask may meet at different instructions of the same kind.
		needs &= r.namedLanes(in)
		for _, other := range w.groups {
			if other.state == gathering && other.mask&needs != 0 && isSameKind(in, &other.frame.Code[other.pc]) {
				partners, present, needs = append(partners, other), present|other.mask, needs|other.needs&w.alive
			}
		}
	}
	if needs&^present != 0 {
		g.state, g.site, g.needs = gathering, r.site, needs
		return false
	}
	r.checkWholeWarp(in)
	r.meeting.mask, r.meeting.guessed = 0, 0
	r.meeting.add(g, in)
	if partners != nil {
		for _, other := range partners {
			r.meeting.add(other, &other.frame.Code[other.pc])
		}
		shared := new(r.meeting)
		for _, other := range partners {
			other.state, other.meeting = ready, shared
		}
	}
	return true
}

// syncMasks orders the accesses of the lanes that name each other. A warp may hold several such groups.
func (r *run) syncMasks(in *program.Instr) {
	masks := r.reg(in.Operand(in.Mask))
	for rest := r.mask; rest != 0; {
		members := uint32(masks.at(first(rest)))&r.meeting.mask | 1<<first(rest) // a wrong mask may lack its own lane
		r.syncLanes(members)
		rest &^= members
	}
}

func isSameKind(a, b *program.Instr) bool {
	return a.Entry.Form() == b.Entry.Form() && a.Mode == b.Mode
}

// collective computes a shuffle, a vote or a reduction.
func (r *run) collective(in *program.Instr) {
	if r.isQuick && !in.Steers {
		return
	}
	m := &r.meeting
	if in.Together == "" { // it waits for nobody, so it sees just the lanes that run it
		*m = meeting{}
		m.add(&group{frame: r.group.frame, mask: r.mask}, in)
	}
	var results, flags row
	guessed := allIf(m.guessed != 0 || in.Computes == isa.OperationActiveMask && r.warp.isSplitGuess)
	if in.Computes == isa.OperationShuffle {
		guessed = r.shuffle(in, &results, &flags)
	} else {
		// Lanes with the same members mostly get the same result, which is then computed only once.
		previous, previousMembers := 0, uint32(0)
		for lane := range lanes(r.mask) {
			members := m.mask
			if in.Mask != isa.NoOperand {
				members &= uint32(r.reg(in.Operand(in.Mask)).at(lane)) | 1<<lane
			}
			if members == previousMembers && in.Result != isa.PerThread {
				results[lane], flags[lane] = results[previous], flags[previous]
				continue
			}
			results[lane], flags[lane] = m.reduce(in, lane, members)
			previous, previousMembers = lane, members
		}
	}
	for i, values := range []*row{&results, &flags}[:min(len(in.Dst), 2)] {
		r.setEach(r.reg(in.Dst[i]), r.mask, values, guessed)
	}
}

// reduce returns what one lane gets from the values of the members, and the predicate that may come with it.
func (m *meeting) reduce(in *program.Instr, lane int, members uint32) (result, flag uint64) {
	switch in.Computes {
	case isa.OperationActiveMask:
		return uint64(members), 0
	case isa.OperationElect:
		return uint64(first(members)), uint64(bit32(lane == first(members)))
	case isa.OperationBallot:
		for other := range lanes(members) {
			result |= m.values[other] & 1 << other
		}
		return result, 0
	case isa.OperationReduce:
		result = m.values[first(members)]
		for other := range lanes(members & (members - 1)) {
			result = in.Combine(result, m.values[other], 0, 0)
		}
		return result, 0
	}
	t, equal := intop.Type{Bits: in.Data.Bits}, uint32(0)
	for other := range lanes(members) {
		equal |= bit32(t.Extend(m.values[other]^m.values[lane]) == 0) << other
	}
	agree := uint64(bit32(equal == members))
	switch in.Computes {
	case isa.OperationAgree:
		return agree, 0
	case isa.OperationMatchAll:
		return uint64(members) * agree, agree
	}
	return uint64(equal), 0
}

// shuffle follows the pseudocode of the manual. It returns the lanes whose result is a guess.
func (r *run) shuffle(in *program.Instr, results, inRange *row) (guessed uint32) {
	m, b, c := &r.meeting, r.reg(in.Src[1]), r.reg(in.Src[2])
	for lane := range lanes(r.mask) {
		offset, clamp, segment := int(b.at(lane)&31), int(c.at(lane)&31), int(c.at(lane)>>8&31)
		limit := lane&segment | clamp&^segment
		var from int
		switch in.Mode {
		case ".up":
			from = lane - offset
		case ".down":
			from = lane + offset
		case ".bfly":
			from = lane ^ offset
		default:
			from = lane&segment | offset&^segment
		}
		if in.Mode == ".up" && from >= limit || in.Mode != ".up" && from <= limit {
			inRange[lane] = 1
		} else {
			from = lane
		}
		// The value of a lane that does not take part is undefined.
		if has(m.mask, from) {
			results[lane] = m.values[from]
		}
		guessed |= (m.guessed | ^m.mask) >> from & 1 << lane
	}
	return guessed | b.guessed | c.guessed
}
