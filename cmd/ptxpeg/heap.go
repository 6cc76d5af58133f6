package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// raiseHeapFloor makes the garbage collector wait until the heap reaches about 32 MB, where Go's default is 4 MB. A
// stream keeps so little memory alive that collections would otherwise be very frequent. It has no effect on a larger
// heap, or if the user has set GOGC. docs/performance.md gives the gain.
func raiseHeapFloor() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

// pace schedules the next collection, given how many bytes survived the last one. It arranges to be called again after
// that collection, by attaching a cleanup to an object that is already garbage.
func pace(live uint64) {
	const floor, usualFloor = 32 << 20, 4 << 20
	debug.SetGCPercent(int(max(100, 100*floor/(live+usualFloor))))
	runtime.AddCleanup(new([16]byte), func(struct{}) { pace(liveHeap()) }, struct{}{})
}

func liveHeap() uint64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}
