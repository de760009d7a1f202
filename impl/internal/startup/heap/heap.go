// Package heap holds the whole policy for Go's collector. It acts on the whole process, so it is for the
// gonode command and not for embedded runtimes.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// percent is high because loading modules allocates much that stays alive.
	percent = 400
	// large is the amount of source that makes a program large.
	large = 48 << 10
	// room is the heap that such a program may fill before the next collection. Loading allocates up to 50 bytes
	// for each byte of source, and a collection during it finds little to free.
	room = 64 << 20
	// leastHeap is what Go takes a smaller heap to be when it sets the next goal.
	leastHeap = 4 << 20
)

// Tune sets the collector up, and gives what GrowForLargePrograms does. If GOGC is set it does neither, and gives nil.
func Tune() func(bytes int) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(percent)
	return GrowForLargePrograms()
}

// GrowForLargePrograms gives a function to call with the size of each source before compiling it, on any goroutine.
// Once the sizes add up to a large program, that function makes room for it.
func GrowForLargePrograms() func(bytes int) {
	var total atomic.Int64
	return func(bytes int) {
		if now := total.Add(int64(bytes)); now >= large && now-int64(bytes) < large {
			makeRoom()
		}
	}
}

func makeRoom() {
	usual := debug.SetGCPercent(-1)
	if usual < 0 {
		return
	}
	preferHugePages(room)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(usual, int(100*room/max(live[0].Value.Uint64(), leastHeap))))
	// The next collection finds this pointer unreachable.
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
