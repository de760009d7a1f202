package publish

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// dependencies is what a package.json says of other packages. Old packages have arrays and the like in these fields.
type dependencies struct {
	Dependencies, OptionalDependencies, PeerDependencies, PeerDependenciesMeta any
}

// placed is a package that has its place in the tree.
type placed struct {
	dependencies
	name string
	dir  string // Its real folder on the disk.
	at   string // Its folder in the tree.
}

// install fills the tree with the package, whose dependencies are looked up from dir, and then with those. Each goes
// to the top unless another copy is in its way, so pnpm's and workspaces' links become the layout that npm makes.
func (p *Package) install(dir string) error {
	root := placed{p.dependencies, p.Name, dir, path.Join("node_modules", p.Name)}
	p.addFiles(root.at, p.Own)
	copies := map[string]string{root.at: dir} // The folder on the disk for each place in the tree.
	for queue := []placed{root}; len(queue) > 0; queue = queue[1:] {
		user := queue[0]
		needs := user.needs()
		for _, name := range slices.Sorted(maps.Keys(needs)) {
			if _, bundled := p.Tree[path.Join(user.at, "node_modules", name, "package.json")]; bundled {
				continue
			}
			dependency := placed{name: name, dir: lookUp(user.dir, name)}
			if dependency.dir == "" && needs[name] {
				return fmt.Errorf("%s needs %s, which is not installed at or above %s: "+
					"install it there, as with `npm install --ignore-scripts`", user.name, name, user.dir)
			}
			if dependency.at = place(copies, user.at, name, dependency.dir); dependency.dir == "" || dependency.at == "" {
				continue
			}
			files, err := p.readFolder(dependency.dir, func(name string, _ bool) bool { return name != ".git" })
			if err == nil {
				err = readManifest(dependency.dir, &dependency.dependencies)
			}
			if err != nil {
				return fmt.Errorf("dependency %s: %w", name, err)
			}
			p.addFiles(dependency.at, files)
			copies[dependency.at], queue = dependency.dir, append(queue, dependency)
		}
	}
	return nil
}

func (p *Package) addFiles(at string, files map[string]string) {
	for name, text := range files {
		p.Tree[path.Join(at, name)] = text
	}
}

// needs maps the name of each dependency to whether it must be there.
func (m dependencies) needs() map[string]bool {
	required := map[string]bool{}
	for name := range object(m.PeerDependencies) {
		required[name] = object(object(m.PeerDependenciesMeta)[name])["optional"] != true
	}
	for name := range object(m.Dependencies) {
		required[name] = true
	}
	for name := range object(m.OptionalDependencies) {
		required[name] = false
	}
	return required
}

// object returns a JSON value if it is an object, and otherwise nil.
func object(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}

// lookUp returns the real folder of the package that name means from dir, or "".
func lookUp(dir, name string) string {
	for below := ""; dir != below && validName.MatchString(name); dir, below = filepath.Dir(dir), dir {
		folder, err := filepath.EvalSymlinks(filepath.Join(dir, "node_modules", name))
		if _, missing := os.Stat(filepath.Join(folder, "package.json")); err == nil && missing == nil {
			return folder
		}
	}
	return ""
}

// place returns where the package in dir must go for name to mean it from the folder user, or "" if it already does.
func place(copies map[string]string, user, name, dir string) string {
	for above := user; ; above = path.Dir(above) {
		switch have, taken := copies[path.Join(above, "node_modules", name)]; {
		case have == dir:
			return ""
		case taken:
			return path.Join(user, "node_modules", name)
		case above == ".":
			return path.Join("node_modules", name)
		}
	}
}
