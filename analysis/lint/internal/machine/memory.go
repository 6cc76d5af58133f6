package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// accessMemory runs a load, a store or an atomic operation.
func (r *run) accessMemory(in *program.Instr) {
	if len(r.warp.groups) > 1 || r.warp.bypass.access == r.site {
		r.checkBypass(in)
	}
	for i := range in.Accesses {
		switch access := &in.Accesses[i]; {
		case in.Together != "" || access.Bytes == 0 || access.Stores && access.DataOperand == isa.NoOperand:
			r.accessInBulk(in, i)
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
				if !r.write(a, lane, offset, size, v.at(lane), (v.guessed|a.guessed)>>lane&1 != 0) {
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
		if in.IsFloat && a.global>>lane&1 != 0 {
			olds[lane], guessed = noise(r.hashTick()), guessed|1<<lane
			continue
		}
		old, isGuess := r.read(a, lane, 0, e)
		n := noise(mix(old, b.at(lane)))
		if in.Combine != nil {
			n = in.Combine(old, b.at(lane), c.at(lane), 0)
		}
		isGuess = isGuess || in.Combine == nil || (a.guessed|b.guessed|c.guessed)>>lane&1 != 0
		if !r.write(a, lane, 0, e.size, n, isGuess) {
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

// accessInBulk runs an access whose data the machine does not follow element by element, such as that of a matrix.
// Equal rows still give equal data.
func (r *run) accessInBulk(in *program.Instr, i int) {
	if in.Together != "" {
		r.syncLanes(r.mask)
		defer r.syncLanes(r.mask)
	}
	a := r.resolve(in, i, in.Accesses[i].Lanes == 0)
	if a.Stores {
		r.logTileEvent(&r.tiles.stores, a, r.newRecord(0, writes))
	}
	if a.Lanes != 0 && !r.wantsData(in) {
		r.checkLanes(a, a.flags(in), 0)
		return
	}
	data, flags, loaded := in.Elements(a.DataOperand), a.flags(in), uint64(0)
	for lane := range lanes(a.shared | a.tensor) {
		isSame := a.Stores && r.wantsData(in) && a.shared != 0
		for at := uint64(0); at < a.size && r.wantsData(in) && a.shared != 0; at += 4 {
			if !a.Stores {
				n, _ := r.shared.read(a.addresses[lane]+at, 4)
				loaded = mix(loaded, uint64(uint32(n)))
				continue
			}
			// Each register holds a matrix of 8 rows, of which 4 neighbouring lanes have one.
			var n uint64
			if len(data) > 0 && a.Lanes != 0 {
				n = r.reg(data[lane/8%len(data)]).at(lane%8*4 + int(at/4%4))
			} else if len(data) > 0 {
				n = r.reg(data[0]).at(0)
			}
			isSame = r.shared.write(a.addresses[lane]+at, 4, n, true) && isSame
		}
		r.checkAccess(a, lane, r.newRecord(lane, flags), isSame)
	}
	if a.Loads && r.wantsData(in) {
		var hashes row
		for lane := range lanes(r.mask) {
			hashes[lane] = mix(loaded, uint64(lane))
			if a.shared == 0 {
				hashes[lane] = mix(hashes[lane], a.addresses[first(a.lanes)])
			}
		}
		r.setNoise(in, r.mask, &hashes)
	}
}

// read returns one element of a lane's access, and whether it is a guess.
func (r *run) read(a *access, lane int, offset uint64, e element) (n uint64, isGuess bool) {
	at := a.addresses[lane] + offset
	switch {
	case e.size > 8:
	case e.isFloat && r.isQuick && a.global>>lane&1 == 0 && a.Space.Base() != isa.Param:
		return noise(mix(at, 0)), true
	case a.shared>>lane&1 != 0:
		return r.shared.read(at, e.size)
	case a.global>>lane&1 != 0:
		return r.readGlobal(at, e)
	case a.local>>lane&1 != 0:
		word := r.localWord(at)
		return word.at(lane) >> (at % 8 * 8), word.guessed>>lane&1 != 0
	}
	return 0, true
}

// write stores one element of a lane's access, and reports whether it was there already.
func (r *run) write(a *access, lane int, offset, size, n uint64, isGuess bool) (isSame bool) {
	at := a.addresses[lane] + offset
	switch {
	case a.shared>>lane&1 != 0:
		return r.shared.write(at, min(size, 8), n, isGuess)
	case a.global>>lane&1 != 0:
		old, _ := r.readGlobal(at, element{size: size, steers: true})
		if r.global.written == nil {
			r.global.written = map[uint64]uint64{}
		}
		r.global.written[at] = n
		r.result.Steps++ // which bounds the size of the map
		return (old^n)&byteMask(size) == 0
	case a.local>>lane&1 != 0:
		// A word has one mark for all its bytes. Those that nothing has written hold 0, and do not count.
		word, shift := r.localWord(at), at%8*8
		old, mask := r.expand(word)[lane], byteMask(size)<<shift
		isGuess = isGuess || old&^mask != 0 && word.guessed>>lane&1 != 0
		r.overwrite(word, 1<<lane, -bit32(isGuess))[lane] = old&^mask | n<<shift&mask
	}
	return true
}

// flagKey tells the addresses of shared and of global memory apart.
func (a *access) flagKey(lane int) uint64 {
	return a.addresses[lane] + uint64(a.shared>>lane&1)*program.SharedWindow
}

// publishFlags attaches to each address of an atomic or volatile store what a thread that reads it may learn.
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

// observeFlags is the other half of publishFlags. It also finds out whether the threads are spinning, in which case
// they see the same each time.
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
	if w.lastPolls == nil {
		w.lastPolls = map[Site]uint64{}
	}
	if w.lastPolls[r.site] == seen {
		r.poll(nil, a.shared == 0)
	}
	w.lastPolls[r.site] = seen
}
