package gonode_test

import (
	"context"
	"syscall"
	"testing"

	"github.com/dop251/goja"
	"github.com/dop251/goja_nodejs/eventloop"

	"github.com/nodediff/nodediff/impl/gonode"
)

const add = "(function (a, b) { return a + b })"

// measure runs a benchmark, and also reports processor time, which a busy machine does not distort.
func measure(b *testing.B, name string, round func()) {
	used := func() int64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		round()
		before := used()
		for b.Loop() {
			round()
		}
		b.ReportMetric(float64(used()-before)/float64(b.N), "cpu-ns/op")
	})
}

// BenchmarkNew times a new runtime that evaluates one function.
func BenchmarkNew(b *testing.B) {
	measure(b, "goja", func() { must(goja.New().RunString(add)) })
	measure(b, "goja_nodejs", func() { eventloop.NewEventLoop().Run(func(vm *goja.Runtime) { must(vm.RunString(add)) }) })
	measure(b, "gonode", func() {
		node := must(gonode.New(gonode.Options{}))
		must(node.Eval(ctx, add))
		node.Close()
	})
}

// BenchmarkCall times a call of a small function, from Go's arguments to Go's result.
func BenchmarkCall(b *testing.B) {
	caller := func(vm *goja.Runtime) func() int64 {
		fn, _ := goja.AssertFunction(must(vm.RunString(add)))
		return func() int64 { return must(fn(goja.Undefined(), vm.ToValue(1), vm.ToValue(2))).ToInteger() }
	}
	bare := caller(goja.New())
	measure(b, "goja", func() { bare() })

	loop, sums := eventloop.NewEventLoop(), make(chan int64)
	var onLoop func() int64
	loop.Run(func(vm *goja.Runtime) { onLoop = caller(vm) })
	loop.Start()
	defer loop.Terminate()
	measure(b, "goja_nodejs", func() {
		loop.RunOnLoop(func(*goja.Runtime) { sums <- onLoop() })
		<-sums
	})

	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	fn := must(node.Eval(ctx, add))
	call := func(ctx context.Context) func() {
		return func() {
			var sum int64
			if err := must(fn.Call(ctx, "", 1, 2)).Decode(ctx, &sum); err != nil {
				b.Fatal(err)
			}
		}
	}
	measure(b, "gonode", call(ctx))
	measure(b, "gonode_cancellable", call(b.Context()))
}
