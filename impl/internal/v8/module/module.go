package module

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// Status is how far a module has come.
type Status int

// The states of a module, in the order in which it passes through them. It ends as Evaluated or as Errored.
const (
	Unlinked Status = iota
	Linked
	Evaluating
	EvaluatingAsync
	Evaluated
	Errored
)

// Module is one of ECMAScript's module records: a source text, or a synthetic one whose exports the host sets.
//
// Instantiate, Evaluate and EvaluateSync run JavaScript. Call them from within a JavaScript frame, or goja runs
// pending promise jobs in the middle of them.
type Module struct {
	// Source is what "import source" gives for the module. It is nil for JavaScript, which has none.
	Source goja.Value

	linker  *Linker
	name    string
	program *lower.Program
	info    *parse.ModuleInfo
	status  Status

	deps      []*Module // one for each request
	imports   []*cell   // one for each import, nil for a namespace
	locals    map[string]*cell
	indirect  map[string]parse.Reference
	namespace *goja.Object
	facade    *Module

	initMeta  func(*goja.Object)
	synthetic func(*Module) error
	generator goja.Value // runs the body
	awaitsAt  int        // the offset of the latest top-level await

	evaluation
}

// cell is an exported binding. That of a source text is read through its getter, and a synthetic one holds a value.
type cell struct {
	getter goja.Value
	value  goja.Value
}

// NewModule makes the record of a program from lower.Module. If the module reads import.meta, initMeta fills the
// object first; it may be nil.
func (e *Linker) NewModule(p *lower.Program, initMeta func(meta *goja.Object)) *Module {
	m := &Module{linker: e, name: p.Name, program: p, info: p.Module, initMeta: initMeta}
	m.locals = make(map[string]*cell, len(m.info.Locals))
	for _, local := range m.info.Locals {
		binding := &cell{}
		for _, name := range local.Names {
			m.locals[name] = binding
		}
	}
	m.indirect = make(map[string]parse.Reference, len(m.info.Indirect))
	for _, export := range m.info.Indirect {
		m.indirect[export.Name] = export.From
	}
	return m
}

// NewSyntheticModule makes a record with the given exports, which start as undefined. When its turn comes, evaluate
// sets them; it may be nil. It fails by returning a *goja.Exception, or by panicking as a native function would.
func (e *Linker) NewSyntheticModule(name string, exports []string, evaluate func(m *Module) error) *Module {
	m := &Module{linker: e, name: name, info: &parse.ModuleInfo{}, synthetic: evaluate}
	m.locals = make(map[string]*cell, len(exports))
	for _, export := range exports {
		m.locals[export] = &cell{value: goja.Undefined()}
	}
	return m
}

// SetExport changes an export of a synthetic module, at any time. It ignores a name that the module lacks.
func (m *Module) SetExport(name string, value goja.Value) {
	if binding := m.locals[name]; binding != nil {
		if value == nil {
			value = goja.Undefined()
		}
		binding.value = value
	}
}

// Name gives the Source.Name, or the name of a synthetic module.
func (m *Module) Name() string { return m.name }

// Program gives the module's code, or nil if it is synthetic.
func (m *Module) Program() *lower.Program { return m.program }

// Requests lists the modules that Link needs.
func (m *Module) Requests() []parse.Request { return m.info.Requests }

// Link supplies a module for each request, in order. Nil takes them away again.
// One that is asked for its Source is neither instantiated nor evaluated.
func (m *Module) Link(deps []*Module) {
	m.deps = slices.Clone(deps)
	for i, dep := range deps {
		if m.info.Requests[i].Source {
			m.deps[i] = m.linker.NewSyntheticModule(dep.name, nil, nil)
			if dep.Source != nil {
				m.deps[i].locals["default"] = &cell{value: dep.Source}
			}
		}
	}
}

// Linked reports whether the module has what it requests.
func (m *Module) Linked() bool { return len(m.deps) == len(m.info.Requests) }

// Status tells how far the module has come.
func (m *Module) Status() Status { return m.status }

// Exception gives what an Errored module threw, and nil for any other.
func (m *Module) Exception() goja.Value { return m.exception }

// HasExport reports whether the module's namespace has the name.
func (m *Module) HasExport(name string) bool { return m.resolve(name, nil).cell != nil }

// IsGraphAsync reports whether the module, or any that it depends on, has a top-level await.
func (m *Module) IsGraphAsync() bool {
	all := m.graph(func(*Module) bool { return true })
	return slices.ContainsFunc(all, func(m *Module) bool { return m.info.HasTLA })
}

// Depth gives the number of modules on the longest path that a depth-first search takes from the module. It is not ok
// if the search meets one that is not Linked().
func (m *Module) Depth() (depth int, ok bool) {
	seen := map[*Module]bool{}
	var visit func(m *Module, level int) bool
	visit = func(m *Module, level int) bool {
		seen[m], depth = true, max(depth, level)
		for _, dep := range m.deps {
			if !seen[dep] && !visit(dep, level+1) {
				return false
			}
		}
		return m.Linked()
	}
	ok = visit(m, 1)
	return depth, ok
}

// Stall is a top-level await that has not been resumed.
type Stall struct {
	Program *lower.Program
	Offset  int
}

// Stalled lists the awaits that keep the module from finishing.
func (m *Module) Stalled() (stalls []Stall) {
	for _, module := range m.graph(func(m *Module) bool { return m.status == EvaluatingAsync }) {
		if module.info.HasTLA && module.pending == 0 {
			stalls = append(stalls, Stall{module.program, module.awaitsAt})
		}
	}
	return stalls
}

// graph lists the modules that can be reached through those that pass a test, each after its dependencies.
func (m *Module) graph(include func(*Module) bool) (modules []*Module) {
	seen := map[*Module]bool{}
	var visit func(*Module)
	visit = func(m *Module) {
		if seen[m] || !include(m) {
			return
		}
		seen[m] = true
		for _, dep := range m.deps {
			visit(dep)
		}
		modules = append(modules, m)
	}
	visit(m)
	return modules
}

// Facade gives an evaluated module with the exports of m, which must be instantiated, and a true __esModule.
func (m *Module) Facade() *Module {
	if m.facade == nil {
		m.facade = m.linker.NewSyntheticModule(m.name, nil, nil)
		m.facade.locals, m.facade.status = m.exports(), Evaluated
		m.facade.locals["__esModule"] = &cell{value: m.linker.vm.ToValue(true)}
	}
	return m.facade
}
