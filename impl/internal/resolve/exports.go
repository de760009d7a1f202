package resolve

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// RequireExports resolves a subpath ("." or "./x") through a package's "exports" for require, and gives the real
// path of an existing file. The parent file is named in errors, and may be empty.
func (r *Resolver) RequireExports(pkg *Package, subpath string, conditions []string, parent string) (string, error) {
	q := &importQuery{Resolver: r, conditions: conditions}
	if parent != "" {
		q.parent = FileURL(parent)
	}
	resolved, err := q.packageExportsResolve(pkg, subpath)
	if err != nil {
		return "", err
	}
	return q.resolveESMMatch(resolved, pkg)
}

// RequireImports resolves a "#" specifier for require, and gives the real path of an existing file.
func (r *Resolver) RequireImports(specifier string, conditions []string, parentFile string) (string, error) {
	q := &importQuery{r, FileURL(parentFile), conditions}
	resolved, err := q.packageImportsResolve(specifier)
	if hasCode(err, "ERR_MODULE_NOT_FOUND") {
		return "", nodeerr.New("MODULE_NOT_FOUND/mapped", specifier)
	} else if err != nil {
		return "", err
	}
	pkg, err := r.Scope(parentFile)
	if err != nil {
		return "", err
	}
	return q.resolveESMMatch(resolved, pkg)
}

// resolveESMMatch implements RESOLVE_ESM_MATCH of the CommonJS algorithm.
func (q *importQuery) resolveESMMatch(resolved string, pkg *Package) (string, error) {
	if hasEncodedSeparator(resolved) {
		return "", q.encodedSeparator(resolved)
	}
	name, err := FilePath(resolved)
	switch {
	case err != nil:
		return "", err
	case q.kindOf(name) != fileEntry:
		return "", nodeerr.New("MODULE_NOT_FOUND/mapped", name).With("path", pkg.Path)
	case q.opts.PreserveSymlinks:
		return name, nil
	}
	return q.Realpath(name)
}

func hasCode(err error, code string) bool {
	var coded *nodeerr.Error
	return errors.As(err, &coded) && coded.Code == code
}

// packageExportsResolve implements PACKAGE_EXPORTS_RESOLVE.
func (q *importQuery) packageExportsResolve(pkg *Package, subpath string) (string, error) {
	// Step 1: the keys are all subpaths or all conditions.
	subpaths, _ := pkg.exports.(object)
	dotted := 0
	for _, m := range subpaths {
		if strings.HasPrefix(m.key, ".") {
			dotted++
		}
	}
	if dotted != 0 && dotted != len(subpaths) {
		return "", invalidConfig(pkg.Path, q.parent, nodeerr.New("/mixed-exports").Message)
	}
	// Step 2: a string, an array or conditions stand for the main entry.
	if _, isLiteral := pkg.exports.(literal); dotted == 0 && !isLiteral {
		subpaths = object{{".", pkg.exports}}
	}
	// Steps 3 and 4.
	m := &mapping{importQuery: q, pkg: pkg, field: "exports"}
	if resolved, err := m.packageImportsExportsResolve(subpath, subpaths); resolved != "" || err != nil {
		return resolved, err
	}
	if subpath == "." {
		return "", nodeerr.New("ERR_PACKAGE_PATH_NOT_EXPORTED/main", pkg.Path, q.importedFrom())
	}
	return "", nodeerr.New("ERR_PACKAGE_PATH_NOT_EXPORTED", subpath, pkg.Path, q.importedFrom())
}

// packageImportsResolve implements PACKAGE_IMPORTS_RESOLVE.
func (q *importQuery) packageImportsResolve(specifier string) (string, error) {
	if specifier == "#" || strings.HasSuffix(specifier, "/") ||
		strings.HasPrefix(specifier, "#/") && !q.release.Has(release.ImportsMayStartWithSlash) {
		return "", q.invalidSpecifier(specifier, "is not a valid internal imports specifier name")
	}
	pkg, err := q.importScope(q.parent)
	if err != nil {
		return "", err
	}
	where := ""
	if pkg != nil {
		imports, _ := pkg.imports.(object)
		m := &mapping{importQuery: q, pkg: pkg, field: "imports"}
		if resolved, err := m.packageImportsExportsResolve(specifier, imports); resolved != "" || err != nil {
			return resolved, err
		}
		where = " in package " + pkg.Path
	}
	return "", nodeerr.New("ERR_PACKAGE_IMPORT_NOT_DEFINED", specifier, where, q.importedFrom())
}

