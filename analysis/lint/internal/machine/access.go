package machine

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// access is one memory operand of the running instruction, with its address in each lane.
type access struct {
	*isa.Access
	addresses row    // in shared and local memory, these are offsets
	lowBits   uint64 // the union of the bits of the addresses
	size      uint64
	skipped   uint64 // see isa.Access

	// These are the lanes by where their address leads. A lane whose address is out of bounds is in none of them.
	shared, remote, local, global, tensor uint32

	lanes       uint32 // that give an address
	guessed     uint32
	isSizeGuess bool

	// isPartial says that the extent is unknown, as for a tensor copy. The size covers only its first bytes.
	isPartial bool
}

// maxLocal is the most local memory that a thread can have.
const maxLocal = 512 << 10

// resolve works out the addresses of an access, and checks their bounds and their alignment. If mayReduce is set and
// all lanes have the same address outside local memory, it keeps only two of them, which is enough to show a race.
func (r *run) resolve(in *program.Instr, i int, mayReduce bool) *access {
	a, address := &r.access, &in.Addresses[i]
	a.Access, a.skipped = &in.Accesses[i], address.Skipped
	a.shared, a.remote, a.local, a.global, a.tensor = 0, 0, 0, 0, 0
	base := r.reg(in.Operand(a.Operand))
	a.lanes, a.guessed = r.mask, base.guessed
	if a.Lanes != 0 {
		a.lanes &= allLanes >> (warpSize - min(a.Lanes, warpSize))
	}
	isLocal := spaceAt(a, address.Space, base.scalar+address.Offset) == isa.Local
	if mayReduce && a.lanes&^base.same == 0 && !isLocal {
		a.lanes &= 1<<first(a.lanes) | 1<<last(a.lanes)
	}
	r.findSize(in, a)

	low, high := ^uint64(0), uint64(0)
	a.lowBits = 0
	for lane := range lanes(a.lanes) {
		at := (base.at(lane) + address.Offset) & address.Mask
		if a.Object == isa.ObjectDescriptor {
			const startField = 1<<14 - 1 // holds the offset in units of 16 bytes
			at = at & startField << 4
		}
		a.addresses[lane], a.lowBits, low, high = at, a.lowBits|at, min(low, at), max(high, at)
	}
	// The first three cases are fast paths for lanes that are all in one shared variable, in global memory or at one local address.
	switch space := spaceAt(a, address.Space, low); {
	case space == isa.Shared && low>>sharedBits == high>>sharedBits && r.holdsShared(a, low, high):
		for lane := range lanes(a.lanes) {
			a.addresses[lane] %= SharedSize
		}
		a.shared = a.lanes
	case address.Space == isa.Global:
		a.global = a.lanes
	case space == isa.Local && low == high && r.resolveLocal(a, first(a.lanes), low%program.WindowSize):
		for lane := range lanes(a.lanes) {
			a.addresses[lane] = low % program.WindowSize
		}
		a.local = a.lanes
	default:
		for lane := range lanes(a.lanes) {
			r.resolveLane(a, lane, spaceAt(a, address.Space, a.addresses[lane]))
		}
	}
	if a.global != a.lanes {
		r.lanesAt[r.site] |= r.mask
	}
	r.checkGlobal(a)
	r.checkAlignment(in, a)
	return a
}

// spaceAt returns the state space that an address leads to.
func spaceAt(a *access, named isa.Space, address uint64) isa.Space {
	switch {
	case named != isa.Generic:
		return named
	case address-program.SharedWindow < program.WindowSize:
		return isa.Shared
	case address-program.LocalWindow < program.WindowSize:
		return isa.Local
	case a.Object == isa.ObjectMbarrier:
		return isa.Shared // compilers leave out the conversion to a generic address
	}
	return isa.Global
}

// findSize sets the size of an access. If a register gives it, the first lane's value counts.
func (r *run) findSize(in *program.Instr, a *access) {
	a.size, a.isPartial, a.isSizeGuess = uint64(a.Bytes), false, false
	switch {
	case a.BytesOperand != isa.NoOperand:
		a.size = uint64(r.operand(in, a.BytesOperand, first(r.mask), &a.isSizeGuess))
		a.guessed |= allIf(a.isSizeGuess)
	case a.Bytes == 0:
		a.size, a.isPartial = uint64(min(cmp.Or(a.Align, lineSize), lineSize)), true
	}
}

