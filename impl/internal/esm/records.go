package esm

import (
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// records hands the engine's module records to JavaScript, which knows each by its index.
type records struct {
	*realm.Realm
	all []*v8.Module
}

func (t *records) export(exports realm.Exports) {
	maps.Copy(exports, realm.Exports{
		"synthetic":    t.synthetic,
		"requests":     t.requests,
		"link":         t.link,
		"instantiate":  t.instantiate,
		"evaluateSync": t.evaluateSync,
		"sourceOf":     t.source,
		"setSource":    func(id int, source goja.Value) { t.all[id].Source = source },
		"stalls":       t.stalls,
		"setExport":    func(id int, name string, value goja.Value) { t.all[id].SetExport(name, value) },
		"evaluate":     func(id int) *goja.Object { return t.all[id].Evaluate() },
		"namespace":    func(id int) *goja.Object { return t.all[id].Namespace() },
		"facade":       func(id int) *goja.Object { return t.all[id].Facade().Namespace() },
		"hasExport":    func(id int, name string) bool { return t.all[id].HasExport(name) },
		"isAsync":      func(id int) bool { return t.all[id].IsGraphAsync() },
		"awaits":       func(id int) bool { return t.all[id].Program() != nil && t.all[id].Program().Module.HasTLA },
		"status":       func(id int) string { return statusNames[t.all[id].Status()] },
		"depth":        t.depth,
	})
}

var statusNames = [...]string{
	v8.Unlinked: "new", v8.Linked: "instantiated", v8.Evaluating: "evaluating",
	v8.EvaluatingAsync: "evaluated", v8.Evaluated: "evaluated", v8.Errored: "errored",
}

// depth gives 0 for a graph in which some module lacks its dependencies.
func (t *records) depth(id int) int {
	if depth, ok := t.all[id].Depth(); ok {
		return depth
	}
	return 0
}

func (t *records) add(m *v8.Module) int {
	t.all = append(t.all, m)
	return len(t.all) - 1
}

func (t *records) synthetic(url string, names []string, evaluate goja.Callable) int {
	return t.add(t.Engine.NewSyntheticModule(url, names, func(*v8.Module) error {
		_, err := evaluate(goja.Undefined())
		return err
	}))
}

// requests lists a module's imports as pairs in one array: a specifier, then its attributes or undefined. The
// array's "sourceAt" has a true at the place of each specifier that is imported for its source.
func (t *records) requests(id int) *goja.Object {
	var pairs []any
	sourceAt := t.VM.CreateObject(nil)
	for _, request := range t.all[id].Requests() {
		if request.Source {
			t.Define(sourceAt, strconv.Itoa(len(pairs)), true)
		}
		attributes := goja.Undefined()
		if len(request.Attributes) > 0 {
			object := t.VM.CreateObject(nil)
			for _, attribute := range request.Attributes {
				t.Define(object, attribute.Key, attribute.Value)
			}
			attributes = object
		}
		pairs = append(pairs, request.Specifier, attributes)
	}
	list := t.VM.NewArray(pairs...)
	t.Define(list, "sourceAt", sourceAt)
	return list
}

func (t *records) link(id int, dependencies []int) {
	modules := make([]*v8.Module, len(dependencies))
	for i, dependency := range dependencies {
		modules[i] = t.all[dependency]
	}
	t.all[id].Link(modules)
}

// instantiate gives undefined, or describes the import that names no export. It throws for a graph that is not whole.
func (t *records) instantiate(id int) (any, error) {
	err := t.all[id].Instantiate()
	if err != nil && !t.Release.Has(release.LinksOutliveFailure) {
		t.all[id].Link(nil)
	}
	if unlinked, ok := errors.AsType[*v8.UnlinkedError](err); ok {
		return nil, t.linkFailure(unlinked.Module)
	}
	failed, ok := errors.AsType[*v8.LinkError](err)
	if !ok {
		return goja.Undefined(), err
	}
	if failed.NoSource {
		return nil, nodeerr.New("ERR_SOURCE_PHASE_NOT_DEFINED", failed.Target.Name())
	}
	return realm.Exports{
		"error":     t.Engine.Errors.Syntax(failed.Syntax),
		"missing":   failed.Missing,
		"name":      failed.Name,
		"specifier": failed.Specifier,
		"target":    failed.Target.Name(),
		"line":      lineAt(failed.Syntax.Source, failed.Syntax.Offset),
	}, nil
}

func (t *records) linkFailure(m *v8.Module) error {
	reason := "is not in cache"
	if t.Release.Has(release.LinkFailureNamesModule) {
		reason = "can not be resolved on module '" + m.Name() + "' that is not linked"
	} else if t.Release.Has(release.LinksOutliveFailure) {
		reason = "is from a module not been linked"
	}
	return nodeerr.New("ERR_VM_MODULE_LINK_FAILURE", m.Requests()[0].Specifier, reason)
}

// source gives what "import source" does.
func (t *records) source(id int) (goja.Value, error) {
	if m := t.all[id]; m.Source == nil {
		return nil, nodeerr.New("ERR_SOURCE_PHASE_NOT_DEFINED", m.Name())
	}
	return t.all[id].Source, nil
}

func (t *records) evaluateSync(id int) {
	if thrown := t.all[id].EvaluateSync(); thrown != nil {
		panic(thrown)
	}
}

// stalls describes the top-level awaits that a graph is waiting on.
func (t *records) stalls(id int) []any {
	var places []any
	for _, stall := range t.all[id].Stalled() {
		at := stall.Program.Position(stall.Offset)
		places = append(places, realm.Exports{
			"url": stall.Program.Name, "line": at.Line, "column": at.Column,
			"text": lineAt(stall.Program.Source, stall.Offset),
		})
	}
	return places
}

func lineAt(source v8.Source, offset int) string {
	line := source.Text[strings.LastIndexByte(source.Text[:offset], '\n')+1:]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		return line[:end]
	}
	return line
}
