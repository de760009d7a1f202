package publish

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Store is the folder of a project that holds all dependencies. Only those that the package declares are linked to
// where it can see them, so it cannot lean on another's, as it could not under pnpm or Yarn.
const Store = "node_modules/.store/node_modules"

// dependencies is what a package.json says of other packages. Old packages have arrays and the like in these fields.
type dependencies struct {
	Dependencies, OptionalDependencies, PeerDependencies, PeerDependenciesMeta any
}

// need is how much a package depends on another.
type need int

const (
	required need = iota + 1
	peer
	optional
	optionalPeer
)

func (m dependencies) needs() map[string]need {
	needs := map[string]need{}
	for name := range Object(m.PeerDependencies) {
		needs[name] = peer
	}
	for name, meta := range Object(m.PeerDependenciesMeta) {
		if Object(meta)["optional"] == true {
			needs[name] = optionalPeer
		}
	}
	for name := range Object(m.Dependencies) {
		needs[name] = required
	}
	for name := range Object(m.OptionalDependencies) {
		needs[name] = optional
	}
	return needs
}

// Declares reports whether the package names another as a dependency of any kind but a development one.
func (m dependencies) Declares(name string) bool { return m.needs()[name] != 0 }

// placed is a package that has its place in the project.
type placed struct {
	dependencies
	name string
	dir  string // Its real folder on the disk.
	at   string // Its folder in the project.
}

// Home is the package's folder in the project.
func (p *Package) Home() string { return path.Join("node_modules", p.Name) }

// install fills the project with the package and then with its dependencies. Each of those goes to the top of the
// store unless another copy is in its way, so pnpm's and workspaces' links become the layout that npm makes.
func (p *Package) install(ctx context.Context) error {
	root := placed{p.dependencies, p.Name, p.Dir, p.Home()}
	if err := p.addFiles(root.at, p.Files); err != nil {
		return err
	}
	copies := map[string]string{root.at: root.dir} // The folder on the disk for each place in the project.
	for queue := []placed{root}; len(queue) > 0; queue = queue[1:] {
		user := queue[0]
		needs, isRoot := user.needs(), user.at == root.at
		for _, name := range slices.Sorted(maps.Keys(needs)) {
			dependency := placed{name: name, dir: lookUp(user.dir, name)}
			switch _, bundled := p.Project.File(path.Join(user.at, "node_modules", name, ManifestFile)); {
			case bundled, name == p.Name && needs[name] != required:
			case dependency.dir != "":
				if dependency.at = place(copies, user.at, name, dependency.dir); dependency.at == "" {
					continue
				}
				if err := p.addDependency(ctx, &dependency); err != nil {
					return fmt.Errorf("dependency %s: %w", name, err)
				}
				if isRoot && dependency.at == path.Join(Store, name) {
					p.Project.Link(path.Join("node_modules", name), dependency.at)
				}
				copies[dependency.at], queue = dependency.dir, append(queue, dependency)
			case needs[name] == optionalPeer:
				p.AbsentPeers[name] = true
			case needs[name] == required, needs[name] == peer && isRoot:
				return fmt.Errorf("%s needs %s, which is not installed at or above %s: "+
					"install it there, as with `npm install --ignore-scripts`", user.name, name, user.dir)
			}
		}
	}
	return nil
}

// addDependency takes an installed package whole, and a linked one, such as a workspace's, as it would be published.
func (p *Package) addDependency(ctx context.Context, dependency *placed) (err error) {
	var files map[string]string
	if strings.Contains(dependency.dir, "/node_modules/") {
		files, err = list(dependency.dir)
	} else {
		files, err = p.pack(ctx, dependency.dir)
	}
	if err == nil {
		err = ReadManifest(files[ManifestFile], &dependency.dependencies)
	}
	if err != nil {
		return err
	}
	return p.addFiles(dependency.at, files)
}

func (p *Package) addFiles(at string, files map[string]string) error {
	for name, file := range files {
		if err := p.Project.Add(path.Join(at, name), file); err != nil {
			return err
		}
	}
	return nil
}

// lookUp returns the real folder of the package that name means from dir, or "".
func lookUp(dir, name string) string {
	for _, above := range ancestors(dir) {
		folder, err := filepath.EvalSymlinks(filepath.Join(above, "node_modules", name))
		if _, missing := os.Stat(filepath.Join(folder, ManifestFile)); err == nil && missing == nil &&
			validName.MatchString(name) {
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
			return path.Join(Store, name)
		}
	}
}
