package realm

import "github.com/nodediff/nodediff/impl/internal/loop"

// CarryScope has each promise job run in the Loop.Scope of the code that asked for it, from now on.
func (r *Realm) CarryScope() {
	if r.scopes == nil {
		r.scopes = &scopes{loop: r.Loop}
		r.VM.SetAsyncContextTracker(r.scopes)
	}
}

// scopes is a goja.AsyncContextTracker. Jobs nest where Go code waits for a promise inside one.
type scopes struct {
	loop  *loop.Loop
	outer []loop.Scope
}

func (s *scopes) Grab() any { return s.loop.Scope }

func (s *scopes) Resumed(grabbed any) {
	s.outer = append(s.outer, s.loop.Scope)
	s.loop.Scope, _ = grabbed.(loop.Scope)
}

func (s *scopes) Exited() {
	// The job that called CarryScope was never resumed.
	if last := len(s.outer) - 1; last >= 0 {
		s.loop.Scope, s.outer[last] = s.outer[last], loop.Scope{}
		s.outer = s.outer[:last]
	}
}
