package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// accessMemory runs a load, a store or an atomic operation.
func (r *run) accessMemory(in *program.Instr) {
	r.checkBypass(in)
	for i := range in.Accesses {
		switch access := &in.Accesses[i]; {
		case in.Together != "" || access.Stores && access.DataOperand == isa.NoOperand:
			r.accessMatrix(in, i)
		case access.Loads && access.Stores:
			r.modify(in, i)
		case access.Loads:
			r.load(in, i)
		default:
			r.store(in, i)
		}
	}
}

// wantsData reports whether the run needs the values that an instruction loads or stores.
func (r *run) wantsData(in *program.Instr) bool { return in.Steers || !r.isQuick }

func (r *run) load(in *program.Instr, i int) {
	a := r.resolve(in, i, true)
	flags := a.flags(in)
	r.checkLanes(a, flags, 0)
	if !r.wantsData(in) || len(in.Dst) == 0 || len(in.Dst) > a.Bytes {
		return
	}
	e := element{size: uint64(a.Bytes / len(in.Dst)), steers: in.Steers, isFloat: in.IsFloat}
	var seen uint64
	for j, slot := range in.Dst {
		if slot == program.Sink {
			continue
		}
		var values row
		guessed := a.guessed | r.reg(in.Guard).guessed
		e.isPointer = in.Pointers>>j&1 != 0
		for lane := range lanes(a.lanes) {
			n, isGuess := r.read(a, lane, uint64(j)*e.size, e)
			values[lane], guessed = in.Data.Extend(n), guessed|bit32(isGuess)<<lane
		}
		if in.Polls {
			for _, n := range values {
				seen = mix(seen, n)
			}
		}
		r.setResult(slot, a.lanes, &values, guessed)
	}
	if flags&isStrong != 0 {
		r.observeFlags(in, a, seen)
	}
}

func (r *run) store(in *program.Instr, i int) {
	data := in.Elements(in.Accesses[i].DataOperand)
	isUniform := true
	for _, slot := range data {
		isUniform = isUniform && r.mask&^r.reg(slot).same == 0
	}
	a := r.resolve(in, i, isUniform || !r.wantsData(in))
	flags, size := a.flags(in), uint64(a.Bytes/max(len(data), 1))
	stored := a.shared | a.local
	if flags&isStrong != 0 {
		stored |= a.global
		r.publishFlags(in, a)
	}
	var same uint32
	if r.wantsData(in) {
		same = stored
		for j, slot := range data {
			v, offset := r.reg(slot), uint64(j)*size
			if a.skipped>>offset&1 != 0 {
				continue
			}
			for lane := range lanes(stored) {
				if !r.write(a, lane, offset, size, v.at(lane), has(v.guessed|a.guessed, lane)) {
					same &^= 1 << lane
				}
			}
		}
	}
	r.checkLanes(a, flags, same)
	r.logTileEvent(&r.tiles.stores, a, r.newRecord(0, flags))
	if flags&isStrong != 0 && same != stored {
		r.events++
	}
}

// modify runs an atomic operation, one lane after another.
func (r *run) modify(in *program.Instr, i int) {
	a := r.resolve(in, i, false)
	b, c := r.reg(in.Operand(a.DataOperand)), r.reg(in.Operand(in.C))
	e := element{size: uint64(a.Bytes), steers: true, isFloat: in.IsFloat}
	var olds row
	var guessed uint32
	var seen uint64
	for lane := range lanes(a.lanes) {
		if in.IsFloat && has(a.global, lane) {
			olds[lane], guessed = noise(r.freshHash()), guessed|1<<lane
			continue
		}
		old, isGuess := r.read(a, lane, 0, e)
		n := noise(mix(old, b.at(lane)))
		if in.Combine != nil {
			n = in.Combine(old, b.at(lane), c.at(lane), 0)
		}
		isGuess = isGuess || has(a.guessed, lane)
		if !r.write(a, lane, 0, e.size, n, isGuess || in.Combine == nil || has(b.guessed|c.guessed, lane)) {
			r.events++
		}
		olds[lane], guessed, seen = in.Data.Extend(old), guessed|bit32(isGuess)<<lane, mix(seen, in.Data.Extend(old))
	}
	for lane := range lanes(a.shared) {
		r.checkAccess(a, lane, r.newRecord(lane, a.flags(in)), false)
	}
	r.observeFlags(in, a, seen)
	r.publishFlags(in, a)
	for _, slot := range in.Dst {
		r.setEach(r.reg(slot), r.mask, &olds, guessed)
	}
}

