// Package esm is the Go half of the ES module loader: resolution and its cache, formats, reading and compiling
// (ahead of need where that cannot be seen).
//
// The module cache and the order of loading are in its JavaScript, where hooks can take part.
// Linking and evaluating by the language's rules are left to package v8.
package esm

import (
	"errors"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Bindings lists the package's bindings.
func Bindings() realm.Table {
	return realm.Table{"esm": loaderBinding}
}

// loader is one realm's state.
type loader struct {
	*realm.Realm
	conditions []string
	formats    formats
	resolved   map[resolution]string
	programs   *ahead.Programs
	quiet      *resolve.Resolver // for the work done ahead
	records    records
}

// resolution is a key of the resolve cache. A hit touches no file, so a module stays importable once it is deleted.
type resolution struct{ specifier, parent string }

func loaderBinding(r *realm.Realm) realm.Exports {
	l := &loader{Realm: r, conditions: importConditions(r), formats: newFormats(r), resolved: map[resolution]string{}}
	l.records.Realm = r
	l.quiet, l.programs = r.Resolver.Quiet(), l.newPrograms()
	r.Loop.OnClose(l.programs.Close)
	exports := realm.Exports{
		"conditions":      l.conditions,
		"isHooksRealm":    r.Role == realm.RoleHooks,
		"resolve":         l.resolve,
		"resolveWith":     l.resolveWith,
		"format":          l.formats.of,
		"read":            l.read,
		"readBytes":       l.readBytes,
		"compile":         l.compile,
		"afterIO":         l.afterIO,
		"fileURL":         resolve.FileURL,
		"filePath":        resolve.FilePath,
		"scope":           l.scope,
		"packageJSON":     r.Resolver.PackageJSON,
		"hasModuleSyntax": l.hasModuleSyntax,
		"commonJSExports": l.commonJSExports,
		"compileCommonJS": l.compileCommonJS,
	}
	l.records.export(exports)
	return exports
}

func importConditions(r *realm.Realm) []string {
	conditions := []string{"node", "import"}
	if r.Options.Bool("--experimental-require-module") {
		conditions = append(conditions, "module-sync")
	}
	if r.Options.Bool("--addons") {
		conditions = append(conditions, "node-addons")
	}
	return append(conditions, r.Options.List("--conditions")...)
}

// resolve resolves under the default conditions. An empty parent marks the entry point.
func (l *loader) resolve(specifier, parent string) (string, error) {
	key := resolution{specifier, parent}
	if url, ok := l.resolved[key]; ok {
		return url, nil
	}
	url, err := l.resolveWith(specifier, parent, l.conditions)
	if err == nil {
		l.resolved[key] = url
	}
	return url, err
}

// resolveWith resolves under the conditions that a hook chose.
func (l *loader) resolveWith(specifier, parent string, conditions []string) (string, error) {
	request := resolve.Request{Specifier: specifier, Parent: parent, Conditions: conditions, Entry: parent == ""}
	if request.Entry {
		if l.Options.String("--input-type") != "" {
			return "", nodeerr.New("ERR_INPUT_TYPE_NOT_ALLOWED")
		}
		request.Parent = resolve.FileURL(strings.TrimSuffix(l.Host.Abs("."), "/") + "/")
	}
	return l.Resolver.Import(request)
}

// read gives the text of a file: or data: URL.
func (l *loader) read(url string) (string, error) {
	data, err := readFile(l.Host.FS, url)
	return strings.TrimPrefix(string(data), "\uFEFF"), err
}

func (l *loader) readBytes(url string) (goja.ArrayBuffer, error) {
	data, err := readFile(l.Host.FS, url)
	return l.VM.NewArrayBuffer(data), err
}

func readFile(files host.FS, url string) ([]byte, error) {
	if strings.HasPrefix(url, "data:") {
		return readData(url)
	}
	name, err := resolve.FilePath(url)
	if err != nil {
		return nil, err
	}
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, nodeerr.System(err, "open", name)
	}
	return data, nil
}

// compile makes the record of an ES module.
func (l *loader) compile(url, text string, hooked bool, initMeta goja.Value) (int, error) {
	program, err := l.program(url, text, hooked)
	if err != nil {
		return 0, err
	}
	if at := program.Module.Assertion; at > 0 {
		l.Enter(realm.WarnOfAssertion, url, program.Position(at).Line)
	}
	return l.records.add(l.Engine.NewModule(program, func(meta *goja.Object) { l.Call(initMeta, meta) })), nil
}

// afterIO calls fn when an asynchronous read of a file would have finished.
func (l *loader) afterIO(fn goja.Value) {
	var turn func(left int)
	turn = func(left int) {
		if left == 0 {
			l.Call(fn)
		} else {
			l.Loop.Post(func() { turn(left - 1) })
		}
	}
	turn(l.Release.Turns().ToReadFile)
}

// scope describes the package.json that governs a path, or gives undefined.
func (l *loader) scope(file string) (any, error) {
	pkg, err := l.Resolver.Scope(file)
	if pkg == nil {
		return goja.Undefined(), err
	}
	return realm.Exports{"path": pkg.Path, "type": pkg.Type}, nil
}

func (l *loader) compileCommonJS(text, filename string) (goja.Value, error) {
	program, err := v8.CompileCommonJS(l.lateSource(filename, text))
	if err != nil {
		return nil, err
	}
	return l.Engine.Run(program)
}

// hasModuleSyntax implements DETECT_MODULE_SYNTAX.
func (l *loader) hasModuleSyntax(text string) bool {
	_, err := v8.CompileCommonJS(l.lateSource("", text))
	bad, ok := errors.AsType[*v8.SyntaxError](err)
	return ok && bad.ModuleSyntax
}

func (l *loader) commonJSExports(text string) realm.Exports {
	names, reexports := v8.DetectExports(text, l.Release)
	return realm.Exports{"names": names, "reexports": reexports}
}
