package generate

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// scope is a folder with a package.json. Its maps grow as specifiers are made for its modules.
type scope struct {
	name, dir string
	kind      string // The "type" field.
	owner     *scope // The package in whose node_modules this one is, if not the case's own.
	legacy    bool   // It has "main" and no "exports".
	main      *module

	exports, imports object
}

// object is a JSON object whose order is kept, as that of conditions matters.
type object [][2]string

// add sets key to a JSON text, unless it is set.
func (o *object) add(key, value string) {
	if !slices.ContainsFunc(*o, func(member [2]string) bool { return member[0] == key }) {
		*o = append(*o, [2]string{key, value})
	}
}

func (o object) String() string {
	var members []string
	for _, member := range o {
		members = append(members, strconv.Quote(member[0])+": "+member[1])
	}
	return "{ " + strings.Join(members, ", ") + " }"
}

func (s *scope) packageJSON() string {
	fields := object{{"name", strconv.Quote(s.name)}}
	if s.kind != "" {
		fields.add("type", strconv.Quote(s.kind))
	}
	if s.legacy && s.main != nil {
		fields.add("main", strconv.Quote(s.within(s.main)))
	}
	if s.exports != nil {
		fields.add("exports", s.exports.String())
	}
	if s.imports != nil {
		fields.add("imports", s.imports.String())
	}
	return fields.String() + "\n"
}

func (s *scope) within(m *module) string { return relative(s.dir, m.path) }

func relative(dir, target string) string {
	name, _ := filepath.Rel(dir, target) // Both are relative to the case.
	if strings.HasPrefix(name, "../") {
		return name
	}
	return "./" + name
}

func (g *graph) addScopes() {
	kind := func() string { return pick(g, "", "commonjs", "module") }
	g.scopes = []*scope{{name: "app", dir: ".", kind: kind()}}
	for i := range g.IntN(4) {
		s := &scope{name: fmt.Sprint(pick(g, "p", "p", "@org/p"), i), kind: kind(), legacy: g.chance(25)}
		s.dir = "node_modules/" + s.name
		switch {
		case i > 0 && g.chance(30):
			s.owner = pick(g, g.scopes[1:]...)
			s.dir = path.Join(s.owner.dir, s.dir)
		case g.chance(30):
			link := s.dir
			s.dir = "packages/" + path.Base(s.name)
			g.manifest.Symlinks[link] = relative(path.Dir(link), s.dir)
		}
		g.scopes = append(g.scopes, s)
	}
}

// specifier returns one of the ways in which from can name to.
func (g *graph) specifier(from, to *module, required bool) string {
	s := to.scope
	visible := s != g.scopes[0] && (s.owner == nil || s.owner == from.scope) || s == from.scope && !s.legacy
	switch {
	case to.format == jsonData:
	case s == from.scope && g.chance(20):
		return g.mapped(&s.imports, "#", to)
	case visible && (s != from.scope || g.chance(15)):
		return g.bare(to)
	case g.chance(6):
		link := path.Join(path.Dir(to.path), "link-"+path.Base(to.path))
		g.manifest.Symlinks[link] = path.Base(to.path)
		return relative(path.Dir(from.path), link)
	}
	name := relative(path.Dir(from.path), to.path)
	switch {
	case required && g.chance(40):
		return strings.TrimSuffix(name, ".js")
	case !required && to.index > from.index && g.chance(5):
		return name + pick(g, "?query", "#hash")
	}
	return name
}

// bare names a module through its package.
func (g *graph) bare(m *module) string {
	s := m.scope
	if s.main == nil {
		if s.main = m; !s.legacy {
			s.exports.add(".", g.target(s, s.within(m), 0))
		}
	}
	switch {
	case s.main == m:
		return s.name
	case s.legacy:
		return s.name + s.within(m)[1:]
	}
	return s.name + g.mapped(&s.exports, "./", m)[1:]
}

// mapped adds a key or a pattern for m to an exports or imports map, and returns what matches it.
func (g *graph) mapped(entries *object, prefix string, m *module) string {
	file := m.scope.within(m)
	if g.chance(60) {
		entries.add(prefix+m.name, g.target(m.scope, file, 0))
		return prefix + m.name
	}
	extension := path.Ext(file)
	folder := prefix + extension[1:] + "/"
	entries.add(folder+"*", g.target(m.scope, "./*"+extension, 0))
	return folder + strings.TrimSuffix(file[2:], extension)
}

// target returns a map's value that leads to file, or under some conditions to a decoy.
func (g *graph) target(s *scope, file string, depth int) string {
	switch {
	case depth > 1 || g.chance(45):
		return strconv.Quote(file)
	case g.chance(20):
		skipped := pick(g, `"not-relative:"`, `"../outside.js"`, `{ "browser": "./absent.js" }`)
		return "[" + skipped + ", " + g.target(s, file, depth+1) + "]"
	}
	var conditions object
	for range 1 + g.IntN(3) {
		condition := pick(g, "import", "require", "node", "module-sync", "custom", "browser", "node-addons")
		if g.chance(70) {
			conditions.add(condition, g.target(s, file, depth+1))
			continue
		}
		g.manifest.Files[path.Join(s.dir, "decoy.cjs")] = fmt.Sprintf("exports.value = 'decoy of %s';\n", s.name)
		conditions.add(condition, `"./decoy.cjs"`)
	}
	conditions.add("default", strconv.Quote(file))
	return conditions.String()
}
