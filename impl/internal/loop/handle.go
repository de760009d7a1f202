package loop

// Handle stands for pending work. While it is open and referenced, the loop stays alive.
type Handle struct {
	loop         *Loop
	unref, ended bool
	fn           func()
	timer        *timer
	scope        Scope
}

// Hold gives an open, referenced handle.
func (l *Loop) Hold() *Handle {
	l.refs++
	return &Handle{loop: l, scope: l.Scope}
}

// Ref makes the handle keep the loop alive again.
func (h *Handle) Ref() { h.set(false, h.ended) }

// Unref lets the loop end while the handle is open.
func (h *Handle) Unref() { h.set(true, h.ended) }

// Close ends the handle, and cancels its timer or immediate. Closing twice is harmless.
func (h *Handle) Close() {
	h.set(h.unref, true)
	if h.timer != nil {
		h.loop.timers.remove(h.timer)
		h.timer = nil
	}
}

// Replace closes former, and takes over its async context.
func (h *Handle) Replace(former *Handle) {
	former.Close()
	h.scope.Store = former.scope.Store
}

// Counts reports whether the handle keeps the loop alive.
func (h *Handle) Counts() bool { return !h.unref && !h.ended }

func (h *Handle) set(unref, ended bool) {
	if h.Counts() {
		h.loop.refs--
	}
	h.unref, h.ended = unref, ended
	if h.Counts() {
		h.loop.refs++
	}
}
