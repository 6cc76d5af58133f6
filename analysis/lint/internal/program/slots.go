package program

// lifetime describes one register before it has its final slot.
type lifetime struct {
	slot    Slot  // Zero until it is assigned
	block   int32 // one more than the index of the only block that uses it, or else 0 or manyBlocks
	lastUse int32 // an index in the code
}

const manyBlocks = -1

// assignSlots renumbers the registers. Compilers use a new register for nearly every value, so those that live within
// one basic block share slots, by linear scan. That keeps the frames of a large kernel small.
func (d *decoder) assignSlots() {
	d.findLifetimes()
	code, lives := d.fn.Code, d.lifetimes
	var free, ending []Slot
	d.fn.Slots = int(firstSlot)
	rename := func(s *Slot, pc int) {
		if *s < firstSlot {
			return
		}
		life := &lives[*s]
		isTemporary := life.block > 0
		if life.slot == Zero && isTemporary && len(free) > 0 {
			life.slot, free = free[len(free)-1], free[:len(free)-1]
		} else if life.slot == Zero {
			life.slot = Slot(d.fn.Slots)
			d.fn.Slots++
		}
		if isTemporary && life.lastUse == int32(pc) {
			ending, life.lastUse = append(ending, life.slot), -1
		}
		*s = life.slot
	}
	for pc := range code {
		in := &code[pc]
		rename(&in.Guard, pc)
		for i := range in.Src {
			rename(&in.Src[i], pc)
		}
		for i := range in.Dst {
			rename(&in.Dst[i], pc)
		}
		free, ending = append(free, ending...), ending[:0]
	}
	for i := range d.fn.Constants {
		rename(&d.fn.Constants[i].Slot, -1)
	}
	for _, place := range d.places {
		rename(&place.Slot, -1)
	}
}

// findLifetimes finds the registers that one block writes before it reads them, and that no other block uses.
func (d *decoder) findLifetimes() {
	code, lives := d.fn.Code, d.lifetimes
	block := int32(0)
	for pc := range code {
		for int(block) < len(d.blockStarts) && d.blockStarts[block] <= int32(pc) {
			block++
		}
		in := &code[pc]
		touch := func(s Slot, isWhollyWritten bool) {
			life := &lives[s]
			if life.block == 0 && isWhollyWritten && !in.UsesProduct {
				life.block = block
			} else if life.block != block {
				life.block = manyBlocks
			}
			life.lastUse = int32(pc)
		}
		touch(in.Guard, false)
		for _, s := range in.Src {
			touch(s, false)
		}
		for _, s := range in.Dst {
			touch(s, in.Guard == Zero)
		}
	}
}
