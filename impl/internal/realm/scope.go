package realm

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
)

// CarryScope has each promise job run in the Loop.Scope of the code that asked for it, from now on.
func (r *Realm) CarryScope() {
	if r.scopes == nil {
		r.scopes = &scopes{loop: r.Loop}
		r.VM.SetAsyncContextTracker(r.scopes)
	}
}

// Bind gives a function that calls fn, as Call does, in the Loop.Scope that is current now. It is for a callback of
// the loop, which puts the scope back.
func (r *Realm) Bind(fn goja.Value) func(args ...any) {
	scope := r.Loop.Scope
	return func(args ...any) {
		r.Loop.Scope = scope
		r.Call(fn, args...)
	}
}

// Store gives the async context of node:async_hooks, which is undefined outside all stores.
func (r *Realm) Store() goja.Value {
	if store, ok := r.Loop.Scope.Store.(goja.Value); ok {
		return store
	}
	return goja.Undefined()
}

// SetStore changes that context, also for the callbacks and promise jobs that are set up from now on.
func (r *Realm) SetStore(store goja.Value) {
	if r.CarryScope(); r.scopes.wrap == nil {
		r.scopes.wrap = r.Engine.WrapThenableJobs
		r.Engine.BetweenJobs(r.scopes.between)
	}
	r.scopes.claimThenables(r.Loop.Scope)
	r.Loop.Scope.Store = store
}

// scopes is a goja.AsyncContextTracker. Jobs nest where Go code waits for a promise inside one.
type scopes struct {
	loop  *loop.Loop
	outer []loop.Scope

	// A job that calls a thenable's then passes the tracker by, so it is wrapped before the scope changes.
	wrap    func(func(job func()) func())
	left    loop.Scope // that of the job which has just ended
	hasLeft bool
}

func (s *scopes) claimThenables(scope loop.Scope) {
	s.wrap(func(job func()) func() {
		return func() {
			s.Resumed(scope)
			job()
			s.Exited()
		}
	})
}

// between uses the scope that was left, because a reaction's result is dealt with after Exited.
func (s *scopes) between() {
	if !s.hasLeft {
		s.left = s.loop.Scope
	}
	s.claimThenables(s.left)
	s.left, s.hasLeft = loop.Scope{}, false
}

func (s *scopes) Grab() any { return s.loop.Scope }

func (s *scopes) Resumed(grabbed any) {
	s.outer = append(s.outer, s.loop.Scope)
	s.loop.Scope, _ = grabbed.(loop.Scope)
}

func (s *scopes) Exited() {
	s.left, s.hasLeft = s.loop.Scope, true
	// The job that called CarryScope was never resumed.
	if last := len(s.outer) - 1; last >= 0 {
		s.loop.Scope, s.outer[last] = s.outer[last], loop.Scope{}
		s.outer = s.outer[:last]
	}
}
