package peek

import (
	"slices"
	"weak"

	"github.com/dop251/goja"
)

var (
	runtimeJobs       = find[[]func()]("Runtime", "jobQueue")
	runtimeTracker    = find[goja.Value]("Runtime", "asyncContextTracker")
	runtimeRejections = find[goja.PromiseRejectionTracker]("Runtime", "promiseRejectionTracker")
)

// inbox is where a context's queue of promise jobs starts. The first job keeps the context alive until it is gathered.
type inbox struct {
	first   *[1]func()
	context weak.Pointer[goja.Runtime]
}

// enlist gives a context its home's trackers, and an inbox.
func (m *Machine) enlist(context *Machine, keepsJobs bool) {
	if m.tracker == nil {
		m.tracker = &tracker{home: m}
	}
	m.gather()
	context.runtime.SetAsyncContextTracker(m.tracker)
	context.runtime.SetPromiseRejectionTracker(runtimeRejections.of(pointer(m.runtime)))
	if context.keepsJobs = keepsJobs; !keepsJobs {
		box := inbox{new([1]func()), weak.Make(context.runtime)}
		m.inboxes, *runtimeJobs.in(pointer(context.runtime)) = append(m.inboxes, box), box.first[:0]
	}
}

// gather moves the jobs of the contexts to the end of the home's queue. Nothing tells when goja queues one, so this
// is done between jobs, whenever a promise gets a reaction, and after each call that a context makes.
func (m *Machine) gather() {
	if m.tracker == nil {
		return
	}
	if set := (*goja.AsyncContextTracker)(pointer(runtimeTracker.in(pointer(m.runtime)))); *set != m.tracker {
		m.tracker.next, *set = *set, m.tracker
	}
	queue := runtimeJobs.in(pointer(m.runtime))
	for _, box := range m.inboxes {
		if box.first[0] != nil {
			own := runtimeJobs.in(pointer(box.context.Value()))
			*queue = append(*queue, *own...)
			*own, box.first[0] = box.first[:0], nil
		}
	}
	const sweepEvery = 256
	if m.gathered++; m.gathered%sweepEvery == 0 {
		m.inboxes = slices.DeleteFunc(m.inboxes, func(box inbox) bool { return box.context.Value() == nil })
	}
}

// tracker stands in front of the home's own goja.AsyncContextTracker, which may be nil.
type tracker struct {
	home *Machine
	next goja.AsyncContextTracker
}

func (t *tracker) Grab() any {
	if t.home.gather(); t.next == nil {
		return nil
	}
	return t.next.Grab()
}

func (t *tracker) Resumed(grabbed any) {
	if t.next != nil {
		t.next.Resumed(grabbed)
	}
}

func (t *tracker) Exited() {
	if t.next != nil {
		t.next.Exited()
	}
}

// jobRunner gives the machine that runs this one's jobs.
func (m *Machine) jobRunner() *Machine {
	if m.keepsJobs {
		return m
	}
	return m.home
}

// RunJobs runs promise jobs until none is left. As in V8, it does nothing inside a job.
func (m *Machine) RunJobs() {
	if m = m.jobRunner(); m.job != nil {
		return
	}
	defer func() { m.job = nil }()
	for queue := runtimeJobs.in(pointer(m.runtime)); ; {
		if m.gather(); m.between != nil {
			m.between()
		}
		if len(*queue) == 0 {
			return
		}
		m.job, (*queue)[0] = (*queue)[0], nil
		*queue = (*queue)[1:]
		m.job()
	}
}

// BetweenJobs has RunJobs call fn before its first job and after each.
func (m *Machine) BetweenJobs(fn func()) { m.between = fn }

// WrapThenableJobs replaces the jobs that call a thenable's then, as far as they were queued since it was last called.
// goja tells its async context tracker of all other jobs.
func (m *Machine) WrapThenableJobs(wrap func(job func()) func()) {
	m.gather()
	queue := runtimeJobs.of(pointer(m.runtime))
	closure := func(i int) pointer { return *(*pointer)(pointer(&queue[i])) }
	for i := len(queue) - 1; i >= 0 && closure(i) != m.lastWrapped; i-- {
		if links()[word(closure(i), 0)].to == 0 {
			queue[i] = wrap(queue[i])
		}
	}
	if m.lastWrapped = nil; len(queue) > 0 {
		m.lastWrapped = closure(len(queue) - 1)
	}
}
