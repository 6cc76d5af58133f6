package machine

import (
	"encoding/binary"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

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
	base  uint64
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

// element says how a load uses what it reads, which decides what is made up for it.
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
	switch {
	case v.Variable != nil && v.Data != nil:
		var bytes [8]byte
		copy(bytes[:], v.Data[min(uint64(offset), uint64(len(v.Data))):])
		// Other code may have changed the initial value, unless it is a constant table.
		return binary.LittleEndian.Uint64(bytes[:]) & byteMask(e.size), v.Space == isa.Global || v.Size <= 8
	case v.Variable != nil && v.Space != isa.Global:
		return r.readArgument(v, uint64(offset), e)
	case e.isPointer:
		return bufferBase(mix(address, 0)) + r.Guess.Offset, true
	case e.isFloat || !e.steers:
		return noise(mix(address, e.size)), true
	}
	r.result.UsedGuess, r.result.ReadData = true, true
	index := uint64(offset) / e.size
	if r.Guess.IsShuffled {
		index = index&^255 | (index*167+13)&255
	}
	return r.Guess.First + index*r.Guess.Step, true
}

// readArgument is readGlobal for what the host sets: a parameter, or a constant without an initial value.
func (r *run) readArgument(v region, offset uint64, e element) (n uint64, isGuess bool) {
	address := v.base + offset
	given, isGiven := r.Args[v.param]
	isScalar := v.Size == uint64(v.Symbol.Type.Bits()/8)
	switch {
	case isGiven && (isScalar || e.size == v.Size):
		return given >> (8 * offset), false
	case v.IsPointer:
		return bufferBase(mix(address, 0)), false
	case e.isPointer:
		return bufferBase(mix(address, 0)) + r.Guess.Offset, v.param < 0
	case !e.steers:
		return noise(mix(address, e.size)), true
	case isGiven && !e.isFloat && e.size > 1:
		return given, true // a field of a structure
	}
	r.result.UsedGuess = true
	isExcepted := r.Guess.Except>>((offset/e.size+uint64(v.param+1))%8)&1 != 0
	switch {
	case e.isFloat && r.Guess.HasZeroFloats:
		return 0, true
	case e.isFloat:
		return noise(mix(address, e.size)), true
	case e.size == 1:
		n = uint64(bit32(isExcepted))
	case isExcepted:
		n = r.Guess.Other
	default:
		n = r.Guess.Size
	}
	// One number can stand for a structure only if all its integers have that value.
	if e.size == v.Size || e.size > 1 && (r.Guess.Except == 0 || r.Guess.Other == r.Guess.Size) {
		r.result.GuessedArgs[v.param] = n
	}
	return n, true
}
