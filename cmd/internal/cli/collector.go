package cli

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	smallHeap   = 72 << 20 // bytes that the heap may always reach
	leastGrowth = 16       // percent by which a larger one may grow between collections
)

// tuneCollector lets a small site be built with hardly a collection, and keeps a large one, which stays in memory
// whole, from doubling.
func tuneCollector() (restore func()) {
	growth := growthFor(0)
	previous := debug.SetGCPercent(growth)
	// A cleanup would hear of a collection only once its object is swept, and by then the heap can have doubled.
	stop := every(5*time.Millisecond, func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		if wanted := growthFor(live[0].Value.Uint64()); wanted != growth {
			growth = wanted
			debug.SetGCPercent(growth)
		}
	})
	return func() {
		stop()
		debug.SetGCPercent(previous)
	}
}

func growthFor(live uint64) (percent int) {
	const leastHeap = 4 << 20 // Go counts a smaller one as this
	return max(leastGrowth, int(100*smallHeap/max(live, leastHeap))-100)
}
