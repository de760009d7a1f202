package bootstrap

import (
	"fmt"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// callback is Loop.Enter. What fn throws is dealt with in JavaScript, so only a stop of the realm ends it early.
func (n *Node) callback(fn func()) {
	if n.Loop.Err() != nil {
		return
	}
	if n.Host.OwnsProcess || n.Role != realm.RoleMain {
		defer n.stopOnPanic()
	}
	if err := n.Engine.Enter(func() { n.Call(n.enter, n.thunk(fn)) }); err != nil {
		n.Loop.Stop(err)
	}
}

// thunk gives a JavaScript function that calls fn. It is always the same one, so it must be called at once.
func (n *Node) thunk(fn func()) goja.Value {
	if n.next = fn; n.callNext == nil {
		n.callNext = n.VM.ToValue(func(goja.FunctionCall) goja.Value {
			n.next()
			return goja.Undefined()
		})
	}
	return n.callNext
}

// stopOnPanic turns a fault of goja's or ours into a message: the user of a command can do nothing with Go's stack.
func (n *Node) stopOnPanic() {
	if cause := recover(); cause != nil {
		n.Stop(fmt.Errorf("the engine failed, which is a fault of gonode and not of the script: %v", cause))
	}
}

// Invoke calls a function of a built-in module as one callback of the loop.
func (n *Node) Invoke(entry realm.Entry, args ...any) {
	n.callback(func() { n.Enter(entry, args...) })
}

// Main runs the main script that the options name, and then the program to its end.
func (n *Node) Main() {
	n.Invoke(realm.MainOf(n.Options.Main()))
	n.Finish()
}

// Finish runs the loop until beforeExit adds no more work, and then exits. Loop.Err tells how the program ended.
func (n *Node) Finish() {
	for {
		n.Loop.Run(nil)
		n.Invoke(realm.BeforeExit)
		if !n.Loop.Alive() {
			break
		}
	}
	n.Invoke(realm.Finish)
	n.Invoke(realm.Leave)
}
