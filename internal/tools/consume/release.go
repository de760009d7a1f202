package consume

import (
	"cmp"
	"maps"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/tools/publish"
)

// commandPrefix sets the name of a command apart from specifiers.
const commandPrefix = "bin:"

var (
	bothWays = []Way{ByRequire, ByImport}
	// loadable matches what Node can load from a package, as against declarations, styles and the like.
	loadable = regexp.MustCompile(`(\.([cm]?js|json|node)|(^|/)[^./]+)$`)
	// typeScript matches sources, which Node refuses to load from a package.
	typeScript = regexp.MustCompile(`(^|/)[^.]+\.[cm]?ts$`)
	// importable matches the files that users reach for, through Node or a bundler, when nothing lists them.
	importable = regexp.MustCompile(`(^|/)[^./][^/]*\.([cm]?js|json|node|wasm|css|s[ac]ss|less|jsx|vue|svelte)$`)
	runByNode  = regexp.MustCompile(`^#!.*\bnode\b`)
)

// release is a package, seen as the subpaths and commands that it offers. Both are called entries: "./a", "bin:a".
type release struct {
	*publish.Package
	exports  exportsMap
	commands map[string]string // The file of each.
	// sightings holds what was seen of each entry and way, in the order of the survey's columns.
	sightings map[attempt][]*sighting
}

type attempt struct {
	entry string
	way   Way
}

func newRelease(p *publish.Package) *release {
	r := &release{p, parseExports(p.Exports), map[string]string{}, map[attempt][]*sighting{}}
	if file, ok := p.Bin.(string); ok && file != "" {
		r.commands[commandPrefix+path.Base(p.Name)] = path.Clean(file)
	}
	for name, file := range publish.Object(p.Bin) {
		if file, ok := file.(string); ok {
			r.commands[commandPrefix+name] = path.Clean(file)
		}
	}
	if folder, ok := publish.Object(p.Directories)["bin"].(string); ok && p.Bin == nil {
		for _, file := range fillings("./"+path.Join(folder, "*"), p.Files) {
			r.commands[commandPrefix+path.Base(file)] = path.Join(folder, file)
		}
	}
	return r
}

func (r *release) title() string { return strings.TrimSuffix(r.Name+"@"+r.Version, "@") }

// nameOf returns what users call an entry.
func (r *release) nameOf(entry string) string {
	if rest, isSubpath := strings.CutPrefix(entry, "."); isSubpath {
		return r.Name + rest
	}
	return entry
}

