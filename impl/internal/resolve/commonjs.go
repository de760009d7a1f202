package resolve

import (
	"fmt"
	"path"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
)

// The results of Require.Stat, which are those of Module._stat. A negative one means that nothing is there.
const (
	StatFile   = 0
	StatFolder = 1
)

// Require is one request of require(). Node lets scripts replace the steps around the search, so the caller
// supplies the folders, the extensions and the test for a file.
type Require struct {
	Request    string
	Extensions []string
	Conditions []string
	Stat       func(path string) int
	// Package, if set, stands in for Resolver.Package.
	Package func(dir string) (*Package, error)
	// Realpath gives the name under which a found file is known.
	Realpath func(path string) (string, error)
}

// IsRelative reports whether a request is ".", "..", or starts with one of them and a slash.
func IsRelative(request string) bool {
	first, _, _ := strings.Cut(request, "/")
	return first == "." || first == ".."
}

// NodeModulesPaths implements NODE_MODULES_PATHS, without the global folders.
func NodeModulesPaths(start string) []string {
	var dirs []string
	for dir := start; ; dir = path.Dir(dir) {
		if path.Base(dir) != "node_modules" {
			dirs = append(dirs, path.Join(dir, "node_modules"))
		}
		if dir == path.Dir(dir) {
			return dirs
		}
	}
}

// FindIn looks for the request under one absolute folder: steps 3.a and 3.b of require(X), or one round of
// LOAD_NODE_MODULES. It gives "" if the search should go on.
func (r *Resolver) FindIn(dir string, q *Require) (string, error) {
	if found, err := r.loadPackageExports(dir, q); found != "" || err != nil {
		return found, err
	}
	target := path.Join(dir, q.Request)
	// DEVIATION: what can only name a folder is never tried as a file (case cjs/trailing-slash-means-folder).
	last := q.Request[strings.LastIndexByte(q.Request, '/')+1:]
	if last != "" && last != "." && last != ".." {
		if found := q.loadAsFile(target); found != "" {
			return q.Realpath(found)
		}
	}
	if q.Stat(target) != StatFolder {
		return "", nil
	}
	found, err := r.loadAsDirectory(target, q)
	if found == "" {
		return "", err
	}
	return q.Realpath(found)
}

// loadAsFile implements LOAD_AS_FILE.
func (q *Require) loadAsFile(file string) string {
	if q.Stat(file) == StatFile {
		return file
	}
	return q.withExtension(file)
}

func (q *Require) withExtension(stem string) string {
	for _, extension := range q.Extensions {
		if q.Stat(stem+extension) == StatFile {
			return stem + extension
		}
	}
	return ""
}

// loadIndex implements LOAD_INDEX.
func (q *Require) loadIndex(dir string) string { return q.withExtension(path.Join(dir, "index")) }

func (r *Resolver) packageFor(q *Require, dir string) (*Package, error) {
	if q.Package != nil {
		return q.Package(dir)
	}
	return r.Package(dir)
}

// loadAsDirectory implements LOAD_AS_DIRECTORY.
func (r *Resolver) loadAsDirectory(dir string, q *Require) (string, error) {
	pkg, err := r.packageFor(q, dir)
	if err != nil {
		return "", err
	}
	// Step 2: without a "main" there is only the index.
	if pkg == nil || pkg.Main == "" {
		return q.loadIndex(dir), nil
	}
	// Steps 1.c to 1.e: "main" as a file, then as a folder.
	main := path.Join(dir, pkg.Main)
	if path.IsAbs(pkg.Main) {
		main = path.Clean(pkg.Main)
	}
	if found := q.loadAsFile(main); found != "" {
		return found, nil
	}
	if found := q.loadIndex(main); found != "" {
		return found, nil
	}
	// Step 1.f: the deprecated way out.
	if found := q.loadIndex(dir); found != "" {
		r.deprecate("DEP0128", fmt.Sprintf(
			"Invalid 'main' field in '%s' of '%s'. Please either fix that or report it to the module author",
			pkg.Path, pkg.Main))
		return found, nil
	}
	return "", nodeerr.New("MODULE_NOT_FOUND/main", main).With("path", pkg.Path).With("requestPath", q.Request)
}

// loadPackageExports implements LOAD_PACKAGE_EXPORTS.
func (r *Resolver) loadPackageExports(dir string, q *Require) (string, error) {
	// Step 1: split the request into a name, which may have a scope, and a subpath.
	parts := strings.SplitN(q.Request, "/", 3)
	name := parts[0]
	if strings.HasPrefix(name, "@") && len(parts) > 1 {
		name += "/" + parts[1]
	}
	if name == "" || name[0] == '.' || strings.ContainsAny(name, `%\`) {
		return "", nil
	}
	// Steps 2 to 4: only a package with "exports" decides here.
	pkg, err := r.packageFor(q, path.Join(dir, name))
	if pkg == nil || !pkg.HasExports {
		return "", err
	}
	return r.RequireExports(pkg, "."+q.Request[len(name):], q.Conditions, "")
}

// LoadPackageImports implements LOAD_PACKAGE_IMPORTS. It gives "" if the parent's scope has no "imports".
func (r *Resolver) LoadPackageImports(parent string, q *Require) (string, error) {
	pkg, err := r.Scope(parent)
	if pkg == nil || !pkg.HasImports {
		return "", err
	}
	return r.RequireImports(q.Request, q.Conditions, parent)
}

// LoadPackageSelf implements LOAD_PACKAGE_SELF.
func (r *Resolver) LoadPackageSelf(parent string, q *Require) (string, error) {
	pkg, err := r.Scope(parent)
	if pkg == nil || !pkg.HasExports || pkg.Name == "" {
		return "", err
	}
	subpath, ok := strings.CutPrefix(q.Request, pkg.Name)
	if !ok || subpath != "" && subpath[0] != '/' {
		return "", nil
	}
	return r.RequireExports(pkg, "."+subpath, q.Conditions, parent)
}
