package machine

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The size of the tile that a tensor copy sends is unknown, and the race check sees only its first bytes. Those are
// usually written by the warp that starts the copy, so a missing barrier would not show.
//
// When the run is over, more is known. A tile ends before the next one starts. If an instruction stores the first bytes
// of a tile, then what the same warpgroup stores with it before the next tile is a part of that tile too.

// tileEvent is one warp's store to shared memory, or the start of a tensor copy from there.
type tileEvent struct {
	record
	offset uint64 // the lowest
	clock  clock
}

type tileLog struct{ stores, copies []tileEvent }

// maxTileEvents bounds each list of the log, whose entries are compared in pairs.
const maxTileEvents = 4096

func sendsTile(in *program.Instr) bool {
	return in.Starts == isa.QueueBulk && len(in.Accesses) > 0 && in.Accesses[0].Object == isa.ObjectTensor
}

func (r *run) logTileEvent(list *[]tileEvent, a *access, access record) {
	if !r.sendsTiles || a.shared == 0 || a.shared&a.guessed != 0 || len(*list) == maxTileEvents {
		return
	}
	event := tileEvent{access, SharedSize, slices.Clone(r.warp.clock)}
	for lane := range lanes(a.shared) {
		if a.addresses[lane] < event.offset {
			event.offset, event.thread = a.addresses[lane], uint16(r.thread(lane))
		}
	}
	*list = append(*list, event)
}

// findTileRaces compares the tensor copies with the stores of other warps to their tiles.
func (r *run) findTileRaces() {
	const warpgroupThreads = warpgroupSize * warpSize
	log := &r.tiles
	if len(log.copies) == maxTileEvents {
		return // the starts of some tiles may be missing
	}
	for _, sent := range log.copies {
		end := uint64(SharedSize)
		for _, other := range log.copies {
			if other.offset > sent.offset {
				end = min(end, other.offset)
			}
		}
		// The store that began the tile is the last one at its start that comes before the copy.
		var start tileEvent
		for _, store := range log.stores {
			if store.offset == sent.offset && store.time <= sent.clock[store.agent] {
				start = store
			}
		}
		for _, store := range log.stores {
			isInTile := store.site == start.site && store.thread/warpgroupThreads == start.thread/warpgroupThreads &&
				sent.offset < store.offset && store.offset < end
			if isInTile && store.time > sent.clock[store.agent] && sent.time > store.clock.at(int(sent.agent)) {
				r.reportRace(Race, store.record, sent.record, location{offset: store.offset})
			}
		}
	}
}
