package cli

import "runtime/debug"

// Once the content is read, the heap holds it and little else that lasts, so one setting suits all that follows.

const (
	smallSite   = 1000 // pages, each in its languages
	smallGrowth = 400  // percent by which the heap may grow between collections
	largeGrowth = 40
)

// tuneCollector lets a small site be built with hardly a collection, and keeps a large one from doubling in memory.
func tuneCollector(pages int) (restore func()) {
	previous := debug.SetGCPercent(max(largeGrowth, min(smallGrowth, smallGrowth*smallSite/4/max(pages, 1))))
	return func() { debug.SetGCPercent(previous) }
}
