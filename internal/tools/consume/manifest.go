package consume

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/tools/publish"
)

// alwaysPublished matches the files that npm publishes whatever it is told.
var alwaysPublished = regexp.MustCompile(`(?i)^(package\.json$|readme|licen[cs]e|copying)`)

// checkManifest finds what package.json points at and is not published. It needs no runtime.
func (j *judge) checkManifest() {
	r := j.now
	for _, key := range slices.Sorted(maps.Keys(r.exports)) {
		for _, t := range r.exports[key] {
			j.checkTarget(key, t)
		}
	}
	for _, entry := range r.entries() {
		if file, isCommand := r.commands[entry]; isCommand && !r.has(file) {
			j.unpublished(Unpublished, file, entry, ByCommand)
		}
	}
	for _, field := range []any{r.Types, r.Typings} {
		name, _ := field.(string)
		if name != "" && !r.hasTypes(name) {
			j.unpublished(Unpublished, name, ".", "types")
		}
	}
	j.checkMain()
}

// hasTypes reports whether TypeScript finds declarations by a name, which typesVersions may move to another folder.
func (r *release) hasTypes(name string) bool {
	return r.withSuffix("./"+strings.TrimSuffix(name, ".js"), "", ".d.ts", ".ts", "/index.d.ts", "/index.ts") != "" ||
		r.TypesVersions != nil && len(fillings("./*/"+path.Clean(name), r.Files)) > 0
}

func (j *judge) checkMain() {
	r := j.now
	main, _ := r.Main.(string)
	_, unwritten := os.Stat(filepath.Join(r.Dir, "index.js"))
	isBare := !slices.ContainsFunc(slices.Collect(maps.Keys(r.Files)), func(name string) bool {
		return !alwaysPublished.MatchString(name)
	})
	switch {
	case r.find(".") != "":
	case main != "" && r.exports != nil:
		j.unpublished(Unpublished, main, ".", "main")
	case main != "":
		j.unpublished(Unpublished, main, ".", bothWays...)
	case r.exports != nil:
	case len(r.commands) == 0 && (isBare || unwritten == nil && r.FromFolder):
		j.unpublished(Unpublished, "index.js", ".", bothWays...)
	default:
		j.add(Finding{Kind: NoMain}, Use{Entry: r.Name})
	}
}

func (j *judge) checkTarget(key string, t target) {
	r, kind := j.now, Unpublished
	if !t.isPublic() {
		kind = PrivateCondition
	}
	ways := slices.DeleteFunc(slices.Clone(bothWays), func(way Way) bool {
		return !slices.Contains(nodePaths(r.exports[key], way), t.path)
	})
	isNodes := len(ways) > 0
	if !isNodes {
		ways = []Way{Way(strings.Join(t.conditions, "."))}
	}
	pattern := t.path
	if strings.HasSuffix(key, "/") { // A whole folder, as Node allowed until 17.
		pattern += "*"
	}
	switch {
	case t.path == "", r.has(t.path):
	case !strings.Contains(key, "*") && pattern == t.path, len(fillings(pattern, r.Files)) == 0:
		j.unpublished(kind, t.path, key, ways...)
	case isNodes && strings.Contains(key, "*"): // One build may lack a file that the other has.
		prefix, suffix, _ := strings.Cut(key, "*")
		for _, subpath := range slices.Sorted(slices.Values(r.expand(key))) {
			if file := strings.ReplaceAll(t.path, "*", subpath[len(prefix):len(subpath)-len(suffix)]); !r.has(file) {
				j.unpublished(kind, file, subpath, ways...)
			}
		}
	}
}

// unpublished blames the outermost folder of name that is absent, so that a build which is left out is told once.
func (j *judge) unpublished(kind Kind, name, entry string, ways ...Way) {
	finding := Finding{Kind: kind, Detail: path.Clean(name), File: publish.ManifestFile}
	for dir := path.Dir(finding.Detail); dir != path.Dir(dir) && !j.folders[dir]; dir = path.Dir(dir) {
		if !strings.Contains(dir, "*") {
			finding.Detail = dir + "/"
		}
	}
	finding.Line = lineOf(j.manifest, name)
	for _, way := range ways {
		j.add(finding, Use{Entry: j.now.nameOf(entry), Way: way})
	}
}

// foldersOf returns the folders that hold the files.
func foldersOf(files map[string]string) map[string]bool {
	folders := map[string]bool{}
	for name := range files {
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}
