package cases

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// linkedFolder holds, by their absolute paths, the files from outside a root that its links lead to.
const linkedFolder = ".linked"

// gatherer fills a root from the disk.
type gatherer struct {
	*Root
	base string          // The real folder that the root stands for.
	done map[string]bool // The real paths that have been taken, or must not be.
}

// gather returns a root that holds dir and what it can load, and dir's name in it. That is "." unless dir belongs to a
// workspace, whose shared packages and settings then lie above it as they do on the disk.
func gather(dir string, leaveOut []string) (_ *Root, home string, err error) {
	if dir, err = realPath(dir); err != nil {
		return nil, "", err
	}
	g := gatherer{NewRoot(), workspaceOf(dir), map[string]bool{}}
	for _, name := range leaveOut {
		if place, err := realPath(name); err == nil && name != "" && place != dir {
			g.done[place] = true
		}
	}
	err = g.take(dir)
	for above := dir; above != g.base && err == nil; {
		above = filepath.Dir(above)
		entries, _ := os.ReadDir(above) // What cannot be listed cannot be known.
		for _, entry := range entries {
			if entry.Type().IsRegular() || entry.Name() == "node_modules" {
				err = errors.Join(err, g.take(filepath.Join(above, entry.Name())))
			}
		}
	}
	return g.Root, g.nameOf(dir), err
}

func realPath(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

// workspaceOf returns the nearest root of a workspace at or above dir, or else dir.
func workspaceOf(dir string) string {
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		var manifest struct{ Workspaces any }
		data, _ := os.ReadFile(filepath.Join(above, "package.json"))
		_, notPnpm := os.Stat(filepath.Join(above, "pnpm-workspace.yaml"))
		if notPnpm == nil || jsonfile.Decode("", data, &manifest) == nil && manifest.Workspaces != nil {
			return above
		}
	}
	return dir
}

func (g gatherer) nameOf(place string) string {
	if name, err := filepath.Rel(g.base, place); err == nil && filepath.IsLocal(name) {
		return name
	}
	return path.Join(linkedFolder, place)
}

// take adds a file or a folder. Sockets and the like, and what the user cannot read, are nothing that a test loads.
func (g gatherer) take(top string) error {
	return filepath.WalkDir(top, func(place string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrPermission) {
			return nil
		} else if err != nil {
			return err
		}
		skip := g.done[place] || entry.Name() == ".git"
		switch g.done[place] = true; {
		case skip && entry.IsDir():
			return fs.SkipDir
		case skip:
		case entry.IsDir():
			g.Put(g.nameOf(place)+"/", nil)
		case entry.Type().IsRegular():
			return g.Add(g.nameOf(place), place)
		case entry.Type() == fs.ModeSymlink:
			return g.follow(place)
		}
		return nil
	})
}

// follow adds a link and what it leads to. An installed package comes with those beside it, which is where pnpm puts
// its dependencies.
func (g gatherer) follow(link string) error {
	target, err := filepath.EvalSymlinks(link)
	if err != nil { // It dangles or loops, and must not come to lead somewhere on another machine.
		target, err = os.Readlink(link)
		g.Link(g.nameOf(link), g.nameOf(filepath.Join(filepath.Dir(link), target)))
		return err
	}
	g.Link(g.nameOf(link), g.nameOf(target))
	if at := strings.LastIndex(target, "/node_modules/"); at >= 0 {
		target = target[:at] + "/node_modules"
	}
	return g.take(target)
}
