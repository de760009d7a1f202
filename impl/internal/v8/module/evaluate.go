package module

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// evaluation holds the fields that ECMAScript's evaluation algorithm keeps for a cyclic module record.
type evaluation struct {
	exception goja.Value
	// search is the depth-first search that has the module on its stack, and ancestor the lowest index that the
	// module reaches in it.
	search    *search
	ancestor  int
	cycleRoot *Module
	// order is non-zero while the module waits for its dependencies or its own await, and ranks it among others.
	order   int
	pending int       // the dependencies that it waits for
	parents []*Module // the modules that wait for it

	promise        *goja.Object
	fulfil, reject func(any) error
}

// search is one run of InnerModuleEvaluation over a graph. Runs nest when a module's code calls require().
type search struct {
	stack []*Module
	count int
}

// Evaluate runs an instantiated module after its dependencies, as far as it can go without waiting, and returns a
// promise that settles when the whole graph has run.
func (m *Module) Evaluate() *goja.Object {
	if m.cycleRoot != nil {
		m = m.cycleRoot
	}
	if m.promise == nil {
		var promise *goja.Promise
		promise, m.fulfil, m.reject = m.linker.vm.NewPromise()
		m.promise = m.linker.vm.ToValue(promise).(*goja.Object)
		m.EvaluateSync()
		m.settle()
	}
	return m.promise
}

// EvaluateSync is Evaluate without a promise, for a graph with no top-level await. It returns what was thrown, or nil.
func (m *Module) EvaluateSync() goja.Value {
	var s search
	thrown := s.visit(m)
	for _, module := range s.stack {
		module.status, module.exception, module.order = Errored, thrown, 0
		module.settle()
	}
	return thrown
}

// settle passes the module's outcome, if it has one, to its promise, if it has one.
func (m *Module) settle() {
	switch {
	case m.promise == nil:
	case m.status == Errored:
		peek.Settle(m.linker.vm, m.reject, m.exception)
	case m.status == Evaluated:
		peek.Raise(m.fulfil(goja.Undefined()))
	}
}

// visit implements InnerModuleEvaluation.
func (s *search) visit(m *Module) (thrown goja.Value) {
	if m.status != Linked {
		return m.exception
	}
	index, bottom := s.count, len(s.stack)
	m.status, m.search, m.ancestor = Evaluating, s, index
	s.count, s.stack = s.count+1, append(s.stack, m)

	for _, dep := range m.deps {
		if dep.program == nil && dep.status == Errored {
			// DEVIATION: V8 turns the earlier failure of a synthetic module into a rejected promise, which nothing
			// handles, and goes on (case interop/commonjs-failure-reached-twice).
			_, _, reject := m.linker.vm.NewPromise()
			peek.Settle(m.linker.vm, reject, dep.exception)
			continue
		}
		if thrown := s.visit(dep); thrown != nil {
			return thrown
		}
		if dep.status == Evaluating && dep.search == s {
			m.ancestor = min(m.ancestor, dep.ancestor)
		} else if dep.cycleRoot != nil {
			if dep = dep.cycleRoot; dep.status == Errored {
				return dep.exception
			}
		}
		if dep.order != 0 {
			m.pending++
			dep.parents = append(dep.parents, m)
		}
	}

	if m.pending > 0 || m.info.HasTLA {
		m.linker.asyncOrder++
		if m.order = m.linker.asyncOrder; m.pending == 0 {
			m.executeAsync()
		}
	} else if thrown := m.execute(); thrown != nil {
		return thrown
	}

	if m.ancestor == index { // The module is the root of a strongly connected component.
		for _, member := range s.stack[bottom:] {
			member.status, member.cycleRoot = Evaluated, m
			if member.order != 0 {
				member.status = EvaluatingAsync
			}
			member.settle()
		}
		s.stack = s.stack[:bottom]
	}
	return nil
}

// execute runs a module that has no top-level await, and returns what it threw.
func (m *Module) execute() goja.Value {
	thrown := m.linker.vm.Try(func() {
		if m.program != nil {
			m.advance()
		} else if m.synthetic != nil {
			peek.Raise(m.synthetic(m))
		}
	})
	if thrown == nil {
		return nil
	}
	return thrown.Value()
}

// executeAsync implements ExecuteAsyncModule.
func (m *Module) executeAsync() {
	e := m.linker
	settled := e.vm.ToValue(func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) == 0 {
			m.fulfilled()
		} else {
			m.rejected(call.Arguments[0])
		}
		return goja.Undefined()
	})
	peek.Invoke(e.asyncHelpers().Get("executeModule"), m.generator, settled)
}

// fulfilled implements AsyncModuleExecutionFulfilled.
func (m *Module) fulfilled() {
	if m.status == Errored {
		return
	}
	m.finish()
	ready := m.gatherAncestors(nil)
	slices.SortFunc(ready, func(a, b *Module) int { return a.order - b.order })
	for _, module := range ready {
		if module.status == Errored {
			continue
		}
		if module.info.HasTLA {
			module.executeAsync()
		} else if thrown := module.execute(); thrown != nil {
			module.rejected(thrown)
		} else {
			module.finish()
		}
	}
}

func (m *Module) finish() {
	m.status, m.order = Evaluated, 0
	m.settle()
}

// gatherAncestors implements GatherAvailableAncestors.
func (m *Module) gatherAncestors(ready []*Module) []*Module {
	for _, parent := range m.parents {
		if parent.pending == 0 || parent.status == Errored || parent.cycleRoot.status == Errored {
			continue
		}
		if parent.pending--; parent.pending == 0 {
			if ready = append(ready, parent); !parent.info.HasTLA {
				ready = parent.gatherAncestors(ready)
			}
		}
	}
	return ready
}

// rejected implements AsyncModuleExecutionRejected.
func (m *Module) rejected(thrown goja.Value) {
	if m.status == Errored {
		return
	}
	m.status, m.exception, m.order = Errored, thrown, 0
	for _, parent := range m.parents {
		parent.rejected(thrown)
	}
	m.settle()
}
