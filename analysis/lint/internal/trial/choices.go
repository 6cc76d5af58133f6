package trial

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

// block is a choice of the block's shape. A lower tier is preferred.
type block struct {
	shape [3]int
	tier  tier
}

type tier int

const (
	stated tier = iota // by the user or by a directive
	wholeWarps
	oneWarp // for a kernel that seems to be written for more
	fewThreads
)

// The shapes that are tried, the likeliest first.
var (
	rows   = [][3]int{{256, 1, 1}, {128, 1, 1}, {64, 1, 1}, {512, 1, 1}, {1024, 1, 1}, {384, 1, 1}, {192, 1, 1}, {160, 1, 1}, {96, 1, 1}, {288, 1, 1}, {32, 1, 1}, {16, 1, 1}, {8, 1, 1}, {1, 1, 1}}
	planes = [][3]int{{16, 16, 1}, {32, 8, 1}, {32, 4, 1}, {8, 8, 1}, {32, 32, 1}, {32, 16, 1}, {64, 4, 1}, {16, 8, 1}, {16, 4, 1}, {8, 32, 1}, {8, 16, 1}, {32, 2, 1}, {4, 4, 1}}
	cubes  = [][3]int{{8, 8, 8}, {8, 8, 4}, {4, 4, 4}, {32, 2, 2}, {8, 4, 4}, {32, 1, 4}}
)

// guesses are the inputs that are tried. The first is large enough to keep a block busy for a few iterations.
// Some tell neighbouring arguments apart, such as the start and the end of a range.
var guesses = []machine.Guess{
	{Size: 256, Step: 1}, // the main path
	smallGuess,           // one partial tile, or a size that shared memory limits
	shuffledGuess,        // indexes that name another thread's data
	{Size: 1024, Other: 1024, Except: 0xFF, Step: 1}, // flags that are set
	{Size: 1 << 14, Step: 64, Offset: 8},             // deep pipelines, long sparse rows and the path for unaligned pointers
	{Size: 128, Except: 0x55, Step: 1},               // every other argument is 0, as the start of a range is
	{Size: 128, Except: 0xAA, Step: 2},
	{Size: 1 << 14, Except: 0x55, Step: 1}, // the same, for large tiles
	{Size: 1 << 14, Except: 0xAA, Step: 1},
	{Size: 128, Other: 1, Except: 0x33, Step: 2}, // some arguments are 1, as strides are
	{Size: 128, Other: 1, Except: 0xCC, Step: 1, IsShuffled: true},
	{Size: 2, Step: 4}, // arguments that select a mode
	{Size: 1, Other: 1, Except: 0xFF, First: 1},
	{},
}

var (
	smallGuess    = machine.Guess{Size: 32, Other: 32, Except: 0xFF, First: 32, HasZeroFloats: true}
	shuffledGuess = machine.Guess{Size: 256, Step: 1, IsShuffled: true}
)

const twoWarps = 64 // threads

// MaxThreads is the size of the largest block.
const MaxThreads = 1024

func threads(shape [3]int) int { return shape[0] * shape[1] * shape[2] }

// blocksFor lists the blocks that a kernel may be launched with, by their tiers.
func blocksFor(kernel *machine.Kernel, given [3]int) (blocks []block) {
	if given[0] != 0 {
		return []block{{given, stated}}
	}
	var uses [3]bool
	for fn := range kernel.Functions {
		for axis := range uses {
			uses[axis] = uses[axis] || fn.UsesAxis[axis]
		}
	}
	shapes := rowsFor(kernel)
	if uses[1] || uses[2] {
		shapes = slices.Concat(planes, shapes)
	}
	if uses[2] {
		shapes = slices.Concat(cubes, shapes)
	}

	// A .maxntid bounds only the product of the three sizes.
	most := MaxThreads
	if bound, ok := Shape(kernel.Bounds.MaxNTID); ok {
		most, blocks = threads(bound), []block{{bound, stated}}
		var others [][3]int
		for width := 4; uses[1] && width < most; width *= 2 {
			others = append(others, [3]int{width, most / width, 1})
		}
		if uses[2] {
			others = append(others, [3]int{32, 1, most / 32}, [3]int{8, 4, most / 32}, [3]int{8, 8, most / 64})
		}
		for _, shape := range others {
			if threads(shape) == most && shape != bound {
				blocks = append(blocks, block{shape, stated})
			}
		}
	}
	suitsOneWarp := suitsOneWarp(kernel)
	for _, shape := range shapes {
		switch n := threads(shape); {
		case n > most, slices.Contains(blocks, block{shape, stated}):
		case n == 32 && !suitsOneWarp:
			blocks = append(blocks, block{shape, oneWarp})
		case n >= 32, n == 1 && uses == [3]bool{}: // a kernel that ignores its thread index may be for one thread
			blocks = append(blocks, block{shape, wholeWarps})
		default:
			blocks = append(blocks, block{shape, fewThreads})
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int { return int(a.tier - b.tier) })
	return blocks
}

// rowsFor adds every number of warps for a kernel with mbarriers, whose counts may fit no other.
func rowsFor(kernel *machine.Kernel) [][3]int {
	for _, in := range kernel.Instrs {
		if in.Op != program.Mbarrier {
			continue
		}
		all := slices.Clone(rows)
		for n := twoWarps; n < MaxThreads; n += 32 {
			if row := [3]int{n, 1, 1}; !slices.Contains(rows, row) {
				all = append(all, row)
			}
		}
		return all
	}
	return rows
}

// suitsOneWarp reports whether a kernel has the means for the threads of a warp to work together, but not for a block.
func suitsOneWarp(kernel *machine.Kernel) (suits bool) {
	for _, in := range kernel.Instrs {
		if in.Op == program.Barrier {
			return false
		}
		suits = suits || in.Together != "" || in.Op == program.Memory && in.Accesses[0].Volatile
	}
	return suits
}

// Shape converts the sizes that a directive gives. It reports false unless they are those of a possible block.
func Shape(sizes [3]int64) (shape [3]int, ok bool) {
	for axis, size := range sizes {
		shape[axis] = int(min(max(size, 0), MaxThreads+1))
	}
	return shape, 0 < threads(shape) && threads(shape) <= MaxThreads
}