// mapping is one look-up in a package's "exports" or "imports".
type mapping struct {
	*importQuery
	pkg     *Package
	field   string // "exports" or "imports"
	request string
	key     string // the key that matched the request
	star    string // what the key's "*" stood for; empty if it has none
}

// packageImportsExportsResolve implements PACKAGE_IMPORTS_EXPORTS_RESOLVE. It gives "" if nothing is mapped.
func (m *mapping) packageImportsExportsResolve(request string, entries object) (string, error) {
	m.request = request
	// Step 2: an exact key wins.
	best := entries.index(request)
	if best < 0 || strings.Contains(request, "*") || strings.HasSuffix(request, "/") {
		// Steps 3 and 4: then the most specific pattern.
		best = m.bestPattern(entries)
	}
	if best < 0 {
		return "", nil
	}
	m.key = entries[best].key
	resolved, _, err := m.packageTargetResolve(entries[best].value)
	return resolved, err
}

func (m *mapping) bestPattern(entries object) int {
	best := -1
	for i, entry := range entries {
		base, trailer, isPattern := strings.Cut(entry.key, "*")
		if !isPattern || !strings.HasPrefix(m.request, base) {
			continue
		}
		// DEVIATION: a request that ends in a slash is still matched, with a warning.
		if m.field == "exports" && strings.HasSuffix(m.request, "/") {
			m.warnOfTrailingSlash()
		}
		if len(m.request) < len(entry.key) || !strings.HasSuffix(m.request, trailer) || strings.Contains(trailer, "*") {
			continue
		}
		if best < 0 || patternKeyCompare(entry.key, entries[best].key) < 0 {
			best, m.star = i, m.request[len(base):len(m.request)-len(trailer)]
		}
	}
	return best
}

func (m *mapping) warnOfTrailingSlash() {
	if m.opts.Warn == nil {
		return // and the one warning is left for a resolver that gives it
	}
	if _, repeated := m.warned.LoadOrStore([2]string{m.pkg.Path, m.request}, true); !repeated {
		m.deprecate("DEP0155", nodeerr.New("/trailing-slash", m.request, m.pkg.Path, m.importedFrom()).Message)
	}
}

// patternKeyCompare implements PATTERN_KEY_COMPARE: the longer base comes first, then the longer key.
func patternKeyCompare(a, b string) int {
	if order := strings.IndexByte(b, '*') - strings.IndexByte(a, '*'); order != 0 {
		return order
	}
	return len(b) - len(a)
}

// packageTargetResolve implements PACKAGE_TARGET_RESOLVE. With no URL to give, decided tells the algorithm's null
// (the target is withheld) from its undefined (no condition matched).
func (m *mapping) packageTargetResolve(target any) (resolved string, decided bool, err error) {
	switch target := target.(type) {
	case string:
		resolved, err = m.resolveString(target)
		return resolved, true, err
	case object:
		return m.resolveConditions(target)
	case []any:
		return m.resolveFallbacks(target)
	case literal:
		return "", true, m.invalidTarget(string(target))
	}
	return "", true, nil
}

