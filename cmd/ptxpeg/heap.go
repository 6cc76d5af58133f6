package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// raiseHeapFloor has the collector leave a heap of under 32 MB alone, where Go's own floor is 4 MB. Streams keep
// so little that collecting would otherwise take a quarter of the time, and over half on many small modules.
// A larger heap keeps the usual pace, and so does any heap if the user has set GOGC.
func raiseHeapFloor() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

// pace sets when the next collection comes, given how many bytes the last one kept, and is called again after it.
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
