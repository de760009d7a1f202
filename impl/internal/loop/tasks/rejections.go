package tasks

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// rejections collects what goja reports about rejected promises.
type rejections struct {
	context func() goja.Value
	order   []rejection
	waiting map[*goja.Promise]int // those of order that still have no handler, with the id that warnings show
	late    []any                 // promises that got a handler after they were judged
	lastID  int
}

// rejection is a promise with the async context in which it was rejected.
type rejection struct {
	promise *goja.Promise
	context goja.Value
}

func tasksBinding(r *realm.Realm) realm.Exports {
	seen := &rejections{context: r.Store, waiting: map[*goja.Promise]int{}}
	r.VM.SetPromiseRejectionTracker(seen.note)
	return realm.Exports{
		"runJobs": func(goja.FunctionCall) goja.Value {
			r.Engine.RunJobs()
			return nil
		},
		"hasRejections": func(goja.FunctionCall) goja.Value {
			if len(seen.waiting) == 0 {
				seen.order = nil
			}
			return r.VM.ToValue(len(seen.waiting)+len(seen.late) > 0)
		},
		"takeRejections": seen.take,
		"context":        func(goja.FunctionCall) goja.Value { return r.Store() },
		"setContext": func(call goja.FunctionCall) goja.Value {
			r.SetStore(call.Argument(0))
			return goja.Undefined()
		},
		"withOptionalRest": func(name string, fn goja.Value) goja.Value { return withOptionalRest(r, name, fn) },
	}
}

func (s *rejections) note(promise *goja.Promise, event goja.PromiseRejectionOperation) {
	switch {
	case event == goja.PromiseRejectionReject:
		s.lastID++
		s.order, s.waiting[promise] = append(s.order, rejection{promise, s.context()}), s.lastID
	case s.waiting[promise] != 0:
		delete(s.waiting, promise)
	default:
		s.late = append(s.late, promise)
	}
}

func (s *rejections) take() realm.Exports {
	var unhandled []any
	for _, seen := range s.order {
		if id := s.waiting[seen.promise]; id != 0 {
			unhandled = append(unhandled,
				realm.Exports{"promise": seen.promise, "reason": seen.promise.Result(), "id": id, "context": seen.context})
		}
	}
	taken := realm.Exports{"unhandled": unhandled, "handledLate": s.late}
	s.order, s.late = nil, nil
	clear(s.waiting)
	return taken
}
