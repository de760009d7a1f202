package builtins

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// scriptReferrer starts the referrer of a script's import() calls. No path or module URL does.
const scriptReferrer = "\x00vm:"

// vmBinding compiles and runs the scripts of node:vm.
func vmBinding(r *realm.Realm) realm.Exports {
	importModule := r.Engine.Import
	r.Engine.Import = func(referrer string, specifier, options goja.Value) goja.Value {
		if id, ok := strings.CutPrefix(referrer, scriptReferrer); ok {
			return r.Enter(realm.ImportFromScript, id, specifier, options)
		}
		return importModule(referrer, specifier, options)
	}
	return realm.Exports{
		"importModule": importModule,
		"withTimeout":  r.WithTimeout,
		"helpersName":  v8.Helpers,
		// compile takes parameters for a function body, and null for a script.
		"compile": func(text, name, id string, lineOffset, columnOffset int, params []string) (realm.Exports, error) {
			src := v8.Source{
				// Stack frames tell scripts of one name apart by the name's address.
				Name: strings.Clone(name), Text: text, Referrer: scriptReferrer + id,
				LineOffset: lineOffset, ColumnOffset: columnOffset, Release: r.Release,
			}
			program, err := compileScript(src, params)
			if err != nil {
				return nil, err
			}
			scoped := sync.OnceValues(func() (*v8.Program, error) { return v8.CompileScoped(program) })
			return realm.Exports{
				"run": func() (goja.Value, error) { return r.Engine.Run(program) },
				"scoped": func() (goja.Value, error) {
					program, err := scoped()
					if err != nil {
						return nil, err
					}
					return r.Engine.Run(program)
				},
			}, nil
		},
	}
}

func compileScript(src v8.Source, params []string) (*v8.Program, error) {
	if params == nil {
		return v8.CompileScript(src)
	}
	return v8.CompileFunction(src, params)
}
