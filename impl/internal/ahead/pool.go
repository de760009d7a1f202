package ahead

import (
	"runtime"
	"sync"
)

// Pool runs each task at most once, the latest first: the order in which a depth-first loader will want them.
// The zero value is ready, and any goroutine may call it.
type Pool[T any] struct {
	mu      sync.Mutex
	tasks   map[string]func() T // nil for a key that is taken or skipped
	stack   []func() T
	running int
	closed  bool
	workers sync.WaitGroup
}

// Add queues task, unless key is already known. A nil task only makes the key known.
func (p *Pool[T]) Add(key string, task func() T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, known := p.tasks[key]; known || p.closed {
		return
	}
	if p.tasks == nil {
		p.tasks = map[string]func() T{}
	}
	if p.tasks[key] = nil; task == nil {
		return
	}
	once := sync.OnceValue(task)
	p.tasks[key], p.stack = once, append(p.stack, once)
	if p.running < runtime.GOMAXPROCS(0) {
		p.running++
		p.workers.Go(p.work)
	}
}

// Take gives the result for key, doing the work itself if no worker has begun. It gives the zero value if key was
// never added or has been taken.
func (p *Pool[T]) Take(key string) (result T) {
	p.mu.Lock()
	task := p.tasks[key]
	if task != nil {
		p.tasks[key] = nil
	}
	p.mu.Unlock()
	if task == nil {
		return result
	}
	return task()
}

// Close drops the queue, and waits for the tasks that have begun.
func (p *Pool[T]) Close() {
	p.mu.Lock()
	p.closed, p.tasks, p.stack = true, nil, nil
	p.mu.Unlock()
	p.workers.Wait()
}

func (p *Pool[T]) work() {
	for task := p.next(); task != nil; task = p.next() {
		task()
		// Workers fill every core. Without this, the loader would not get one back until all their work was done.
		runtime.Gosched()
	}
}

// next takes a task, or retires the calling worker.
func (p *Pool[T]) next() (task func() T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.stack) - 1; last >= 0 {
		task, p.stack[last], p.stack = p.stack[last], nil, p.stack[:last]
	} else {
		p.running--
	}
	return task
}
