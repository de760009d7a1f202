package resolve

import (
	"encoding/json"
	"errors"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// Package is what resolution needs of a package.json. It is shared, and must not be changed.
type Package struct {
	Path       string // of the package.json itself
	Name       string
	Main       string
	Type       string // "module", "commonjs", or empty for anything else
	HasExports bool
	HasImports bool

	exports, imports any // as decodeTarget gives them
	hasMain          bool
}

// malformedError is a package.json that cannot be read. Its wording depends on who asked.
type malformedError struct {
	path   string
	detail string // JSON.parse's message, where the release shows it
}

func (e *malformedError) Error() string { return "malformed " + e.path }

// Package reads the package.json in dir, for require. It gives nil if there is none.
func (r *Resolver) Package(dir string) (*Package, error) {
	pkg, err := r.readPackageJSON(dir)
	return pkg, r.explainMalformed(err, "")
}

// PackageOf is Package for a package.json whose text is given.
func (r *Resolver) PackageOf(dir, text string) (*Package, error) {
	pkg, err := r.parsePackage(path.Join(dir, "package.json"), text)
	return pkg, r.explainMalformed(err, "")
}

// Scope reads the package.json that governs a file, for require. It gives nil if there is none.
func (r *Resolver) Scope(file string) (*Package, error) {
	pkg, err := r.lookupPackageScope(file)
	return pkg, r.explainMalformed(err, "")
}

// explainMalformed words a malformedError, and passes other errors on. importing is empty for require.
func (r *Resolver) explainMalformed(err error, importing string) error {
	var bad *malformedError
	switch {
	case err == nil || !errors.As(err, &bad):
		return err
	case r.release.Has(release.NativePackageReader):
		native := invalidConfig(bad.path, importing, "")
		native.Bare = true
		return native
	case importing != "":
		return invalidConfig(bad.path, importing, bad.detail)
	}
	return nodeerr.New("/package-syntax", bad.path, bad.detail).With("path", bad.path)
}

func invalidConfig(file, importing, detail string) *nodeerr.Error {
	if importing != "" {
		importing = " while importing " + importing
	}
	if detail != "" {
		detail = " " + detail
	}
	return nodeerr.New("ERR_INVALID_PACKAGE_CONFIG", file, importing, detail)
}

// lookupPackageScope implements LOOKUP_PACKAGE_SCOPE, and reads what it finds.
func (r *Resolver) lookupPackageScope(file string) (*Package, error) {
	for dir := path.Dir(file); path.Base(dir) != "node_modules"; dir = path.Dir(dir) {
		if pkg, err := r.readPackageJSON(dir); pkg != nil || err != nil || dir == path.Dir(dir) {
			return pkg, err
		}
	}
	return nil, nil
}

// readPackageJSON implements READ_PACKAGE_JSON. A file that cannot be opened counts as missing.
func (r *Resolver) readPackageJSON(dir string) (*Package, error) {
	if cached, ok := r.packages.Load(dir); ok {
		return cached.(*Package), nil
	}
	var pkg *Package
	file := path.Join(dir, "package.json")
	if data, err := r.fs.ReadFile(file); err == nil {
		if pkg, err = r.parsePackage(file, strings.TrimPrefix(string(data), "\uFEFF")); err != nil {
			return nil, err
		}
	}
	r.packages.Store(dir, pkg)
	return pkg, nil
}

func (r *Resolver) parsePackage(file, text string) (*Package, error) {
	// DEVIATION: the native reader checks only the top level and the fields that it uses
	// (case packages/package-json-checked-shallowly).
	native := r.release.Has(release.NativePackageReader)
	if !native && !json.Valid([]byte(text)) {
		return nil, &malformedError{file, r.jsonError(text)}
	}
	fields, ok := scanFields(text)
	if native && (!ok || !utf8.ValidString(text)) {
		return nil, &malformedError{path: file}
	}
	pkg := &Package{Path: file}
	for _, f := range fields {
		var err error
		isString := f.raw[0] == '"'
		switch f.key {
		case "name", "type":
			if !isString && native {
				return nil, &malformedError{path: file}
			}
			if value := unquote(f.raw); f.key == "name" {
				pkg.Name = value
			} else if value == "module" || value == "commonjs" {
				pkg.Type = value
			}
		case "main":
			pkg.Main, pkg.hasMain = unquote(f.raw), isString
		case "exports":
			pkg.exports, err = r.decodeMap(f.raw)
		case "imports":
			pkg.imports, err = r.decodeMap(f.raw)
		}
		if err != nil {
			return nil, err
		}
	}
	pkg.HasExports, pkg.HasImports = pkg.exports != nil, pkg.imports != nil
	return pkg, nil
}

// decodeMap decodes the value of "exports" or "imports". It gives nil for one that the release ignores.
func (r *Resolver) decodeMap(raw string) (any, error) {
	if r.release.Has(release.NativePackageReader) && !strings.Contains(`"{[`, raw[:1]) {
		return nil, nil
	}
	if !json.Valid([]byte(raw)) {
		return nil, nodeerr.New("/json-syntax", r.jsonError(raw))
	}
	return decodeTarget(raw), nil
}

func (r *Resolver) jsonError(text string) string {
	if r.opts.JSONError == nil {
		return "Invalid JSON"
	}
	return r.opts.JSONError(text)
}
