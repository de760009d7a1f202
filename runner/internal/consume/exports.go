package consume

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/runner/internal/publish"
)

// export is an entry of the consumer's exports.json.
type export struct {
	Specifier string `json:"specifier"`
	JSON      bool   `json:"json"`
}

// loadable matches what Node can load from a package, as against declarations, styles and the like.
var loadable = regexp.MustCompile(`(\.([cm]?js|json|node)|/[^./]+)$`)

// exportsOf lists the package's entry points, sorted, with patterns expanded against the published files.
func exportsOf(p *publish.Package) (exports []export) {
	var field any
	if json.Unmarshal(p.Exports, &field) != nil || field == nil {
		return []export{{Specifier: p.Name}}
	}
	subpaths, _ := field.(map[string]any)
	if !slices.ContainsFunc(slices.Collect(maps.Keys(subpaths)), isSubpath) {
		subpaths = map[string]any{".": field}
	}
	found := map[string]bool{} // Whether each subpath is JSON.
	for key, value := range subpaths {
		for _, target := range targetsOf(value) {
			for subpath, file := range expand(key, target, p.Own) {
				if loadable.MatchString(file) && bestKey(subpaths, subpath) == key {
					found[subpath] = found[subpath] || path.Ext(file) == ".json"
				}
			}
		}
	}
	delete(found, "./package.json") // It is there for tools.
	for _, subpath := range slices.Sorted(maps.Keys(found)) {
		exports = append(exports, export{p.Name + subpath[1:], found[subpath]})
	}
	return exports
}

func isSubpath(key string) bool { return strings.HasPrefix(key, ".") }

// nodeConditions are those that Node matches without flags.
var nodeConditions = []string{"default", "import", "module-sync", "node", "node-addons", "require"}

// targetsOf lists the paths that an entry of "exports" can lead to in Node.
func targetsOf(value any) (targets []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, fallback := range value {
			targets = append(targets, targetsOf(fallback)...)
		}
	case map[string]any:
		for _, condition := range nodeConditions {
			targets = append(targets, targetsOf(value[condition])...)
		}
	}
	return targets
}

// expand maps each subpath that a key stands for to its file. A plain key stands for itself even if its file is
// not published, since that is a fault to report.
func expand(key, target string, files map[string]string) map[string]string {
	if !isSubpath(key) || strings.HasSuffix(key, "/") {
		return nil
	}
	if !strings.Contains(key, "*") {
		return map[string]string{key: target}
	}
	pattern, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(target), `\*`, "(.+)") + "$")
	if err != nil || pattern.NumSubexp() == 0 {
		return nil
	}
	subpaths := map[string]string{}
	for name := range files {
		if match := pattern.FindStringSubmatch("./" + name); match != nil && path.Ext(name) != "" {
			subpaths[strings.Replace(key, "*", match[1], 1)] = match[0]
		}
	}
	return subpaths
}

// bestKey returns the key that Node would choose for subpath, which may be one that hides it.
func bestKey(subpaths map[string]any, subpath string) (best string) {
	if _, exact := subpaths[subpath]; exact {
		return subpath
	}
	for key := range subpaths {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		fits := len(subpath) >= len(key) && strings.HasPrefix(subpath, prefix) && strings.HasSuffix(subpath, suffix)
		if isPattern && fits && cmp.Or(len(prefix)-strings.Index(best, "*"), len(key)-len(best)) > 0 {
			best = key
		}
	}
	return best
}
