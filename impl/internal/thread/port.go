package thread

import (
	"slices"
	"sync"
)

// family is what the threads of one program share. Its lock guards all their ports and inboxes.
type family struct {
	sync.Mutex
	lastID int
	named  map[string][]*port
}

// port is one end of a channel, or one member of a named group. It keeps its queue when it moves to another realm.
type port struct {
	family  *family
	peer    *port // nil in a group
	name    string
	queue   []*message
	closed  bool
	owner   *endpoint // nil while in transit
	carrier *message  // set while in transit
}

func (f *family) channel() (*port, *port) {
	first := &port{family: f}
	first.peer = &port{family: f, peer: first}
	return first, first.peer
}

// join gives a new member of a group.
func (f *family) join(name string) *port {
	f.Lock()
	defer f.Unlock()
	if f.named == nil {
		f.named = map[string][]*port{}
	}
	p := &port{family: f, name: name}
	f.named[name] = append(f.named[name], p)
	return p
}

// sendTo gives a message to each member of a group.
func (f *family) sendTo(name string, m *message) { (&port{family: f, name: name}).send(m) }

// send gives a message to the other end, or to the other members. It reports false if the message held that end,
// which ends the channel.
func (p *port) send(m *message) bool {
	p.family.Lock()
	defer p.family.Unlock()
	receivers, sent := []*port{p.peer}, false
	if p.peer == nil {
		receivers = p.family.named[p.name]
	}
	lost := p.peer != nil && p.peer.carrier == m
	for _, to := range receivers {
		if to != p && !to.closed && !lost {
			to.queue, sent = append(to.queue, m), true
			to.owner.wake()
		}
	}
	if !sent {
		m.drop()
	}
	return !lost
}

// close ends the port. The other end still gets what was sent before.
func (p *port) close() {
	p.family.Lock()
	defer p.family.Unlock()
	p.shut()
}

func (p *port) shut() {
	if p.closed {
		return
	}
	unread := p.queue
	p.closed, p.queue, p.carrier = true, nil, nil
	for _, m := range unread {
		m.drop()
	}
	if named := p.family.named; p.peer != nil {
		p.peer.owner.wake()
	} else if named[p.name] = slices.DeleteFunc(named[p.name], p.is); len(named[p.name]) == 0 {
		delete(named, p.name)
	}
}

func (p *port) is(other *port) bool { return p == other }

// receive gives the next message if there is one and the caller wants it, and else whether the channel has ended.
func (p *port) receive(wanted bool) any {
	p.family.Lock()
	defer p.family.Unlock()
	if len(p.queue) == 0 || !wanted {
		return len(p.queue) == 0 && p.peer != nil && p.peer.closed
	}
	next := p.queue[0]
	p.queue[0], p.queue = nil, p.queue[1:]
	return next
}

func (p *port) pending() int {
	p.family.Lock()
	defer p.family.Unlock()
	return len(p.queue)
}