// holdsShared reports whether one variable of this block holds the accesses at the lowest and the highest address.
func (r *run) holdsShared(a *access, low, high uint64) bool {
	low %= program.WindowSize
	index := r.sharedVariableAt(low)
	if low>>program.RankShift != 0 || index < 0 {
		return false
	}
	v, end := r.sharedVars[index], high%SharedSize+a.size
	if low%SharedSize < v.offset || end > v.offset+r.sizeOf(v) {
		return false
	}
	r.useShared(a, index, end)
	return true
}

// useShared makes room for an access to a variable, and notes one that may fill all of it.
func (r *run) useShared(a *access, variable int, end uint64) {
	if a.isPartial && a.Stores {
		r.shared.filled[variable] = true
	}
	r.shared.reach(end)
}

func (r *run) resolveLane(a *access, lane int, space isa.Space) {
	switch space {
	case isa.Shared:
		r.resolveShared(a, lane, a.addresses[lane]%program.WindowSize)
	case isa.Local:
		r.resolveLocal(a, lane, a.addresses[lane]%program.WindowSize)
	case isa.TensorMemory:
		a.tensor |= 1 << lane
	default:
		a.global |= 1 << lane
	}
}

func (r *run) resolveShared(a *access, lane int, address uint64) {
	if rank := address >> program.RankShift; rank != 0 && a.Space != isa.Shared && a.Space != isa.SharedCta {
		a.remote, r.touchedPeers = a.remote|1<<lane, true
		return
	}
	offset, index := address%SharedSize, r.sharedVariableAt(address%(1<<program.RankShift))
	if index < 0 && a.Atomic {
		// Cooperative groups of several warps meet there. Without their barrier, the accesses around it would seem to race.
		r.abandon("it uses the shared memory that the driver reserves")
	} else if index < 0 {
		r.reportBounds(a, lane, nil, int64(offset), 0)
	} else if v := r.sharedVars[index]; r.checkBounds(a, lane, v.Variable, int64(offset-v.offset), r.sizeOf(v)) {
		r.useShared(a, index, offset+a.size)
		a.addresses[lane], a.shared = offset, a.shared|1<<lane
	}
}

func (r *run) resolveLocal(a *access, lane int, address uint64) (ok bool) {
	f := r.group.frame
	for f.caller != nil && address < f.base {
		f = f.caller
	}
	// The address belongs to the last variable that starts less than half a gap after it.
	i, _ := slices.BinarySearchFunc(f.Locals, address-f.base+program.FrameGap/2, func(v *program.Variable, at uint64) int { return int(v.Offset) - int(at) })
	if i > 0 {
		v := f.Locals[i-1]
		if v.Size != 0 && !r.checkBounds(a, lane, v, int64(address-f.base-v.Offset), v.Size) {
			return false
		}
	}
	if address < maxLocal {
		a.addresses[lane], a.local = address, a.local|1<<lane
	}
	return address < maxLocal
}

// localWord returns the 8 bytes of local memory that hold an address.
func (r *run) localWord(address uint64) *value {
	w := r.warp
	if w.lastWord != nil && w.lastAddress == address/8 {
		return w.lastWord
	}
	word := w.local[address/8]
	if word == nil {
		word = &r.values.take(1)[0]
		*word, w.local[address/8] = unset, word
		r.checkMemory()
	}
	w.lastWord, w.lastAddress = word, address/8
	return word
}

// flags describes the access for the race check.
func (a *access) flags(in *program.Instr) (flags recordFlags) {
	if a.Stores {
		flags |= writes
	}
	if a.Atomic || a.Volatile {
		flags |= isStrong
	}
	if a.Atomic || in.Polls {
		flags |= isAtomic
	}
	if a.Proxy == isa.FenceAsyncProxy {
		flags |= viaProxy
	}
	return flags
}
