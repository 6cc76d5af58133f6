package machine

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

// The low bits of a shared address are its offset, as on a GPU. The bits above them number the variable that it was
// computed from, so that an access which lands in the next variable is still seen to be out of bounds.
const (
	sharedBits  = 18
	SharedSize  = 1 << sharedBits // the most shared memory that the machine has
	sharedTags  = 1 << (program.RankShift - sharedBits)
	sharedStart = 1024 // the driver reserves the bytes before this
	lineSize    = 16
)

type sharedVariable struct {
	*program.Variable
	offset uint64
}

// placeShared puts the variables where ptxas does. Without its layout, each gets the best alignment that it could have.
func (k *Kernel) placeShared(variables []*program.Variable, layout analysis.Layout) {
	slices.SortStableFunc(variables, func(a, b *program.Variable) int { return cmp.Compare(bit32(a.IsDynamic), bit32(b.IsDynamic)) })
	end := uint64(0)
	for _, v := range variables {
		offset := alignUp(end, 128)
		if placed, ok := layout.Offset(&v.Symbol); ok {
			offset = uint64(placed)
		}
		end = max(end, offset+min(v.Size, SharedSize))
		k.sharedVars = append(k.sharedVars, sharedVariable{v, min(sharedStart+offset, SharedSize-1)})
	}
	slices.SortStableFunc(k.sharedVars, func(a, b sharedVariable) int { return cmp.Compare(a.offset, b.offset) })
	for i, v := range k.sharedVars {
		k.addresses[v.Variable] = v.offset
		if i+1 < sharedTags {
			k.addresses[v.Variable] += uint64(i+1) << sharedBits
		}
	}
}

// sharedVariableAt returns the index of the variable that a shared address belongs to, or -1.
func (k *Kernel) sharedVariableAt(address uint64) int {
	if tag := int(address >> sharedBits); 0 < tag && tag <= len(k.sharedVars) {
		return tag - 1
	}
	i, _ := slices.BinarySearchFunc(k.sharedVars, address%SharedSize+1, func(v sharedVariable, after uint64) int { return cmp.Compare(v.offset, after) })
	return i - 1
}

// sizeOf returns the bytes that a variable has in this launch.
func (r *run) sizeOf(v sharedVariable) uint64 {
	switch room := SharedSize - v.offset; {
	case v.IsDynamic && r.Shared >= 0:
		return min(uint64(r.Shared), room)
	case v.Size == 0:
		return room
	default:
		return min(v.Size, room)
	}
}

// sharedByte names a place in shared memory.
func (k *Kernel) sharedByte(offset uint64) string {
	v := k.sharedVars[k.sharedVariableAt(offset)]
	return fmt.Sprintf("byte %d of %s", offset-v.offset, v.Quoted())
}

// sharedMemory has the data of shared memory, and the shadow that remembers the accesses to it.
type sharedMemory struct {
	data, known []byte // known is 0xFF for each byte that is no guess

	// A line of the shadow has one cell until an access to a part of it splits it into smaller ones.
	lines [][]cell
	cells arena[cell]

	// filled has the indexes of the variables that are written by something whose extent is unknown.
	filled map[int]bool
}

func (s *sharedMemory) reset() {
	s.data, s.known, s.lines, s.filled = s.data[:0], s.known[:0], s.lines[:0], map[int]bool{}
	s.cells.reset()
}

// reach makes the memory long enough for an access that ends at an offset.
func (s *sharedMemory) reach(end uint64) {
	if lines := int(end/lineSize) + 2 - len(s.lines); lines > 0 {
		s.lines = append(s.lines, make([][]cell, lines)...)
		s.data, s.known = append(s.data, make([]byte, lines*lineSize)...), append(s.known, make([]byte, lines*lineSize)...)
	}
}

func byteMask(size uint64) uint64 { return 1<<(8*size) - 1 }

// read returns up to 8 bytes, and whether they are a guess.
func (s *sharedMemory) read(offset, size uint64) (n uint64, isGuess bool) {
	return binary.LittleEndian.Uint64(s.data[offset:]), ^binary.LittleEndian.Uint64(s.known[offset:])&byteMask(size) != 0
}

// write stores up to 8 bytes, and reports whether they were there already.
func (s *sharedMemory) write(offset, size, n uint64, isGuess bool) (isSame bool) {
	mask, old := byteMask(size), binary.LittleEndian.Uint64(s.data[offset:])
	binary.LittleEndian.PutUint64(s.data[offset:], old&^mask|n&mask)
	known := binary.LittleEndian.Uint64(s.known[offset:]) | mask
	if isGuess {
		known &^= mask
	}
	binary.LittleEndian.PutUint64(s.known[offset:], known)
	return (old^n)&mask == 0
}

// markOverwritten notes that a copy may have overwritten up to size bytes from an offset on. A size of 0 is no limit.
func (s *sharedMemory) markOverwritten(offset, size uint64) {
	end := uint64(len(s.known))
	if size > 0 {
		end = min(end, offset+size)
	}
	clear(s.known[offset:end])
	for _, line := range s.lines[offset/lineSize : end/lineSize] {
		for i := range line {
			line[i].write.flags |= mayBeStale
		}
	}
}

// line returns the cells of the line at an offset, which are at most size bytes each.
func (s *sharedMemory) line(offset, size uint64) []cell {
	line := &s.lines[offset/lineSize]
	if uint64(len(*line))*size < lineSize {
		wanted := int(lineSize / size)
		cells := s.cells.take(wanted)
		if len(*line) == 0 {
			clear(cells)
		} else {
			for i := range cells {
				cells[i] = (*line)[i*len(*line)/wanted]
			}
		}
		*line = cells
	}
	return *line
}

// findUnwrittenReads reports reads of shared memory that no thread writes at any time. They suggest a wrong launch.
func (r *run) findUnwrittenReads() {
	for i, line := range r.shared.lines {
		for j := range line {
			c := &line[j]
			if c.write.site == 0 && c.others[0].site != 0 && !r.shared.filled[r.sharedVariableAt(uint64(i*lineSize+j*lineSize/len(line)))] {
				r.report(Fault{Kind: Unwritten, Site: c.others[0].site}, nil)
			}
		}
	}
}
