package thread

import (
	"errors"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// hooksRealm runs the hooks of module.register on a goroutine of its own, so that the main realm can block on them.
type hooksRealm struct {
	main, fork *realm.Realm
	ended      chan struct{} // closed when the goroutine has finished

	// These belong to the fork's goroutine.
	waiting map[*request]bool
	idle    *loop.Handle // referenced while no request is open, so that the loop ends only when one is stuck
}

// request is a question to the hooks. Its answer is nil if they will never settle.
type request struct{ answer func(*message) }

// hooksRealmBinding starts the realm. onExit is called with the status if code in it ends the process.
func hooksRealmBinding(r *realm.Realm) realm.Exports {
	h := &hooksRealm{main: r, ended: make(chan struct{}), waiting: map[*request]bool{}}
	return realm.Exports{"start": h.start, "ask": h.ask, "askLater": h.askLater}
}

func (h *hooksRealm) start(setup *message, onExit goja.Value) {
	h.fork = h.main.Fork()
	h.idle = h.fork.Loop.Hold()
	h.fork.Loop.Post(func() { h.fork.Enter(realm.StartHooks, setup) })
	h.main.Loop.OnClose(func() {
		h.fork.Stop(errors.New("the main realm has closed"))
		<-h.ended
	})
	go func() {
		defer close(h.ended)
		h.serve()
		if status, ok := h.exitStatus(); ok {
			h.main.Loop.Post(func() { h.main.Call(onExit, status) })
		}
		h.fork.Loop.Close()
	}()
}

func (h *hooksRealm) serve() {
	for h.fork.Loop.Run(nil); h.fork.Loop.Err() == nil; h.fork.Loop.Run(nil) {
		for stuck := range h.waiting {
			h.settle(stuck, nil)
		}
	}
}

func (h *hooksRealm) exitStatus() (int, bool) {
	exit, ok := errors.AsType[*realm.Exit](h.fork.Loop.Err())
	if !ok {
		return 0, false
	}
	return exit.Code, true
}

func (h *hooksRealm) send(question *message, answer func(*message)) {
	req := &request{answer}
	h.fork.Loop.Post(func() {
		h.waiting[req] = true
		h.idle.Unref()
		h.fork.Enter(realm.AnswerHook, question, func(m *message) { h.settle(req, m) })
	})
}

func (h *hooksRealm) settle(req *request, answer *message) {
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
func (h *hooksRealm) ask(question *message) any {
	answers := make(chan *message, 1)
	h.send(question, func(m *message) { answers <- m })
	select {
	case answer := <-answers:
		if answer != nil {
			return answer
		}
	case <-h.ended:
		if status, ok := h.exitStatus(); ok {
			return status
		}
	case <-h.main.Loop.Done():
	}
	return goja.Null()
}

// askLater keeps the main realm alive until the hooks answer, or until it is clear that they never will.
func (h *hooksRealm) askLater(question *message, onAnswer goja.Value) {
	hold := h.main.Loop.Hold()
	h.send(question, func(m *message) {
		h.main.Loop.Post(func() {
			hold.Close()
			if m != nil {
				h.main.Call(onAnswer, m)
			}
		})
	})
}
