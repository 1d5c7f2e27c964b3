package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// tuneCollector lets a small site be built with hardly a collection, and keeps a large one, which stays in memory
// whole, from doubling.
func tuneCollector() (restore func()) {
	const smallHeap, leastGrowth = 72 << 20, 12
	previous := debug.SetGCPercent(100 * smallHeap / (4 << 20)) // the first collection is at 4 MB times this
	var stopped atomic.Bool
	var afterCollection func(int)
	afterCollection = func(int) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		if !stopped.Load() {
			debug.SetGCPercent(max(leastGrowth, int(100*smallHeap/max(live[0].Value.Uint64(), 1))-100))
			runtime.AddCleanup(new([64]byte), afterCollection, 0)
		}
	}
	runtime.AddCleanup(new([64]byte), afterCollection, 0)
	return func() {
		stopped.Store(true)
		debug.SetGCPercent(previous)
	}
}
