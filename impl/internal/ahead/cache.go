package ahead

import (
	"cmp"
	"container/list"
	"sync"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

const (
	// A program takes up to 20 times the memory of its text.
	defaultLimit = 1 << 20
	// What the newest few runtimes use may pass the limit, up to mostRecent bytes. So an application that is larger
	// than the limit still reaches its next runtime whole.
	recentRuntimes = 4
	mostRecent     = 16 << 20
	// entryCost is added to the size of each text.
	entryCost = 256
)

// Cache keeps the latest program of each name, and drops those that were used least recently. The zero value is ready,
// and any goroutine may use it.
type Cache struct {
	mu       sync.Mutex
	entries  map[cacheKey]*list.Element
	order    list.List // of *cacheEntry, the last used first
	size     int
	limit    int
	runtimes int
}

type cacheKey struct {
	release release.Release
	kind    v8.Kind
	name    string
}

type cacheEntry struct {
	key     cacheKey
	program *v8.Program
	usedAt  int // Cache.runtimes
}

func (e *cacheEntry) size() int { return len(e.program.Text) + entryCost }

// Join notes a new runtime, and sets the limit in bytes of text. A limit of 0 is the default.
func (c *Cache) Join(limit int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.runtimes, c.limit = c.runtimes+1, limit
}

func (c *Cache) get(key cacheKey, text string) *v8.Program {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := c.entries[key]
	if kept == nil || kept.Value.(*cacheEntry).program.Text != text {
		return nil
	}
	c.order.MoveToFront(kept)
	kept.Value.(*cacheEntry).usedAt = c.runtimes
	return kept.Value.(*cacheEntry).program
}

func (c *Cache) put(key cacheKey, program *v8.Program) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil {
		c.entries = map[cacheKey]*list.Element{}
	}
	if older := c.entries[key]; older != nil {
		c.drop(older)
	}
	entry := &cacheEntry{key, program, c.runtimes}
	c.entries[key], c.size = c.order.PushFront(entry), c.size+entry.size()
	for c.size > cmp.Or(c.limit, defaultLimit) {
		oldest := c.order.Back()
		if c.size <= mostRecent && c.runtimes-oldest.Value.(*cacheEntry).usedAt < recentRuntimes {
			return
		}
		c.drop(oldest)
	}
}

func (c *Cache) drop(element *list.Element) {
	entry := c.order.Remove(element).(*cacheEntry)
	delete(c.entries, entry.key)
	c.size -= entry.size()
}
