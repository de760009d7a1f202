package v8_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

func TestEngine(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "engine")
}

// files maps specifiers to module texts.
type files map[string]string

// host is the least that can load modules: a specifier is a key of its files. Scripts get a global log function.
type host struct {
	vm      *goja.Runtime
	engine  *v8.Engine
	files   files
	modules map[string]*v8.Module
	logged  []string
}

func newHost(f files) *host {
	vm := goja.New()
	h := &host{vm: vm, engine: v8.New(vm, release.Default()), files: f, modules: map[string]*v8.Module{}}
	Expect(vm.Set("log", func(call goja.FunctionCall) goja.Value {
		for _, value := range call.Arguments {
			h.logged = append(h.logged, value.String())
		}
		return goja.Undefined()
	})).To(Succeed())
	Expect(vm.Set("evaluate", func(name string) *goja.Object { return h.instantiate(name).Evaluate() })).To(Succeed())
	Expect(vm.Set("namespace", func(name string) *goja.Object { return h.load(name).Namespace() })).To(Succeed())
	importer, _ := goja.AssertFunction(h.script("async (id) => { await 0; await evaluate(id); return namespace(id) }"))
	h.engine.Import = func(_ string, specifier, _ goja.Value) goja.Value {
		promise, err := importer(nil, specifier)
		Expect(err).NotTo(HaveOccurred())
		return promise
	}
	return h
}

func (h *host) load(name string) *v8.Module {
	if h.modules[name] == nil {
		program, err := lower.Module(parse.Source{Name: name, Text: h.files[name]})
		Expect(err).NotTo(HaveOccurred())
		module := h.engine.NewModule(program, func(meta *goja.Object) { Expect(meta.Set("url", name)).To(Succeed()) })
		h.modules[name] = module
		var deps []*v8.Module
		for _, request := range module.Requests() {
			deps = append(deps, h.load(request.Specifier))
		}
		module.Link(deps)
	}
	return h.modules[name]
}

func (h *host) instantiate(name string) *v8.Module {
	module := h.load(name)
	var failure *v8.LinkError
	if errors.As(module.Instantiate(), &failure) {
		panic(h.engine.Errors.Syntax(failure.Syntax))
	}
	return module
}

func (h *host) script(text string) goja.Value {
	GinkgoHelper()
	program, err := lower.Script(parse.Source{Name: "script", Text: text})
	Expect(err).NotTo(HaveOccurred())
	value, err := h.engine.Run(program)
	Expect(err).NotTo(HaveOccurred())
	return value
}

// run imports "main", and gives all that was logged.
func (h *host) run() string {
	h.script("import('main').catch((error) => log(error))")
	return strings.Join(h.logged, " ")
}
