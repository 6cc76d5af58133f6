package machine

import "github.com/ptxpeg/ptxpeg/isa"

// setSpecial gives a special register its value in the block that is run.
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
	case special.Is == isa.BlockIndex:
		v.scalar = along([3]int{r.BlockIndex})
	case special.Is == isa.GridSize && r.Grid[0] != 0:
		v.scalar = along(r.Grid)
	case special.Is == isa.DynamicSharedSize && r.Shared >= 0:
		v.scalar = uint64(r.Shared)
	case special.Is == isa.DynamicSharedSize:
		v.scalar, v.guessed = 48<<10, allLanes
	case (special.Is == isa.ClusterSize || special.Is == isa.GridSize) && cluster[0] != 0:
		v.scalar, v.guessed = uint64(cluster[axis%3]), allIf(special.Is == isa.GridSize)
	case special.Is == isa.GridSize:
		v.scalar, v.guessed = along([3]int{r.BlockIndex + 1, 1, 1}), allLanes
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