// resolveString is step 1 of PACKAGE_TARGET_RESOLVE.
func (m *mapping) resolveString(target string) (string, error) {
	expanded := target
	if m.star != "" {
		expanded = strings.ReplaceAll(target, "*", m.star)
	}
	base := FileURL(m.pkg.Path)
	if !strings.HasPrefix(target, "./") {
		_, isURL := m.parseURL(target)
		if m.field == "exports" || isURL || strings.HasPrefix(target, "../") || strings.HasPrefix(target, "/") {
			return "", m.invalidTarget(target)
		}
		return (&importQuery{m.Resolver, base, m.conditions}).packageResolve(expanded)
	}
	if !m.checkSegments(target[2:], expanded, expanded) {
		return "", m.invalidTarget(target)
	}
	resolved, err := m.join(target, base)
	if err != nil || !strings.HasPrefix(resolved, strings.TrimSuffix(base, "package.json")) {
		return "", m.invalidTarget(target)
	}
	if m.star == "" {
		return resolved, nil
	}
	if !m.checkSegments(m.star, m.request, expanded) {
		reason := nodeerr.New("/invalid-match", m.key, m.field, m.pkg.Path).Message
		return "", m.invalidSpecifier(m.request, reason)
	}
	return m.join(expanded, base)
}

// checkSegments reports whether a path is free of ".", ".." and "node_modules", however they are spelled.
// DEVIATION: an empty segment only draws a warning, worded after the whole that text is part of.
func (m *mapping) checkSegments(text, whole, expanded string) bool {
	segments := strings.Split(strings.ReplaceAll(text, `\`, "/"), "/")
	for _, segment := range segments {
		if decoded, err := url.PathUnescape(segment); err == nil && isDotSegment(strings.ToLower(decoded), "node_modules") {
			return false
		}
	}
	if slices.Contains(segments, "") && !strings.HasSuffix(m.request, "/") {
		fault, matched := "leading or trailing slash matching", ""
		if strings.Contains(strings.ReplaceAll(whole, `\`, "/"), "//") {
			fault = "double slash"
		}
		if m.star != "" {
			matched = ` matched to "` + m.key + `"`
		}
		warning := nodeerr.New("/empty-segment", fault, expanded, m.request, matched, m.field, m.pkg.Path, m.importedFrom())
		m.deprecate("DEP0166", warning.Message)
	}
	return true
}

// resolveConditions is step 2 of PACKAGE_TARGET_RESOLVE.
func (m *mapping) resolveConditions(branches object) (string, bool, error) {
	if slices.ContainsFunc(branches, func(b member) bool { return isArrayIndex(b.key) }) {
		return "", true, invalidConfig(m.pkg.Path, m.parent, nodeerr.New("/numeric-exports").Message)
	}
	for _, branch := range branches {
		if branch.key == "default" || slices.Contains(m.conditions, branch.key) {
			if resolved, decided, err := m.packageTargetResolve(branch.value); decided {
				return resolved, true, err
			}
		}
	}
	return "", false, nil
}

func isArrayIndex(key string) bool {
	if key == "" || key[0] > '9' {
		return false
	}
	n, err := strconv.ParseFloat(key, 64)
	return err == nil && n >= 0 && n < 1<<32-1 && strconv.FormatFloat(n, 'f', -1, 64) == key
}

// resolveFallbacks is step 3 of PACKAGE_TARGET_RESOLVE: the first valid target wins, else the last outcome stands.
func (m *mapping) resolveFallbacks(targets []any) (_ string, decided bool, last error) {
	for _, target := range targets {
		resolved, itemDecided, err := m.packageTargetResolve(target)
		if resolved != "" || err != nil && !hasCode(err, "ERR_INVALID_PACKAGE_TARGET") {
			return resolved, true, err
		}
		if itemDecided {
			decided, last = true, err
		}
	}
	return "", decided || len(targets) == 0, last
}

func (m *mapping) invalidTarget(target string) error {
	hint := ""
	if m.field == "exports" && target != "" && !strings.HasPrefix(target, "./") {
		hint = `; targets must start with "./"`
	}
	if m.key == "." {
		return nodeerr.New("ERR_INVALID_PACKAGE_TARGET/main", strconv.Quote(target), m.pkg.Path, m.importedFrom(), hint)
	}
	return nodeerr.New("ERR_INVALID_PACKAGE_TARGET",
		m.field, strconv.Quote(target), m.key, m.pkg.Path, m.importedFrom(), hint)
}
