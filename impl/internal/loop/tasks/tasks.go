// Package tasks is the loop as JavaScript sees it: ticks, timers and the judging of rejected promises.
package tasks

import (
	"embed"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Scripts holds the package's JavaScript.
//
//go:embed *.js
var Scripts embed.FS

// Bindings lists the package's bindings.
func Bindings() realm.Table { return realm.Table{"tasks": tasksBinding, "timers": timersBinding} }

func timersBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"after": func(ms int64, fn goja.Value) *loop.Handle {
			return r.Loop.After(time.Duration(ms)*time.Millisecond, func() { r.Call(fn) })
		},
		"immediate": func(fn goja.Value) *loop.Handle { return r.Loop.Immediate(func() { r.Call(fn) }) },
		"ref":       (*loop.Handle).Ref,
		"unref":     (*loop.Handle).Unref,
		"close":     (*loop.Handle).Close,
	}
}
