package builtins

import (
	"errors"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// record is the module record behind a vm.Module.
type record struct{ module *v8.Module }

func recordControls(r *realm.Realm) realm.Exports {
	statuses := [...]string{
		v8.Unlinked: "unlinked", v8.Linked: "linked", v8.Evaluating: "evaluating",
		v8.EvaluatingAsync: "evaluated", v8.Evaluated: "evaluated", v8.Errored: "errored",
	}
	return realm.Exports{
		"status":    func(m *record) string { return statuses[m.module.Status()] },
		"exception": func(m *record) goja.Value { return m.module.Exception() },
		"namespace": func(m *record) goja.Value { return m.module.Namespace() },
		"evaluate":  func(m *record) goja.Value { return m.module.Evaluate() },
		"awaits":    func(m *record) bool { return m.module.Program().Module.HasTLA },
		"isAsync":   func(m *record) bool { return m.module.IsGraphAsync() },
		"setExport": func(m *record, name string, value goja.Value) { m.module.SetExport(name, value) },
		"requests":  requestsOf,
		"link": func(m *record, dependencies []*record) {
			modules := make([]*v8.Module, len(dependencies))
			for i, dependency := range dependencies {
				modules[i] = dependency.module
			}
			m.module.Link(modules)
		},
		"instantiate": func(m *record) error { return linkFailure(m.module.Instantiate()) },
	}
}

func requestsOf(m *record) (requests []any) {
	for _, request := range m.module.Requests() {
		attributes := realm.Exports{}
		for _, attribute := range request.Attributes {
			attributes[attribute.Key] = attribute.Value
		}
		requests = append(requests, []any{request.Specifier, attributes, request.Source})
	}
	return requests
}

func linkFailure(err error) error {
	if unlinked, ok := errors.AsType[*v8.UnlinkedError](err); ok {
		return nodeerr.New("ERR_VM_MODULE_LINK_FAILURE", unlinked.Module.Requests()[0].Specifier,
			"can not be resolved on module '"+unlinked.Module.Name()+"' that is not linked")
	}
	failed, ok := errors.AsType[*v8.LinkError](err)
	if !ok {
		return err
	} else if failed.NoSource {
		return nodeerr.New("ERR_SOURCE_PHASE_NOT_DEFINED", failed.Target.Name())
	}
	return failed.Syntax
}
