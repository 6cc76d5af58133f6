package machine

import (
	"math/bits"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Guess says what the machine makes up for the integers that steer a kernel. All other data is noise.
type Guess struct {
	// Size is each integer argument or constant that the host sets, and one of a single byte is false.
	// Those whose position has its bit in Except are Other instead, or else true.
	Size, Other uint64
	Except      uint8

	HasZeroFloats bool // the floats that the host sets are 0, and not noise

	Offset uint64 // of each pointer from a well-aligned address

	// Element i of an array in global memory holds First + i*Step. IsShuffled permutes neighbouring elements.
	First, Step uint64
	IsShuffled  bool
}

// IsIdentity reports whether each element of an array holds its own index.
func (g Guess) IsIdentity() bool { return g.First == 0 && g.Step == 1 && !g.IsShuffled }

// mix adds a value to a hash.
func mix(hash, n uint64) uint64 {
	high, low := bits.Mul64(hash^0xa0761d6478bd642f, n^0xe7037ed1a0b428db)
	return high ^ low
}

// noise turns a hash into bits that are a number between 1 and 2, whether they are read as .f32 or as .f64.
func noise(hash uint64) uint64 { return 0x3FF00000_3F800000 | hash&0x000FFFFF_007FFFFF }

// hashTick returns a hash that differs from call to call.
func (r *run) hashTick() uint64 {
	r.ticks++
	return mix(r.ticks, 0)
}

// Global memory is divided into regions, each of which holds one variable or one array that the host has passed.
// The number of a region stands in an address twice, so that it survives in a pointer of 32 bits.
const (
	regionShift      = 40
	shortRegionShift = 24
	shortRegions     = 64      // variables have the lower half of those that 32 bits tell apart
	firstBuffer      = 1 << 20 // the regions from here on hold arrays
)

// region is the memory of a variable.
type region struct {
	*program.Variable
	param int // its index among the kernel's parameters, or -1
}

func regionBase(number int) uint64 {
	return uint64(number)<<regionShift | uint64(number%shortRegions)<<shortRegionShift
}

// bufferBase returns the address of one of many arrays.
func bufferBase(hash uint64) uint64 {
	number := firstBuffer + hash%firstBuffer
	return number<<regionShift | (shortRegions+number%shortRegions)<<shortRegionShift
}

// regionOf returns the region that is nearest to an address, and the offset from its start.
func regionOf(address uint64) (number uint64, offset int64) {
	if address>>32 == 0 {
		number = (address + 1<<(shortRegionShift-1)) >> shortRegionShift
		return number, int64(address - number<<shortRegionShift)
	}
	number = (address + 1<<(regionShift-1)) >> regionShift
	base := regionBase(int(number))
	if number >= firstBuffer {
		base += shortRegions << shortRegionShift
	}
	return number, int64(address - base)
}

// regionAt returns the variable at a global address and the offset in it. The variable is nil in an array.
func (r *run) regionAt(address uint64) (region, int64) {
	number, offset := regionOf(address)
	if number < uint64(len(r.regions)) {
		return r.regions[number], offset
	}
	return region{}, offset
}

// globalMemory is what a run remembers of global memory. Only atomic and volatile stores change it.
type globalMemory struct {
	written   map[uint64]uint64
	alignment map[uint64]uint64 // for each array, the largest alignment that an access has shown it to have
}

// element says how a load uses what it reads.
type element struct {
	size                       uint64
	steers, isFloat, isPointer bool
}

// readGlobal returns what is at a global address, and whether that is a guess.
func (r *run) readGlobal(address uint64, e element) (n uint64, isGuess bool) {
	if n, ok := r.global.written[address]; ok {
		return n, true
	}
	v, offset := r.regionAt(address)
	isSetByHost := v.Variable != nil && v.Space != isa.Global
	if v.Variable != nil && v.Data != nil {
		for i := range min(e.size, 8) {
			if at := uint64(offset) + i; at < uint64(len(v.Data)) {
				n |= uint64(v.Data[at]) << (8 * i)
			}
		}
		// Other code may have changed the initial value, unless it is a constant table.
		return n, v.Space == isa.Global || v.Size <= 8
	}
	isParam := v.Variable != nil && v.param >= 0
	given, isGiven := r.Args[v.param]
	switch isGiven = isGiven && isParam; {
	case isGiven && v.Size <= 8:
		return given >> (8 * uint64(offset)), false
	case isParam && v.IsPointer:
		return bufferBase(mix(address, 0)), false
	case e.isPointer:
		return bufferBase(mix(address, 0)) + r.Guess.Offset, !isParam
	case e.isFloat && e.steers && isSetByHost && r.Guess.HasZeroFloats:
		return 0, true
	case e.isFloat || !e.steers:
		r.result.UsedGuess = r.result.UsedGuess || e.steers && isSetByHost
		return noise(mix(address, e.size)), true
	case isGiven && e.size > 1:
		return given, true
	}
	r.result.UsedGuess = true
	index := uint64(offset) / e.size
	if !isSetByHost {
		if r.result.ReadData = true; r.Guess.IsShuffled {
			index = index&^255 | (index*167+13)&255
		}
		return r.Guess.First + index*r.Guess.Step, true
	}
	isExcepted := r.Guess.Except>>((index+uint64(v.param+1))%8)&1 != 0
	switch {
	case e.size == 1:
		n = uint64(bit32(isExcepted))
	case isExcepted:
		n = r.Guess.Other
	default:
		n = r.Guess.Size
	}
	if isParam && (e.size > 1 || v.Size == 1) {
		r.result.GuessedArgs[v.param] = n
	}
	return n, true
}

// setSpecial gives a special register its value in the first block of the grid.
func (r *run) setSpecial(v *value, w *warp, special *isa.Register, axis int) {
	along := func(shape [3]int) uint64 { return uint64([...]int{shape[0], shape[1], shape[2], 0}[axis]) }
	eachLane := func(f func(lane int) uint64) {
		values := r.overwrite(v, allLanes, 0)
		for lane := range values {
			values[lane] = f(lane)
		}
	}
	cluster := r.Bounds.ReqNCTAPerCluster
	switch {
	case special.Is == isa.ThreadIndex:
		eachLane(func(lane int) uint64 { return along(r.threadIndex(w.index*warpSize + lane)) })
	case special.Is == isa.LaneIndex:
		eachLane(func(lane int) uint64 { return uint64(lane) })
	case laneMasks[special.Is] != nil:
		eachLane(func(lane int) uint64 { return uint64(laneMasks[special.Is](1 << lane)) })
	case special.Is == isa.BlockSize:
		v.scalar = along(r.Block)
	case special.Is == isa.WarpIndex:
		v.scalar = uint64(w.index)
	case special.Is == isa.GridSize && r.Grid[0] != 0:
		v.scalar = along(r.Grid)
	case special.Is == isa.DynamicSharedSize && r.Shared >= 0:
		v.scalar = uint64(r.Shared)
	case special.Is == isa.DynamicSharedSize:
		v.scalar, v.guessed = 48<<10, allLanes
	case (special.Is == isa.ClusterSize || special.Is == isa.GridSize) && cluster[0] != 0:
		v.scalar, v.guessed = uint64(cluster[axis%3]), -bit32(special.Is == isa.GridSize)
	case special.Is == isa.BlocksInCluster && cluster[0] != 0:
		v.scalar = uint64(cluster[0] * cluster[1] * cluster[2])
	case special.Spread == isa.PerCTA, special.Spread == isa.PerCluster:
		v.scalar = 0
	default:
		v.scalar, v.guessed = 1, allLanes
	}
}

var laneMasks = map[isa.Meaning]func(own uint32) uint32{
	isa.OwnLane:           func(own uint32) uint32 { return own },
	isa.LowerLanes:        func(own uint32) uint32 { return own - 1 },
	isa.OwnAndLowerLanes:  func(own uint32) uint32 { return own | (own - 1) },
	isa.HigherLanes:       func(own uint32) uint32 { return -own &^ own },
	isa.OwnAndHigherLanes: func(own uint32) uint32 { return -own },
}

func (l *Launch) threadIndex(thread int) [3]int {
	return [3]int{thread % l.Block[0], thread / l.Block[0] % l.Block[1], thread / (l.Block[0] * l.Block[1])}
}
