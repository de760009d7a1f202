package module

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// LinkError is an import or re-export that names no single binding.
type LinkError struct {
	// Syntax has V8's message, and the place in the importer.
	Syntax           *parse.Error
	Importer, Target *Module
	Specifier, Name  string
	// Missing is set if the target has no such export, and not if it is ambiguous or circular.
	Missing bool
	// NoSource is set instead if the target was asked for a Source that it lacks.
	NoSource bool
}

// Error returns V8's message.
func (e *LinkError) Error() string { return e.Syntax.Message }

// UnlinkedError is a module in the graph that was never given its dependencies.
type UnlinkedError struct{ Module *Module }

// Error names the module.
func (e *UnlinkedError) Error() string { return "the requests of " + e.Module.name + " are not linked" }

// Instantiate connects the imports of the module and of all that it depends on. After an *UnlinkedError no module has
// changed. After a *LinkError, the modules that came before the faulty one and do not depend on it are instantiated.
func (m *Module) Instantiate() error {
	modules := m.graph(func(m *Module) bool { return m.status == Unlinked })
	if at := slices.IndexFunc(modules, func(m *Module) bool { return !m.Linked() }); at >= 0 {
		return &UnlinkedError{modules[at]}
	}
	for i, module := range modules {
		if err := module.resolveImports(); err != nil {
			bind(independent(modules[:i], modules[i:]))
			return err
		}
	}
	bind(modules)
	return nil
}

// independent returns those of modules from which none of the others can be reached.
func independent(modules, others []*Module) []*Module {
	excluded := map[*Module]bool{}
	for len(others) > 0 {
		for _, other := range others {
			excluded[other] = true
		}
		others = nil
		modules = slices.DeleteFunc(modules, func(m *Module) bool {
			reaches := slices.ContainsFunc(m.deps, func(dep *Module) bool { return excluded[dep] })
			if reaches {
				others = append(others, m)
			}
			return reaches
		})
	}
	return modules
}

// bind instantiates modules whose imports are resolved.
func bind(modules []*Module) {
	// Within a cycle, a getter exists only once all the modules have their bindings.
	scopes := make([]*goja.Object, len(modules))
	for i, module := range modules {
		if module.program != nil {
			scopes[i] = module.createBindings()
		}
	}
	for i, module := range modules {
		module.bindImports(scopes[i])
		module.status = Linked
	}
}

// resolveImports checks the re-exports, and finds the binding of each import that is not a namespace.
func (m *Module) resolveImports() error {
	m.imports = make([]*cell, len(m.info.Imports))
	for i, entry := range m.info.Imports {
		if entry.Namespace {
			continue
		}
		found := m.deps[entry.Request].resolve(entry.Name, nil)
		if m.imports[i] = found.cell; found.cell == nil {
			return m.linkError(entry.Reference, found)
		}
	}
	for _, entry := range m.info.Indirect {
		if found := m.resolve(entry.Name, nil); found.cell == nil {
			return m.linkError(entry.From, found)
		}
	}
	return nil
}

func (m *Module) linkError(from parse.Reference, found resolution) *LinkError {
	if found.importer != nil {
		m, from = found.importer, found.from
	}
	specifier, noSource := m.info.Requests[from.Request].Specifier, m.info.Requests[from.Request].Source
	format := "The requested module '%s' does not provide an export named '%s'"
	switch {
	case found.ambiguous:
		format = "The requested module '%s' contains conflicting star exports for name '%s'"
	case found.circular:
		format = "Detected cycle while resolving name '%[2]s' in '%[1]s'"
	}
	return &LinkError{
		Syntax: &parse.Error{
			Source:   m.program.Source,
			Message:  fmt.Sprintf(format, specifier, from.Name),
			Position: m.program.Position(from.Offset),
			End:      from.End,
		},
		Importer: m, Target: m.deps[from.Request], Specifier: specifier, Name: from.Name,
		Missing: !found.ambiguous && !found.circular && !noSource, NoSource: noSource,
	}
}

// resolution is a binding, or why there is none.
type resolution struct {
	cell                *cell
	ambiguous, circular bool
	// importer and from name the last re-export on the way to a failure, which is the one that V8 blames.
	importer *Module
	from     parse.Reference
}

