// Package heap holds the whole policy for Go's collector. It acts on the whole process, so it is for the
// gonode command and not for embedded runtimes.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

const (
	// large is the amount of source that makes a program large.
	large = 48 << 10
	// room is the least that such a program may allocate between collections. Loading allocates up to 50 bytes for
	// each byte of source, and a collection during it finds little to free.
	room = 64 << 20
	// leastHeap is what Go takes a smaller heap to be when it sets the next goal.
	leastHeap = 4 << 20
)

// percent gives GOGC for a live heap. A small one may grow fivefold, and a big one only double.
func percent(live uint64, isLarge bool) int {
	live = max(live, leastHeap)
	growth := max(min(4*live, 2*room), live)
	if isLarge {
		growth = max(growth, room)
	}
	return int(100 * growth / live) //nolint:gosec // It is at most 1,600.
}

type pacer struct {
	sync.Mutex
	source  atomic.Int64
	isLarge bool
}

// Tune sets the collector up, and gives a function to call with the size of each source before compiling it, on any
// goroutine. If GOGC is set it does neither, and gives nil.
func Tune() func(bytes int) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	p := &pacer{}
	p.follow(0)
	return p.compiling
}

// follow sets the next collection's goal, and is called again after it.
func (p *pacer) follow(live uint64) {
	p.Lock()
	defer p.Unlock()
	debug.SetGCPercent(percent(live, p.isLarge))
	// That collection finds this pointer unreachable.
	runtime.AddCleanup(new(*int), func(p *pacer) { p.follow(liveHeap()) }, p)
}

func (p *pacer) compiling(bytes int) {
	if now := p.source.Add(int64(bytes)); now < large || now-int64(bytes) >= large {
		return
	}
	p.Lock()
	defer p.Unlock()
	debug.SetGCPercent(-1)
	preferHugePages(room)
	p.isLarge = true
	debug.SetGCPercent(percent(liveHeap(), true))
}

func liveHeap() uint64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return live[0].Value.Uint64()
}
