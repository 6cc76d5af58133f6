package machine

// row has a value for each lane of a warp.
type row [warpSize]uint64

// value is a register of a warp, or 8 bytes of its local memory. What is the same in many lanes is kept only once.
type value struct {
	scalar     uint64
	lanes      *row   // nil until lanes differ
	same       uint32 // the lanes that hold scalar; the others hold their element of lanes
	guessed    uint32 // the lanes whose value depends on something that the machine made up
	isExpanded bool   // lanes has the values of all lanes
}

// unset is what a register holds until it is written.
var unset = value{same: allLanes, guessed: allLanes}

func (v *value) at(lane int) uint64 {
	if has(v.same, lane) {
		return v.scalar
	}
	return v.lanes[lane]
}

// truth returns the lanes of a mask in which a predicate is true.
func (v *value) truth(mask uint32) (holds uint32) {
	if v.scalar&1 != 0 {
		holds = v.same & mask
	}
	for lane := range lanes(mask &^ v.same) {
		holds |= uint32(v.lanes[lane]&1) << lane
	}
	return holds
}

// lanesLike returns the lanes of a mask whose low 32 bits are the same as in its first lane.
func (v *value) lanesLike(mask uint32) (like uint32) {
	for lane := range lanes(mask) {
		like |= bit32(uint32(v.at(lane)) == uint32(v.at(first(mask)))) << lane
	}
	return like
}

// expand returns the values of all lanes.
func (r *run) expand(v *value) *row {
	if !v.isExpanded {
		r.fillLanes(v)
	}
	return v.lanes
}

func (r *run) fillLanes(v *value) {
	r.allocate(v)
	if values, n := v.lanes, v.scalar; v.same == allLanes {
		for lane := range values {
			values[lane] = n
		}
	} else {
		for lane := range lanes(v.same) {
			values[lane] = n
		}
	}
	v.isExpanded = true
}

func (r *run) allocate(v *value) {
	if v.lanes == nil {
		v.lanes = &r.rows.take(1)[0]
		r.checkMemory()
	}
}

func (r *run) checkMemory() {
	const rowBytes, valueBytes = 8 * warpSize, 32
	if r.rows.used*rowBytes+r.values.used*valueBytes > maxMemory {
		r.halt("it needs too much memory")
	}
}

// setAll gives one value to the lanes of a mask.
func (r *run) setAll(v *value, mask uint32, n uint64, guessed uint32) {
	if kept := v.same & r.warp.alive &^ mask; kept == 0 {
		v.same |= mask | ^r.warp.alive
	} else if v.scalar == n {
		v.same |= mask
	} else {
		r.expand(v)
		v.same = mask
	}
	v.scalar, v.isExpanded, v.guessed = n, false, v.guessed&^mask|guessed&mask
}

// overwrite returns the row in which the caller must then store a value for each lane of a mask.
func (r *run) overwrite(v *value, mask uint32, guessed uint32) *row {
	r.allocate(v)
	v.same, v.guessed = v.same&^mask, v.guessed&^mask|guessed&mask
	v.isExpanded = v.isExpanded || v.same == 0
	return v.lanes
}

// setEach gives each lane of a mask its element of a row.
func (r *run) setEach(v *value, mask uint32, values *row, guessed uint32) {
	if mask&(mask-1) == 0 {
		r.setAll(v, mask, values[first(mask)], guessed)
		return
	}
	to := r.overwrite(v, mask, guessed)
	for lane := range lanes(mask) {
		to[lane] = values[lane]
	}
}

// assign copies the lanes of a mask.
func (r *run) assign(to, from *value, mask uint32) {
	if mask&^from.same == 0 {
		r.setAll(to, mask, from.scalar, from.guessed)
	} else {
		r.setEach(to, mask, r.expand(from), from.guessed)
	}
}

// arena hands out memory that lasts until the next reset. The memory is not cleared.
type arena[T any] struct {
	chunks [][]T
	next   int // the index in chunks
	rest   []T
	used   int
}

func (a *arena[T]) take(n int) []T {
	for ; len(a.rest) < n; a.next++ {
		if a.next == len(a.chunks) {
			a.chunks = append(a.chunks, nil)
		}
		if len(a.chunks[a.next]) < n {
			a.chunks[a.next] = make([]T, max(n, 64<<min(a.next, 6)))
		}
		a.rest = a.chunks[a.next]
	}
	taken := a.rest[:n:n]
	a.rest, a.used = a.rest[n:], a.used+n
	return taken
}

func (a *arena[T]) takeZeros(n int) []T {
	taken := a.take(n)
	clear(taken)
	return taken
}

func (a *arena[T]) reset() { a.next, a.rest, a.used = 0, nil, 0 }