type exportKey struct {
	module *Module
	name   string
}

// resolve implements ResolveExport.
func (m *Module) resolve(name string, seen map[exportKey]bool) resolution {
	if binding := m.locals[name]; binding != nil {
		return resolution{cell: binding}
	}
	if seen[exportKey{m, name}] {
		return resolution{circular: true}
	}
	if seen == nil {
		seen = map[exportKey]bool{}
	}
	seen[exportKey{m, name}] = true
	if from, ok := m.indirect[name]; ok {
		found := m.deps[from.Request].resolve(from.Name, seen)
		if found.cell == nil && found.importer == nil {
			found.importer, found.from = m, from
		}
		return found
	}
	var result resolution
	if name == "default" {
		return result
	}
	for _, request := range m.info.Stars {
		found := m.deps[request].resolve(name, seen)
		if found.ambiguous || found.cell != nil && result.cell != nil && found.cell != result.cell {
			return resolution{ambiguous: true}
		}
		if found.cell != nil {
			result = found
		}
	}
	return result
}

// exports gives the binding of each name in the namespace.
func (m *Module) exports() map[string]*cell {
	// Only a name that several modules offer can be ambiguous. Resolving all of them from the top would take
	// quadratic time in a module with hundreds of "export *".
	offers := map[string]*Module{}
	seen := map[*Module]bool{m: true}
	for pending := []*Module{m}; len(pending) > 0; pending = pending[1:] {
		module := pending[0]
		offer := func(name string) {
			if _, taken := offers[name]; taken || name == "default" {
				offers[name] = m
			} else {
				offers[name] = module
			}
		}
		for name := range module.locals {
			offer(name)
		}
		for name := range module.indirect {
			offer(name)
		}
		for _, request := range module.info.Stars {
			if dep := module.deps[request]; !seen[dep] {
				seen[dep], pending = true, append(pending, dep)
			}
		}
	}
	cells := make(map[string]*cell, len(offers))
	for name, module := range offers {
		if found := module.resolve(name, nil); found.cell != nil {
			cells[name] = found.cell
		}
	}
	return cells
}

// createBindings takes the first step of the module's generator, as lower.Module describes it, and returns the
// object that is to hold the imports.
func (m *Module) createBindings() *goja.Object {
	e := m.linker
	var meta *goja.Object
	getMeta := e.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if meta == nil {
			if meta = e.vm.CreateObject(nil); m.initMeta != nil {
				m.initMeta(meta)
			}
		}
		return meta
	})
	noteAwait := goja.Undefined()
	if m.info.HasTLA {
		noteAwait = e.vm.ToValue(func(call goja.FunctionCall) goja.Value {
			m.awaitsAt = int(call.Argument(1).ToInteger())
			return call.Argument(0)
		})
	}
	scope := e.vm.CreateObject(nil)
	e.errors.Register(m.program)
	m.generator = peek.Invoke(peek.Invoke(peek.Must(e.machine.Run(m.program.Code)), scope, getMeta, noteAwait))
	getters := m.advance().Get("value").(*goja.Object)
	for i, local := range m.info.Locals {
		m.locals[local.Names[0]].getter = getters.Get(strconv.Itoa(i))
	}
	return scope
}

func (m *Module) advance() *goja.Object {
	next, _ := goja.AssertFunction(m.linker.intrinsics.Get("next"))
	return peek.Must(next(m.generator)).(*goja.Object)
}

// bindImports gives each import the exporter's own getter, so that reading it costs one call.
func (m *Module) bindImports(scope *goja.Object) {
	e := m.linker
	for i, entry := range m.info.Imports {
		var getter goja.Value
		switch binding := m.imports[i]; {
		case entry.Namespace:
			getter = e.vm.ToValue(func(goja.FunctionCall) goja.Value { return m.deps[entry.Request].Namespace() })
		case binding.getter == nil:
			getter = e.vm.ToValue(func(goja.FunctionCall) goja.Value { return binding.value })
		default:
			getter = binding.getter
		}
		peek.Raise(scope.DefineAccessorProperty(entry.Local, getter, e.readOnly, goja.FLAG_FALSE, goja.FLAG_FALSE))
	}
}