// accessMatrix runs an access whose data the machine does not follow element by element, such as that of a matrix.
// Equal rows still give equal data.
func (r *run) accessMatrix(in *program.Instr, i int) {
	if in.Together != "" {
		r.syncLanes(r.mask)
		defer r.syncLanes(r.mask)
	}
	a := r.resolve(in, i, in.Accesses[i].Lanes == 0)
	if in.Together != "" && a.Lanes == 0 {
		a.shared, a.tensor = a.shared&-a.shared, a.tensor&-a.tensor // the lanes act as one
	}
	var same uint32
	if a.Stores {
		r.logTileEvent(&r.tiles.stores, a, r.newRecord(0, writes))
	}
	if r.wantsData(in) && a.Stores {
		same = r.storeRows(in, a)
	} else if r.wantsData(in) {
		r.loadRows(in, a)
	}
	if a.Lanes != 0 {
		r.checkLanes(a, a.flags(in), same)
		return
	}
	for lane := range lanes(a.shared | a.tensor) {
		r.checkAccess(a, lane, r.newRecord(lane, a.flags(in)), has(same, lane))
	}
}

// storeRows returns the lanes whose row held that data already.
func (r *run) storeRows(in *program.Instr, a *access) (same uint32) {
	data := in.Elements(a.DataOperand)
	if len(data) == 0 {
		data = []program.Slot{program.Zero}
	}
	same = a.shared
	for lane := range lanes(a.shared) {
		// Each register holds a matrix of 8 rows, and each row is spread over 4 neighbouring lanes.
		matrix := r.reg(data[lane/8%len(data)])
		for at := uint64(0); at < a.size; at += 4 {
			if !r.shared.write(a.addresses[lane]+at, 4, matrix.at(lane%8*4+int(at/4%4)), true) {
				same &^= 1 << lane
			}
		}
	}
	return same
}

// loadRows gives each lane a hash of all the rows, or of their address if they are not in shared memory.
func (r *run) loadRows(in *program.Instr, a *access) {
	var hash uint64
	if a.shared == 0 {
		hash = a.addresses[first(a.lanes)]
	}
	for lane := range lanes(a.shared) {
		for at := uint64(0); at < a.size; at += 4 {
			n, _ := r.shared.read(a.addresses[lane]+at, 4)
			hash = mix(hash, uint64(uint32(n)))
		}
	}
	var hashes row
	for lane := range lanes(r.mask) {
		hashes[lane] = mix(hash, uint64(lane))
	}
	r.setNoise(in, r.mask, &hashes)
}

// read returns one element of a lane's access, and whether it is a guess.
func (r *run) read(a *access, lane int, offset uint64, e element) (n uint64, isGuess bool) {
	at := a.addresses[lane] + offset
	switch {
	case e.size > 8:
	case e.isFloat && r.isQuick && !has(a.global, lane) && a.Space.Base() != isa.Param:
		return noise(mix(at, 0)), true // a quick run does not store floats
	case has(a.shared, lane):
		return r.shared.read(at, e.size)
	case has(a.global, lane):
		return r.readGlobal(at, e)
	case has(a.local, lane):
		word := r.localWord(at)
		return word.at(lane) >> (at % 8 * 8), has(word.guessed, lane)
	}
	return 0, true
}

// write stores one element of a lane's access, and reports whether it was there already.
func (r *run) write(a *access, lane int, offset, size, n uint64, isGuess bool) (isSame bool) {
	at := a.addresses[lane] + offset
	switch {
	case has(a.shared, lane):
		return r.shared.write(at, min(size, 8), n, isGuess)
	case has(a.global, lane):
		old, _ := r.readGlobal(at, element{size: size, steers: true})
		r.global.written[at] = n
		r.result.Steps++ // which bounds the size of the map
		return (old^n)&byteMask(size) == 0
	case has(a.local, lane):
		// A word has one mark for all its bytes. Those that nothing has written hold 0, and do not count.
		word, shift := r.localWord(at), at%8*8
		old, mask := r.expand(word)[lane], byteMask(size)<<shift
		isGuess = isGuess || old&^mask != 0 && has(word.guessed, lane)
		r.overwrite(word, 1<<lane, allIf(isGuess))[lane] = old&^mask | n<<shift&mask
	}
	return true
}
