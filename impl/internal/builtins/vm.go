package builtins

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// scriptReferrer starts the referrer of the import() calls of what node:vm compiles. No path or module URL does.
const scriptReferrer = "\x00vm:"

// vmBinding compiles the code of node:vm, and offers the contexts that run it.
func vmBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"withTimeout": r.WithTimeout,
		"ownReferrer": scriptReferrer,
		"rescope":     v8.Rescope,
		"current":     contextControls(r),
		"newContext":  func(keepsJobs bool) realm.Exports { return contextControls(r.NewContext(keepsJobs)) },
		"records":     func() realm.Exports { return recordControls(r) },
		// compile takes the parameters of a function's body, or else whether the text is a module.
		"compile": func(text, name, referrer string, line, column int, params []string, isModule bool) (*compiled, error) {
			src := r.Source(name, text)
			src.Referrer, src.LineOffset, src.ColumnOffset = referrer, line, column
			compile := v8.CompileScript
			if isModule {
				compile = v8.CompileModule
			} else if params != nil {
				compile = func(src v8.Source) (*v8.Program, error) { return v8.CompileFunction(src, params) }
			}
			program, err := compile(src)
			return &compiled{program}, err
		},
	}
}

// compiled is a program that scripts cannot look into.
type compiled struct{ program *v8.Program }

func contextControls(context *realm.Realm) realm.Exports {
	e := context.Engine
	return realm.Exports{
		"global":     context.VM.GlobalObject(),
		"intercept":  e.Intercept,
		"declaring":  e.Declaring,
		"runJobs":    e.RunJobs,
		"require":    context.Require,
		"forbidEval": func() { e.RefusesEval = true },
		"run":        func(code *compiled) (goja.Value, error) { return e.Run(code.program) },
		"newModule": func(code *compiled, initMeta goja.Value) *record {
			return &record{e.NewModule(code.program, func(meta *goja.Object) { context.Call(initMeta, meta) })}
		},
		"newSynthetic": func(name string, exports []string, evaluate goja.Callable) *record {
			return &record{e.NewSyntheticModule(name, exports, func(*v8.Module) error {
				_, err := evaluate(goja.Undefined())
				return err
			})}
		},
		// onImport has serve(id, specifier, attributes, forSource) answer the imports of what compile made. With all, it
		// gets those of any other code too, with a null id.
		"onImport": func(serve goja.Value, all bool) {
			divert := func(usual v8.Importer, forSource bool) v8.Importer {
				return func(referrer string, specifier, attributes goja.Value) goja.Value {
					var id any
					if rest, ok := strings.CutPrefix(referrer, scriptReferrer); ok {
						id = rest
					} else if !all {
						return usual(referrer, specifier, attributes)
					}
					promise := context.Call(serve, id, specifier, attributes, forSource)
					return context.Call(context.Primordial("PromiseResolve"), promise)
				}
			}
			e.Import, e.ImportSource = divert(e.Import, false), divert(e.ImportSource, true)
		},
	}
}
