package thread

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/thread/wire"
)

// message is a serialised value that belongs to no realm. Reading does not change it, so a group can share one.
type message struct {
	data []byte
	// cargo travels beside the bytes: ports, shared memory, the bytes of transferred buffers, and plain Go values.
	cargo []any
}

// moved is the memory of a transferred ArrayBuffer.
type moved []byte

// seal makes a message. It detaches the ArrayBuffers among the cargo, whose ports must belong to no realm.
func (f *family) seal(w *wire.Writer, cargo []goja.Value) *message {
	m := &message{data: w.Take()}
	for _, value := range cargo {
		item := value.Export()
		if buffer, ok := item.(goja.ArrayBuffer); ok {
			item = moved(buffer.Bytes())
			buffer.Detach()
		}
		f.load(m, item)
	}
	return m
}

func (f *family) load(m *message, item any) {
	if p, ok := item.(*port); ok {
		f.Lock()
		defer f.Unlock()
		p.carrier = m
	}
	m.cargo = append(m.cargo, item)
}

// drop closes the ports that nobody has taken from a message. It needs the family's lock.
func (m *message) drop() {
	for _, item := range m.cargo {
		if p, ok := item.(*port); ok && p.carrier == m {
			p.shut()
		}
	}
}

func (m *message) unload(vm *goja.Runtime) []any {
	items := make([]any, len(m.cargo))
	for i, item := range m.cargo {
		if data, ok := item.(moved); ok {
			item = vm.NewArrayBuffer(data)
		}
		items[i] = item
	}
	return items
}

func (t *thread) messagingBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"seal":   t.family.seal,
		"reader": func(m *message, delegate *goja.Object) *wire.Reader { return wire.NewReader(r, m.data, delegate) },
		"cargo":  func(m *message) []any { return m.unload(r.VM) },

		"channel": func() []any {
			first, second := t.family.channel()
			return []any{first, second}
		},
		"join":    t.family.join,
		"sendTo":  t.family.sendTo,
		"send":    (*port).send,
		"close":   (*port).close,
		"receive": (*port).receive,
		"pending": (*port).pending,

		"adopt":   (&inbox{realm: r, family: t.family}).adopt,
		"release": (*endpoint).release,
		"recheck": (*endpoint).recheck,
		"ref":     func(e *endpoint) { e.hold.Ref() },
		"unref":   func(e *endpoint) { e.hold.Unref() },
		"closing": func(callback goja.Value) {
			call := r.Bind(callback)
			r.Loop.Closing(func() { call() })
		},
	}
}
