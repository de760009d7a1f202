// Package tasks is the loop as JavaScript sees it: ticks, timers and the judging of rejected promises.
package tasks

import (
	"embed"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Scripts holds the package's JavaScript.
//
//go:embed *.js
var Scripts embed.FS

// Bindings lists the package's bindings.
func Bindings() realm.Table { return realm.Table{"tasks": tasksBinding, "timers": timersBinding} }

// timersBinding keeps the handle of each pending Timeout and Immediate. Programs queue them by the hundred thousand,
// and a goja function or a reflected Go value costs a kilobyte, so a task has neither.
func timersBinding(r *realm.Realm) realm.Exports {
	pending := map[goja.Value]*loop.Handle{}
	start := func(queue func(goja.Value, func()) *loop.Handle) v8.Native {
		return func(call goja.FunctionCall) goja.Value {
			task, fire := call.Argument(0), call.Argument(1).Export().(v8.Native)
			h := queue(call.Argument(2), func() { fire(goja.FunctionCall{This: task}) })
			if former := pending[task]; former != nil {
				h.Replace(former)
			}
			pending[task] = h
			return nil
		}
	}
	ifPending := func(act func(goja.Value, *loop.Handle) bool) v8.Native {
		return func(call goja.FunctionCall) goja.Value {
			h := pending[call.Argument(0)]
			return r.VM.ToValue(h != nil && act(call.Argument(0), h))
		}
	}
	return realm.Exports{
		// These take the task and the method that runs it, and after takes a delay too.
		"after": start(func(ms goja.Value, fire func()) *loop.Handle {
			return r.Loop.After(time.Duration(ms.ToInteger())*time.Millisecond, fire)
		}),
		"immediate": start(func(_ goja.Value, fire func()) *loop.Handle { return r.Loop.Immediate(fire) }),
		"counts":    ifPending(func(_ goja.Value, h *loop.Handle) bool { return h.Counts() }),
		"ref":       ifPending(func(_ goja.Value, h *loop.Handle) bool { h.Ref(); return true }),
		"unref":     ifPending(func(_ goja.Value, h *loop.Handle) bool { h.Unref(); return true }),
		"close": ifPending(func(task goja.Value, h *loop.Handle) bool {
			h.Close()
			delete(pending, task)
			return true
		}),
		"pending": func() (tasks []any) {
			for task := range pending {
				tasks = append(tasks, task)
			}
			return tasks
		},
	}
}

// withOptionalRest makes a function that gives fn its first argument and, only if there are more, an array of those.
// An empty rest parameter costs as much as a whole Immediate.
func withOptionalRest(r *realm.Realm, name string, fn goja.Value) goja.Value {
	body := fn.Export().(v8.Native)
	wrapper := r.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) > 1 {
			var rest []any
			for _, value := range call.Arguments[1:] {
				rest = append(rest, value)
			}
			call.Arguments = []goja.Value{call.Argument(0), r.Value(rest)}
		}
		return body(call)
	}).(*goja.Object)
	r.Throw(wrapper.DefineDataProperty("name", r.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	length := fn.(*goja.Object).Get("length")
	r.Throw(wrapper.DefineDataProperty("length", length, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return wrapper
}
