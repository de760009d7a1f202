package thread

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// inbox tells one realm of news on its ports. As in libuv, each turn of the loop visits them from oldest to newest.
type inbox struct {
	realm   *realm.Realm
	family  *family
	adopted int

	// The family's lock guards these.
	ready  []*endpoint // in the order of adoption
	posted bool
}

// endpoint is a port's place in the realm that has it.
type endpoint struct {
	inbox  *inbox
	port   *port
	serial int
	owed   bool // the loop may not end while there is news, even if the port is not referenced
	tell   func(...any)
	hold   *loop.Handle
	forget func()
}

func (in *inbox) adopt(p *port, onNews goja.Value, owed bool) *endpoint {
	in.adopted++
	e := &endpoint{inbox: in, port: p, serial: in.adopted, owed: owed, tell: in.realm.Bind(onNews)}
	e.hold, e.forget = in.realm.Loop.Hold(), in.realm.Loop.OnClose(p.close)
	e.hold.Unref()
	in.family.Lock()
	defer in.family.Unlock()
	if p.owner, p.carrier = e, nil; p.peer != nil && p.peer.closed {
		e.wake()
	}
	return e
}

// release takes the port out of the realm.
func (e *endpoint) release() {
	e.hold.Close()
	e.forget()
	e.inbox.family.Lock()
	defer e.inbox.family.Unlock()
	e.port.owner = nil
}

func (e *endpoint) recheck() {
	e.inbox.family.Lock()
	defer e.inbox.family.Unlock()
	e.wake()
}

// wake needs the family's lock. It does nothing for nil, the owner of a port in transit.
func (e *endpoint) wake() {
	if e == nil {
		return
	}
	in := e.inbox
	if at, found := in.find(e.serial); !found {
		in.ready = slices.Insert(in.ready, at, e)
	}
	if e.owed {
		in.realm.Loop.Post(in.visit)
	} else if !in.posted {
		in.realm.Loop.Offer(in.visit)
	}
	in.posted = true
}

func (in *inbox) find(serial int) (int, bool) {
	return slices.BinarySearchFunc(in.ready, serial, func(e *endpoint, serial int) int { return e.serial - serial })
}

func (in *inbox) visit() {
	in.family.Lock()
	in.posted = false
	in.family.Unlock()
	// Without a last one, ports that are made on the way could keep the loop from turning.
	for e, last := in.after(0, in.adopted), in.adopted; e != nil; e = in.after(e.serial, last) {
		e.tell()
	}
}

// after takes the first ready endpoint in a range of serials, or gives nil.
func (in *inbox) after(serial, last int) *endpoint {
	in.family.Lock()
	defer in.family.Unlock()
	at, _ := in.find(serial + 1)
	if at == len(in.ready) || in.ready[at].serial > last {
		return nil
	}
	e := in.ready[at]
	in.ready = slices.Delete(in.ready, at, at+1)
	return e
}
