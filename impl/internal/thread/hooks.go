package thread

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// hooks is what the thread of module.register has beyond a worker: its parent can block on a question to it.
type hooks struct {
	booted chan struct{} // closed once realm is set
	realm  *realm.Realm

	// These belong to the thread's goroutine.
	waiting map[*request]bool
	idle    *loop.Handle // referenced while no request is open, so that the loop ends only when one is stuck
}

// request is a question to the hooks. Its answer is nil if they will never settle.
type request struct{ answer func(*message) }

func (h *hooks) serve(r *realm.Realm) {
	h.realm, h.idle = r, r.Loop.Hold()
	close(h.booted)
	for r.Loop.Run(nil); r.Loop.Err() == nil; r.Loop.Run(nil) {
		for stuck := range h.waiting {
			h.settle(stuck, nil)
		}
	}
}

func (h *hooks) send(question *message, answer func(*message)) {
	req := &request{answer}
	<-h.booted
	h.realm.Loop.Post(func() {
		h.waiting[req] = true
		h.idle.Unref()
		h.realm.Enter(realm.AnswerHook, question, func(m *message) { h.settle(req, m) })
	})
}

func (h *hooks) settle(req *request, answer *message) {
	if !h.waiting[req] {
		return
	}
	delete(h.waiting, req)
	if len(h.waiting) == 0 {
		h.idle.Ref()
	}
	req.answer(answer)
}

// ask blocks until the hooks answer. It gives the exit status if they end the process, and null if they never settle.
func (t *thread) ask(question *message) any {
	answers := make(chan *message, 1)
	t.hooks.send(question, func(m *message) { answers <- m })
	select {
	case answer := <-answers:
		if answer != nil {
			return answer
		}
	case <-t.ended:
		status, _ := t.outcome()
		return status
	case <-t.parent.Loop.Done():
	}
	return goja.Null()
}

// askLater keeps the parent alive until the hooks answer, or until it is clear that they never will.
func (t *thread) askLater(question *message, onAnswer goja.Value) {
	hold := t.parent.Loop.Hold()
	t.hooks.send(question, func(m *message) {
		t.parent.Loop.Post(func() {
			hold.Close()
			if m != nil {
				t.parent.Call(onAnswer, m)
			}
		})
	})
}
