package peek

import (
	"fmt"
	"iter"
	"sync"
	"unsafe"

	"github.com/dop251/goja"
)

var (
	promiseOnFulfil    = find[rows]("Promise", "fulfillReactions")
	promiseOnReject    = find[rows]("Promise", "rejectReactions")
	reactionCapability = find[pointer]("promiseReaction", "capability")
	reactionHandler    = find[pointer]("promiseReaction", "handler")
	reactionRunner     = find[pointer]("promiseReaction", "asyncRunner")
	handlerClosure     = find[pointer]("jobCallback", "callback")
	capabilityPromise  = find[*goja.Object]("promiseCapability", "promise")
	runnerCapability   = find[pointer]("asyncRunner", "promiseCap")
	runnerBody         = find[struct{}]("asyncRunner", "gen")
	generatorBody      = find[struct{}]("generatorObject", "gen")
	bodySaved          = find[struct{}]("generator", "ctx")
	savedRegisters     = find[struct{}]("execCtx", "context")
	savedStack         = find[[]goja.Value]("execCtx", "stack")
)

// Awaiting lists the calls that wait for the running job, as far as each promise on the way has a single reaction.
// A function for which drives holds only steps the generator in its first argument, and that is listed in its place.
func (m *Machine) Awaiting(drives func(Frame) bool) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		if m = m.jobRunner(); m.job == nil {
			return
		}
		var driven goja.Value
		job := *(*pointer)(pointer(&m.job))
		reaction, seen := links()[word(job, 0)].follow(job), map[pointer]bool{}
		for own := true; reaction != nil && !seen[reaction]; own = false {
			seen[reaction] = true
			f, promise := Frame{}, promiseOf(reactionCapability.of(reaction))
			if runner := reactionRunner.of(reaction); runner != nil {
				var argument goja.Value
				f, argument = suspended(pointer(runnerBody.in(runner)))
				promise = promiseOf(runnerCapability.of(runner))
				if kind, generator := inside(argument); kind == "Generator" && argument != driven && drives(f) {
					driven = argument
					f, _ = suspended(pointer(generatorBody.in(generator)))
				}
			} else if handler := closureOf(reaction); handler != nil && !own {
				if l := links()[word(handler, 0)]; l.combinator != "" {
					f = Frame{Async: true, Combinator: l.combinator, Index: int(word(handler, l.index))}
					promise = promiseOf(l.follow(handler))
				} else if l.to != 0 {
					promise = l.follow(handler)
				}
			}
			if f.Async && !own && !yield(f) {
				return
			}
			reaction = onlyReaction(promise)
		}
	}
}

// suspended gives the frame of a generator or async function at its last pause, and its first argument.
func suspended(body pointer) (Frame, goja.Value) {
	saved := pointer(bodySaved.in(body))
	call, stack := pointer(savedRegisters.in(saved)), savedStack.of(saved)
	f := newFrame(waiting.program.of(call), waiting.pc.of(call)-1, stack, 1)
	f.Async = true
	return f, at(stack, 2)
}

func promiseOf(capability pointer) pointer {
	if capability != nil {
		if kind, self := inside(capabilityPromise.of(capability)); kind == "Promise" {
			return self
		}
	}
	return nil
}

func closureOf(reaction pointer) pointer {
	if handler := reactionHandler.of(reaction); handler != nil {
		return handlerClosure.of(handler)
	}
	return nil
}

func onlyReaction(promise pointer) pointer {
	if promise == nil || len(promiseOnFulfil.of(promise)) != 1 {
		return nil
	}
	// Promise.any counts rejections, so its index is on that side.
	rejection := first(promiseOnReject, promise)
	if handler := closureOf(rejection); handler != nil && links()[word(handler, 0)].combinator == "any" {
		return rejection
	}
	return first(promiseOnFulfil, promise)
}

func first(reactions field[rows], promise pointer) pointer {
	return *(*pointer)(row(reactions, promise, 0))
}

// link says which words of one of goja's closures lead on: a job holds its reaction, a resolve function its promise,
// and the function that a combinator attaches to an element holds the result's capability and the element's index.
type link struct {
	to, index  int
	combinator string
}

const wordSize = unsafe.Sizeof(uintptr(0))

func word(closure pointer, i int) uintptr { return *(*uintptr)(wordAt(closure, i)) }

func wordAt(closure pointer, i int) pointer { return unsafe.Add(closure, uintptr(i)*wordSize) }

func (l link) follow(closure pointer) pointer {
	if l.to == 0 {
		return nil
	}
	return *(*pointer)(wordAt(closure, l.to))
}

// links holds the closures by the address of their code. The Go compiler decides where a captured variable lies, so
// each is looked for in a closure whose variables are known.
var links = sync.OnceValue(func() map[uintptr]link {
	const index = 5
	found, r := map[uintptr]link{}, goja.New()
	// react runs code that attaches a reaction to a pending promise, and gives that reaction and the code's result.
	react := func(side field[rows], code string) (pointer, *goja.Object) {
		pending, _, _ := r.NewPromise()
		_ = r.Set("pending", pending)
		result, _ := r.RunString(code)
		return first(side, pointer(pending)), result.(*goja.Object)
	}
	for name, side := range map[string]field[rows]{
		"all": promiseOnFulfil, "allSettled": promiseOnFulfil, "any": promiseOnReject,
	} {
		reaction, result := react(side, fmt.Sprintf("Promise.%s(Array(%d).fill({ then() {} }).concat(pending))", name, index))
		handler := closureOf(reaction)
		found[word(handler, 0)] = link{search(func(i int) bool {
			const lowestAddress = 4096
			// One that is not aligned leads to something smaller than a word, which must not be read as one.
			return word(handler, i) >= lowestAddress && word(handler, i)%wordSize == 0 &&
				word(link{to: i}.follow(handler), int(capabilityPromise.offset/wordSize)) == uintptr(pointer(result))
		}), search(func(i int) bool { return word(handler, i) == index }), name}
	}
	note := func(closure, held pointer) {
		found[word(closure, 0)] = link{to: search(func(i int) bool { return word(closure, i) == uintptr(held) })}
	}
	reaction, result := react(promiseOnFulfil, "chained = new Promise((resolve) => pending.then(settle = resolve))")
	note(closureOf(reaction), pointer(result.Export().(*goja.Promise)))

	_, _ = r.RunString("chained.then()")
	reaction = first(promiseOnFulfil, pointer(result.Export().(*goja.Promise)))
	r.Get("settle").Export().(Native)(goja.FunctionCall{})
	jobs := runtimeJobs.in(pointer(r))
	job := func(i int) pointer { return *(*pointer)(pointer(&(*jobs)[i])) }
	note(job(0), reaction)

	// The job of a promise that has settled already is an inlined copy, with code of its own.
	like := found[word(job(0), 0)]
	_ = r.Set("queued", func() { found[word(job(len(*jobs)-1), 0)] = like })
	_, _ = r.RunString("Promise.resolve().then(), queued(), Promise.reject().then(), queued()")
	return found
})

// search gives the first word of a closure for which a test holds, or 0. It stops there, inside the closure.
func search(holds func(i int) bool) int {
	const mostWords = 12
	for i := 1; i < mostWords; i++ {
		if holds(i) {
			return i
		}
	}
	return 0
}
