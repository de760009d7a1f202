package loop

import (
	"container/heap"
	"time"
)

// slack is how far the clock that orders timers may lag. goja needs milliseconds for code that V8 runs in
// microseconds, so with the exact time, two timers set by one callback could fire in the other order than in Node.
// No timer fires early because of it.
const slack = 20 * time.Millisecond

type timer struct {
	handle   *Handle
	rank     time.Time // its place in the order
	deadline time.Time // the earliest time that it may fire
	serial   int
	index    int
}

// After runs fn in the timers phase, once delay has passed.
func (l *Loop) After(delay time.Duration, fn func()) *Handle {
	q, now := &l.timers, time.Now()
	if now.Sub(q.clock) > slack {
		q.clock = now
	}
	q.serial++
	h := l.Hold()
	h.fn = fn
	h.timer = &timer{handle: h, rank: q.clock.Add(delay), deadline: now.Add(delay), serial: q.serial}
	heap.Push(q, h.timer)
	return h
}

func (l *Loop) runTimers() {
	q, now := &l.timers, time.Now()
	var last *timer
	l.phase(func() *Handle {
		if q.Len() == 0 {
			return nil
		}
		first := q.items[0]
		// Timers of equal rank fire in one phase, as they do in Node, where they are set in the same millisecond.
		if last != nil && first.rank.Equal(last.rank) {
			time.Sleep(time.Until(first.deadline))
		} else if first.deadline.After(now) {
			return nil
		}
		last, q.clock = first, first.rank
		return first.handle
	})
}

// timerQueue is a heap of timers.
type timerQueue struct {
	items  []*timer
	clock  time.Time
	serial int
}

// wait gives the time until the first timer is due, if there is one.
func (q *timerQueue) wait() (time.Duration, bool) {
	if q.Len() == 0 {
		return 0, false
	}
	return time.Until(q.items[0].deadline), true
}

func (q *timerQueue) remove(t *timer) { heap.Remove(q, t.index) }

func (q *timerQueue) Len() int { return len(q.items) }

func (q *timerQueue) Less(i, j int) bool {
	a, b := q.items[i], q.items[j]
	return a.rank.Before(b.rank) || a.rank.Equal(b.rank) && a.serial < b.serial
}

func (q *timerQueue) Swap(i, j int) {
	q.items[i], q.items[j] = q.items[j], q.items[i]
	q.items[i].index, q.items[j].index = i, j
}

func (q *timerQueue) Push(item any) {
	t := item.(*timer)
	t.index = len(q.items)
	q.items = append(q.items, t)
}

func (q *timerQueue) Pop() any {
	last := q.items[len(q.items)-1]
	q.items = q.items[:len(q.items)-1]
	return last
}
