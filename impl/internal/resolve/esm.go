package resolve

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// Request is one import to resolve.
type Request struct {
	Specifier  string
	Parent     string // the importer's URL; for an entry point, that of the working folder
	Conditions []string
	Entry      bool // whether this is the program's entry point
}

// importQuery is the state of one run of the ES module algorithm.
type importQuery struct {
	*Resolver
	parent     string // a URL, or empty where require has no file to name
	conditions []string
}

// Import implements ESM_RESOLVE, and gives the module's URL. Its format is left to PackageType and the loader.
func (r *Resolver) Import(req Request) (string, error) {
	q := &importQuery{r, req.Parent, req.Conditions}
	resolved, err := q.locate(req.Specifier)
	if err != nil || !strings.HasPrefix(resolved, "file:") {
		return resolved, err
	}
	if req.Entry {
		return q.finalise(resolved, r.opts.PreserveSymlinksMain)
	}
	return q.finalise(resolved, r.opts.PreserveSymlinks)
}

// locate is steps 2 to 5 of ESM_RESOLVE: it tells the four kinds of specifier apart.
func (q *importQuery) locate(specifier string) (string, error) {
	if first, _, _ := strings.Cut(specifier, "/"); specifier != "" && isDotSegment(first, "") {
		resolved, err := q.join(specifier, q.parent)
		if err != nil {
			return "", q.unresolvable(specifier)
		}
		return resolved, nil
	}
	if resolved, ok := q.parseURL(specifier); ok && !q.isBuiltin(specifier) { // A host's may be named "app:db".
		if strings.HasPrefix(resolved, "node:") {
			return specifier, nil // as written, so that "NODE:fs" is no built-in
		}
		return resolved, nil
	}
	if !strings.HasPrefix(q.parent, "file:") && !q.isBuiltin(specifier) {
		return "", q.unresolvable(specifier)
	}
	if strings.HasPrefix(specifier, "#") {
		return q.packageImportsResolve(specifier)
	}
	return q.packageResolve(specifier)
}

func (q *importQuery) unresolvable(specifier string) error {
	cause := nodeerr.New("ERR_INVALID_URL").With("input", specifier).With("base", q.parent)
	return nodeerr.New("ERR_UNSUPPORTED_RESOLVE_REQUEST", specifier, q.parent).With("cause", cause)
}

func (q *importQuery) isBuiltin(specifier string) bool {
	return q.opts.IsBuiltin != nil && q.opts.IsBuiltin(specifier)
}

// finalise is step 7 of ESM_RESOLVE: a file: URL must name a file, and becomes that of its real path.
func (q *importQuery) finalise(resolved string, preserveSymlinks bool) (string, error) {
	head, suffix := splitSuffix(resolved)
	if hasEncodedSeparator(head) {
		return "", q.encodedSeparator(strings.TrimPrefix(head, fileScheme))
	}
	name, err := FilePath(head)
	if failure, ok := errors.AsType[*nodeerr.Error](err); ok {
		return "", failure.With("input", resolved).With("module", q.parent)
	}
	// DEVIATION: a final slash makes a directory import whatever is there.
	switch kind := q.kindOf(name); {
	case kind == folderEntry || strings.HasSuffix(name, "/"):
		return "", nodeerr.New("ERR_UNSUPPORTED_DIR_IMPORT", name, displayPath(q.parent)).With("url", resolved)
	case kind == noEntry:
		return "", nodeerr.New("ERR_MODULE_NOT_FOUND", name, displayPath(q.parent)).With("url", resolved)
	case preserveSymlinks:
		return resolved, nil
	}
	if name, err = q.Realpath(name); err != nil {
		return "", err
	}
	// An empty query or fragment does not make another module.
	query, fragment, _ := strings.Cut(suffix, "#")
	if query == "?" {
		query = ""
	}
	if fragment != "" {
		fragment = "#" + fragment
	}
	return FileURL(name) + query + fragment, nil
}

// packageResolve implements PACKAGE_RESOLVE.
func (q *importQuery) packageResolve(specifier string) (string, error) {
	// Step 3: built-ins need no package.
	if q.isBuiltin(specifier) {
		return "node:" + specifier, nil
	}
	// Steps 4 to 7: split off the package's name.
	name, subpath, err := q.splitPackageName(specifier)
	if err != nil {
		return "", err
	}
	// Steps 8 and 9: a package may import itself.
	if resolved, err := q.packageSelfResolve(name, subpath); resolved != "" || err != nil {
		return resolved, err
	}
	// Step 10: the nearest node_modules that has the folder decides.
	root, err := q.findPackageFolder(name)
	if err != nil {
		return "", err
	}
	pkg, err := q.readPackageJSON(root)
	switch {
	case err != nil:
		return "", q.explainMalformed(err, fmt.Sprintf(`"%s" from %s`, specifier, displayPath(q.parent)))
	case pkg == nil:
		pkg = &Package{Path: root + "/package.json"}
	case pkg.HasExports:
		return q.packageExportsResolve(pkg, subpath)
	}
	if subpath == "." {
		return q.legacyMainResolve(pkg)
	}
	return q.join(subpath, FileURL(pkg.Path))
}

