package thread

import (
	"bytes"
	"sync"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// message is a serialised value that belongs to no realm. Its tokens are primitives, []byte, *sharedMemory and *port.
type message struct{ tokens []any }

// port is one end of a channel. It keeps its queue when it moves to another realm.
type port struct {
	mu     *sync.Mutex // shared by both ends
	peer   *port
	queue  []*message
	closed bool
	notify func() // tells the owning realm that the queue has grown or the channel closed; nil while in transit
}

func messagingBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"pack":    pack,
		"unpack":  func(m *message) []any { return m.unpack(r.VM) },
		"detach":  func(buffer goja.ArrayBuffer) { buffer.Detach() },
		"channel": newChannel,
		"send":    (*port).send,
		"close":   (*port).close,
		"receive": (*port).receive,
		"adopt": func(p *port, onEvent goja.Value) realm.Exports {
			hold := r.Loop.Hold()
			hold.Unref()
			wake := func() { r.Loop.Post(func() { r.Call(onEvent) }) }
			p.setNotify(wake)
			return realm.Exports{"wake": wake, "ref": hold.Ref, "unref": hold.Unref, "release": func() {
				p.setNotify(nil)
				hold.Close()
			}}
		},
	}
}

func pack(tokens []goja.Value) *message {
	m := &message{make([]any, len(tokens))}
	for i, token := range tokens {
		m.tokens[i] = token
		if object, ok := token.(*goja.Object); ok {
			m.tokens[i] = object.Export()
			if buffer, ok := m.tokens[i].(goja.ArrayBuffer); ok {
				m.tokens[i] = bytes.Clone(buffer.Bytes())
			}
		}
	}
	return m
}

func (m *message) unpack(vm *goja.Runtime) []any {
	tokens := make([]any, len(m.tokens))
	for i, token := range m.tokens {
		if data, ok := token.([]byte); ok {
			token = vm.NewArrayBuffer(data)
		}
		tokens[i] = token
	}
	return tokens
}

func newChannel() []any {
	first := &port{mu: new(sync.Mutex)}
	first.peer = &port{mu: first.mu, peer: first}
	return []any{first, first.peer}
}

func (p *port) setNotify(notify func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.notify = notify
	if p.closed {
		p.wake()
	}
}

func (p *port) wake() {
	if p.notify != nil {
		p.notify()
	}
}

func (p *port) send(m *message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		p.peer.queue = append(p.peer.queue, m)
		p.peer.wake()
	}
}

// close ends the channel. The other end still gets what was sent before.
func (p *port) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed, p.peer.closed, p.queue = true, true, nil
	p.wake()
	p.peer.wake()
}

// receive gives the next message if there is one and the caller wants it, and else whether the port has ended.
func (p *port) receive(wanted bool) any {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 || !wanted {
		return p.closed && len(p.queue) == 0
	}
	next := p.queue[0]
	p.queue = p.queue[1:]
	return next
}
