package consume

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// target is a path in "exports", with the conditions that lead to it. An empty path hides the subpath.
type target struct {
	conditions []string
	path       string
}

// exportsMap has the targets of each key of "exports", in the order in which they are tried.
type exportsMap map[string][]target

// parseExports returns nil if there is no such field. Whether the field is valid is for the runtimes to say.
func parseExports(field json.RawMessage) exportsMap {
	if len(field) == 0 || string(field) == "null" {
		return nil
	}
	exports := exportsMap{}
	for _, t := range flatten(json.NewDecoder(bytes.NewReader(field)), nil, false) {
		key := "."
		if len(t.conditions) > 0 && strings.HasPrefix(t.conditions[0], ".") {
			key, t.conditions = t.conditions[0], t.conditions[1:]
		}
		t.conditions = slices.DeleteFunc(slices.Clone(t.conditions), func(c string) bool { return c == "default" })
		if _, shadowed := choose(exports[key], t.conditions); !shadowed {
			exports[key] = append(exports[key], t)
		}
	}
	return exports
}

// flatten lists the targets of the next value, which is known to be JSON, under the keys that lead to each.
func flatten(decoder *json.Decoder, keys []string, isFallback bool) (targets []target) {
	token, _ := decoder.Token()
	open, isGroup := token.(json.Delim)
	if !isGroup {
		path, _ := token.(string)
		if isFallback && !strings.HasPrefix(path, "./") {
			return nil
		}
		return []target{{keys, path}}
	}
	for decoder.More() {
		inner := keys
		if open == '{' {
			key, _ := decoder.Token()
			inner = append(slices.Clip(keys), key.(string))
		}
		targets = append(targets, flatten(decoder, inner, open == '[')...)
	}
	_, _ = decoder.Token()
	return targets
}

// choose returns the first target all of whose conditions hold.
func choose(targets []target, holding []string) (target, bool) {
	for _, t := range targets {
		if !slices.ContainsFunc(t.conditions, func(c string) bool { return !slices.Contains(holding, c) }) {
			return t, true
		}
	}
	return target{}, false
}

// nodePaths returns the paths that Node takes from targets: before it knew the module-sync condition, and since.
func nodePaths(targets []target, way Way) []string {
	before, _ := choose(targets, []string{string(way), "node", "node-addons"})
	since, _ := choose(targets, []string{string(way), "node", "node-addons", "module-sync"})
	return []string{before.path, since.path}
}

// isPublic reports whether runtimes or common tools reach the target. Any other condition is set only by those who
// know of it, which is mostly the package's own build.
func (t target) isPublic() bool {
	_, public := choose([]target{t}, strings.Fields(`import require node node-addons module-sync types typings browser
		bun deno worker workerd edge-light electron react-native react-server module production development style sass
		svelte solid`))
	return public || slices.ContainsFunc(t.conditions, func(c string) bool { return strings.HasPrefix(c, "types@") })
}

// match returns the key that Node chooses for subpath, and its targets with the pattern filled in.
func (e exportsMap) match(subpath string) (best string, targets []target) {
	if targets, exact := e[subpath]; exact {
		return subpath, targets
	}
	var filling string
	for key := range e {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		fits := len(subpath) >= len(key) && strings.HasPrefix(subpath, prefix) && strings.HasSuffix(subpath, suffix)
		if isPattern && fits && cmp.Or(len(prefix)-strings.Index(best, "*"), len(key)-len(best)) > 0 {
			best, filling = key, subpath[len(prefix):len(subpath)-len(suffix)]
		}
	}
	for _, t := range e[best] {
		targets = append(targets, target{t.conditions, strings.ReplaceAll(t.path, "*", filling)})
	}
	return best, targets
}

// fillings returns what the star in a target's path stands for in each of the files that it matches.
func fillings(path string, files map[string]string) (found []string) {
	pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(path), `\*`, "(.+)") + "$")
	for name := range files {
		if match := pattern.FindStringSubmatch("./" + name); len(match) > 1 {
			found = append(found, match[1])
		}
	}
	return found
}