func (q *importQuery) splitPackageName(specifier string) (name, subpath string, err error) {
	name, rest, hasSlash := strings.Cut(specifier, "/")
	scoped := strings.HasPrefix(name, "@")
	if scoped && hasSlash {
		second, _, _ := strings.Cut(rest, "/")
		name += "/" + second
	}
	if scoped && !hasSlash || strings.HasPrefix(name, ".") || strings.ContainsAny(name, `\%`) {
		return "", "", q.invalidSpecifier(specifier, "is not a valid package name")
	}
	return name, "." + specifier[len(name):], nil
}

func (q *importQuery) findPackageFolder(name string) (string, error) {
	from, err := FilePath(q.parent)
	if err != nil {
		return "", err
	}
	for dir := path.Dir(from); ; dir = path.Dir(dir) {
		if root := path.Join(dir, "node_modules", name); q.kindOf(root) == folderEntry {
			return root, nil
		}
		if dir == "/" {
			return "", nodeerr.New("ERR_MODULE_NOT_FOUND/package", name, from)
		}
	}
}

// packageSelfResolve implements PACKAGE_SELF_RESOLVE. It gives "" if the name is another package's.
func (q *importQuery) packageSelfResolve(name, subpath string) (string, error) {
	pkg, err := q.importScope(q.parent)
	if pkg == nil || !pkg.HasExports || pkg.Name != name {
		return "", err
	}
	return q.packageExportsResolve(pkg, subpath)
}

// legacyMainResolve finds the entry of a package without "exports".
// DEVIATION: "main" gets require's search for extensions and index files, with a warning for an ES module.
func (q *importQuery) legacyMainResolve(pkg *Package) (string, error) {
	var guesses []string
	if pkg.hasMain {
		for _, ending := range []string{"", ".js", ".json", ".node", "/index.js", "/index.json", "/index.node"} {
			guesses = append(guesses, pkg.Main+ending)
		}
	}
	guesses = append(guesses, "index.js", "index.json", "index.node")
	var first string
	for i, guess := range guesses {
		resolved, err := q.mainURL(pkg, guess)
		if err != nil {
			return "", err
		}
		name, err := FilePath(resolved)
		if err != nil {
			return "", err
		}
		if q.kindOf(name) == fileEntry {
			q.warnOfGuessedMain(pkg, name)
			return resolved, nil
		}
		if i == 0 {
			first = name
		}
	}
	return "", nodeerr.New("ERR_MODULE_NOT_FOUND/package", first, displayPath(q.parent))
}

func (q *importQuery) mainURL(pkg *Package, guess string) (string, error) {
	switch {
	case !q.release.Has(release.MainIsPath):
		return q.join("./"+guess, FileURL(pkg.Path))
	case path.IsAbs(guess) && pkg.Main != "":
		return FileURL(path.Clean(guess)), nil
	}
	return FileURL(path.Join(path.Dir(pkg.Path), guess)), nil
}

func (q *importQuery) warnOfGuessedMain(pkg *Package, file string) {
	root := path.Dir(pkg.Path) + "/"
	if path.Ext(file) != ".js" || path.Join(root, pkg.Main) == file || pkg.Main == file {
		return
	}
	if scope, _ := q.lookupPackageScope(file); scope == nil || scope.Type != "module" {
		return
	}
	found, from := strings.TrimPrefix(file, root), displayPath(q.parent)
	if pkg.Main == "" {
		q.deprecate("DEP0151", nodeerr.New("/no-main", root, found, from).Message)
	} else {
		q.deprecate("DEP0151", nodeerr.New("/partial-main", root, pkg.Main, found, from).Message)
	}
}

// PackageType gives the "type" that governs a file: URL, or "" if none is declared.
func (r *Resolver) PackageType(href string) (string, error) {
	pkg, err := r.importScope(href)
	if pkg == nil {
		return "", err
	}
	return pkg.Type, nil
}

// importScope is Scope for a URL, with import's wording of a malformed file.
func (r *Resolver) importScope(href string) (*Package, error) {
	file, err := FilePath(href)
	if err != nil {
		return nil, err
	}
	if r.release.Has(release.NativePackageReader) {
		return r.Scope(file)
	}
	pkg, err := r.lookupPackageScope(file)
	return pkg, r.explainMalformed(err, file)
}

// PackageJSON gives the path of the package.json of the package that a bare specifier names, or "" if it has none.
func (r *Resolver) PackageJSON(specifier, parent string) (string, error) {
	q := &importQuery{Resolver: r, parent: parent}
	name, _, err := q.splitPackageName(specifier)
	if err != nil {
		return "", err
	}
	if own, err := r.importScope(parent); err != nil {
		return "", err
	} else if own != nil && own.HasExports && own.Name == name {
		return own.Path, nil
	}
	root, err := q.findPackageFolder(name)
	if err != nil || r.kindOf(root+"/package.json") != fileEntry {
		return "", err
	}
	return root + "/package.json", nil
}

// importedFrom is the clause that names the importer in a message.
func (q *importQuery) importedFrom() string {
	if q.parent == "" {
		return ""
	}
	return " imported from " + displayPath(q.parent)
}

func (q *importQuery) invalidSpecifier(specifier, reason string) error {
	return nodeerr.New("ERR_INVALID_MODULE_SPECIFIER", specifier, reason, q.importedFrom())
}

func (q *importQuery) encodedSeparator(specifier string) error {
	return q.invalidSpecifier(specifier, `must not include encoded "/" or "\" characters`)
}