// entries lists, sorted, what the package sets out to offer, with patterns expanded against the published files.
func (r *release) entries() []string {
	entries := slices.Collect(maps.Keys(r.commands))
	if main, _ := r.Main.(string); r.exports == nil && (main != "" || r.find(".") != "") {
		entries = append(entries, ".")
	}
	for key, targets := range r.exports {
		switch {
		case strings.HasSuffix(key, "/"), !slices.ContainsFunc(targets, func(t target) bool { return t.path != "" }):
		case !strings.Contains(key, "*"):
			entries = append(entries, key)
		case key != "./*" || targets[0].path != "./*": // That one only leaves every file open, as having no exports does.
			entries = append(entries, r.expand(key)...)
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

// expand lists the subpaths that a pattern stands for in Node.
func (r *release) expand(key string) (subpaths []string) {
	paths := slices.Concat(nodePaths(r.exports[key], ByRequire), nodePaths(r.exports[key], ByImport))
	slices.Sort(paths)
	for _, pattern := range slices.Compact(paths) {
		for _, filling := range fillings(pattern, r.Files) {
			subpath, file := strings.Replace(key, "*", filling, 1), path.Clean(strings.ReplaceAll(pattern, "*", filling))
			if best, _ := r.exports.match(subpath); best == key && importable.MatchString(file) &&
				!r.isCommand(file) && !strings.Contains(subpath, "/node_modules/") {
				subpaths = append(subpaths, subpath)
			}
		}
	}
	return subpaths
}

func (r *release) isCommand(file string) bool {
	return slices.Contains(slices.Collect(maps.Values(r.commands)), path.Clean(file))
}

// isLeftOpen reports whether a subpath comes from a pattern such as "./dist/*": "./dist/*", which chooses no files.
func (r *release) isLeftOpen(subpath string) bool {
	key, _ := r.exports.match(subpath)
	return strings.HasSuffix(key, "*") && r.exports[key][0].path == key
}

// has reports whether a path that package.json names is that of a published file.
func (r *release) has(name string) bool {
	decoded, _ := url.PathUnescape(name) // The targets of exports are URLs.
	return r.Files[path.Clean(name)] != "" || r.Files[path.Clean(decoded)] != ""
}

// withSuffix returns the first published file that is name followed by one of the suffixes, or "".
func (r *release) withSuffix(name string, suffixes ...string) string {
	for _, suffix := range suffixes {
		if r.has(name + suffix) {
			return path.Clean(name + suffix)
		}
	}
	return ""
}

// complete returns the file that require finds for a path, without looking into any package.json, or "".
func (r *release) complete(name string) string {
	return r.withSuffix(name, "", ".js", ".json", ".node", "/index.js", "/index.json", "/index.node")
}

// find returns the file that a subpath leads to when there are no exports, or "".
func (r *release) find(subpath string) string {
	var folder struct{ Main any }
	_ = publish.ReadManifest(r.Files[path.Join(subpath, publish.ManifestFile)], &folder) // Most folders have none.
	if main, _ := folder.Main.(string); main != "" {
		return r.complete(path.Join(subpath, main))
	}
	return r.complete(subpath)
}

// reaches reports whether an entry leads to a published file under any condition.
func (r *release) reaches(entry string) bool {
	switch {
	case strings.HasPrefix(entry, commandPrefix):
		return r.has(r.commands[entry])
	case r.exports == nil:
		return r.find(entry) != ""
	}
	_, targets := r.exports.match(entry)
	return slices.ContainsFunc(targets, func(t target) bool { return r.has(t.path) })
}

// paths returns the files to which a way of loading takes a subpath: on older Node, and on newer. "" means none.
func (r *release) paths(subpath string, way Way) []string {
	if r.exports == nil {
		return slices.Repeat([]string{r.find(subpath)}, 2)
	}
	_, targets := r.exports.match(subpath)
	return nodePaths(targets, way)
}

func (r *release) file(subpath string, way Way) string {
	return cmp.Or(r.paths(subpath, way)...)
}

// ways lists those in which an entry is worth a process: it is Node's to load, and no file of it is known to be absent.
func (r *release) ways(entry string) (ways []Way) {
	if file, isCommand := r.commands[entry]; isCommand {
		text := r.text(file)
		if runByNode.MatchString(text) || r.has(file) && !strings.HasPrefix(text, "#!") && strings.HasSuffix(file, "js") {
			return []Way{ByCommand}
		}
		return nil
	}
	for i, way := range bothWays {
		file := cmp.Or(r.file(entry, way), r.file(entry, bothWays[1-i]))
		absent := slices.ContainsFunc(r.paths(entry, way), func(p string) bool { return p != "" && !r.has(p) })
		switch {
		case absent, entry == "./"+publish.ManifestFile, way == ByImport && path.Ext(file) == ".node":
		case entry != "." && r.isCommand(file): // It is exported so that it can be found, and is tried as a command.
		case loadable.MatchString(file), typeScript.MatchString(file) && !typeScript.MatchString(entry):
			ways = append(ways, way)
		}
	}
	return ways
}

// isESOnly reports whether require is sent to the very ES module that import gets, and not to a build of its own.
func (r *release) isESOnly(subpath string) bool {
	file := path.Clean(r.file(subpath, ByRequire))
	if imported := r.file(subpath, ByImport); imported != "" && path.Clean(imported) != file {
		return false
	}
	for dir := file; path.Ext(file) == ".js" && dir != path.Dir(dir); {
		var scope struct{ Type any }
		if dir = path.Dir(dir); publish.ReadManifest(r.Files[path.Join(dir, publish.ManifestFile)], &scope) == nil {
			return scope.Type == "module"
		}
	}
	return path.Ext(file) == ".mjs"
}

// text returns the content of a published file, or "".
func (r *release) text(name string) string {
	data, _ := os.ReadFile(r.Files[name])
	return string(data)
}

// lineOf returns the number of the first line of text on which a quoted path has the given part, or 0.
func lineOf(text, part string) int {
	quotedPart := regexp.MustCompile(`["'](\.[^"'\s]*/|\./)?` + regexp.QuoteMeta(strings.ToValidUTF8(part, "")) + `["'/]`)
	if at := quotedPart.FindStringIndex(text); at != nil {
		return strings.Count(text[:at[0]], "\n") + 1
	}
	return 0
}
