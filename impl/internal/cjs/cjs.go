// Package cjs is the Go half of the CommonJS loader: searching and compiling. The Module class, with the
// steps that scripts may replace, is loader.js.
package cjs

import (
	"errors"
	"path"
	"reflect"
	"strings"
	"syscall"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

type loader struct {
	*realm.Realm
	// seen caches what exists while one outermost require() runs; it is nil otherwise.
	seen map[string]int
	// stat and realpath are the script's replacements for those steps, or nil.
	stat, realpath, readPackage goja.Value
	programs                    *ahead.Programs
}

// Bindings lists the package's bindings.
func Bindings() realm.Table {
	return realm.Table{"cjs": loaderBinding, "typescript": typescriptBinding}
}

func loaderBinding(r *realm.Realm) realm.Exports {
	l := &loader{Realm: r}
	l.programs = l.newPrograms()
	r.Loop.OnClose(l.programs.Close)
	l.queueEntry()
	return realm.Exports{
		"absolute":           r.Host.Abs,
		"dirname":            dirname,
		"isRelative":         resolve.IsRelative,
		"nodeModulePaths":    func(from string) []string { return resolve.NodeModulesPaths(r.Host.Abs(from)) },
		"conditions":         l.conditions,
		"stat":               l.kind,
		"replaceStat":        func(stat goja.Value) { l.stat = stat },
		"replaceReadPackage": func(read goja.Value) { l.readPackage = read },
		"hasPackage": func(dir string) (bool, error) {
			pkg, err := r.Resolver.Package(dir)
			return pkg != nil, err
		},
		"replaceRealpath": func(realpath goja.Value) { l.realpath = realpath },
		"cacheStats":      l.cacheStats,
		"findPath":        l.findPath,
		"findInScope":     l.findInScope,
		"scope":           l.scope,
		"compile":         l.compile,
		"evaluate":        l.evaluate,
		"isScript": func(text, filename string) bool {
			_, err := v8.CompileScript(l.Source(filename, text))
			return err == nil
		},
		"checkModule": func(text, filename string) error {
			_, err := v8.CompileModule(l.Source(filename, text))
			return err
		},
		"isProxy": func(value goja.Value) bool { return value.ExportType() == reflect.TypeFor[goja.Proxy]() },
	}
}

// dirname leaves the rest of name as it is, which path.Dir does not.
func dirname(name string) string {
	switch i := strings.LastIndexByte(strings.TrimRight(name, "/"), '/'); {
	case i > 0:
		return name[:i]
	case path.IsAbs(name):
		return "/"
	}
	return "."
}

func (l *loader) conditions() []string {
	conditions := []string{"require", "node"}
	if l.Options.Bool("--addons") {
		conditions = append(conditions, "node-addons")
	}
	conditions = append(conditions, l.Options.List("--conditions")...)
	if l.Options.Bool("--experimental-require-module") {
		conditions = append(conditions, "module-sync")
	}
	return conditions
}

func (l *loader) cacheStats(on bool) {
	if l.seen = nil; on {
		l.seen = map[string]int{}
	}
}

func (l *loader) kind(name string) int {
	if kind, ok := l.seen[name]; ok {
		return kind
	}
	info, err := l.Host.FS.Stat(l.Host.Locate(name))
	if err != nil {
		errno, _ := errors.AsType[syscall.Errno](err)
		return -int(max(errno, 1))
	}
	kind := resolve.StatFile
	if info.IsDir() {
		kind = resolve.StatFolder
	}
	if l.seen != nil {
		l.seen[name] = kind
	}
	return kind
}

func (l *loader) query(request string, extensions, conditions []string, isMain bool) *resolve.Require {
	q := &resolve.Require{
		Request: request, Extensions: extensions, Conditions: conditions, Stat: l.kind, Realpath: l.Resolver.Realpath,
	}
	if len(conditions) == 0 {
		q.Conditions = l.conditions()
	}
	if l.stat != nil {
		q.Stat = func(name string) int { return int(l.Call(l.stat, name).ToInteger()) }
	}
	if l.readPackage != nil {
		q.Package = func(dir string) (*resolve.Package, error) {
			return l.Resolver.PackageOf(dir, l.Call(l.readPackage, dir).String())
		}
	}
	if l.realpath != nil && !goja.IsUndefined(l.realpath) {
		q.Realpath = func(name string) (string, error) { return l.Call(l.realpath, name).String(), nil }
	}
	if isMain && l.Options.Bool("--preserve-symlinks-main") || !isMain && l.Options.Bool("--preserve-symlinks") {
		q.Realpath = func(name string) (string, error) { return name, nil }
	}
	return q
}

// findPath gives the first match in dirs, or "".
func (l *loader) findPath(request string, dirs, extensions, conditions []string, isMain bool) (string, error) {
	q := l.query(request, extensions, conditions, isMain)
	if path.IsAbs(request) {
		return l.Resolver.FindIn("/", q)
	}
	leaves := strings.HasPrefix(path.Clean(request), "..")
	for _, dir := range dirs {
		if dir = l.Host.Abs(dir); !leaves && q.Stat(dir) != resolve.StatFolder {
			continue
		}
		if found, err := l.Resolver.FindIn(dir, q); found != "" || err != nil {
			return found, err
		}
	}
	return "", nil
}

// findInScope tries the "imports" and then the own name of the package that holds parent.
func (l *loader) findInScope(request, parent string, conditions []string) (string, error) {
	q := l.query(request, nil, conditions, false)
	if strings.HasPrefix(request, "#") {
		if found, err := l.Resolver.LoadPackageImports(parent, q); found != "" || err != nil {
			return found, err
		}
	}
	return l.Resolver.LoadPackageSelf(parent, q)
}

// scope gives the "type" and the path of the package.json that governs a file; both are "" if there is none.
func (l *loader) scope(file string) (packageType, manifest string, err error) {
	pkg, err := l.Resolver.Scope(l.Host.Abs(file))
	if pkg == nil {
		return "", "", err
	}
	return pkg.Type, pkg.Path, nil
}

// compile gives the module's function. For a text that can only be an ES module it gives the SyntaxError instead of
// throwing it.
func (l *loader) compile(text, filename string) (goja.Value, error) {
	program, err := l.programs.Get(filename, text)
	if bad, ok := errors.AsType[*v8.SyntaxError](err); ok && bad.ModuleSyntax {
		return l.Error(bad), nil
	}
	if err != nil {
		return nil, err
	}
	return l.Engine.Run(program)
}

// evaluate runs a classic script.
func (l *loader) evaluate(text, filename string) (goja.Value, error) {
	program, err := v8.CompileScript(l.Source(filename, text))
	if err != nil {
		return nil, err
	}
	return l.Engine.Run(program)
}
