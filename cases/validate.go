package cases

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Limits on one case. The largest popular npm packages fit several times over.
const (
	maxBytes   = 256 << 20
	maxFiles   = 50_000
	maxDepth   = 64
	maxTimeout = 10 * time.Minute
)

var (
	entryNames  = []string{"index.js", "index.cjs", "index.mjs"}
	errTooLarge = fmt.Errorf("larger than the limit of %d MiB or %d files: split it", maxBytes>>20, maxFiles)
)

func (m *Manifest) validate() error {
	if m.Timeout != "" {
		if limit, err := time.ParseDuration(m.Timeout); err != nil || limit <= 0 || limit > maxTimeout {
			return fmt.Errorf(`timeout %q: give a duration such as "30s", up to %v`, m.Timeout, maxTimeout)
		}
	}
	for name := range m.Env {
		if name == "" || strings.Contains(name, "=") {
			return fmt.Errorf("env: %q is not a variable's name", name)
		}
	}
	// A link is staged without the slash that its name may end in, and must be checked so.
	staged := Manifest{Files: m.Files, Symlinks: map[string]string{}}
	for name, target := range m.Symlinks {
		staged.Symlinks[strings.TrimRight(name, "/")] = target
	}
	if len(staged.Symlinks) < len(m.Symlinks) {
		return errors.New("a symlink is named both with and without a final slash: remove one")
	}
	if err := staged.validateTree(); err != nil {
		return err
	}
	for _, name := range m.Unmarked {
		if _, ok := m.Files[path.Clean(name)]; !ok {
			return fmt.Errorf("unmarked file %q not found: add it or remove it from the list", name)
		}
	}
	if cwd := path.Clean(m.Cwd); !fs.ValidPath(cwd) || !m.holds(cwd, "/") {
		return fmt.Errorf("cwd %q is not a folder inside the case", m.Cwd)
	}
	return m.validateEntry()
}

// validateTree makes sure that staging writes only inside the staged folder, and never through a link.
func (m *Manifest) validateTree() error {
	size := 0
	for _, text := range m.Files {
		size += len(text)
	}
	if size > maxBytes || len(m.Files)+len(m.Symlinks) > maxFiles {
		return errTooLarge
	}
	for _, name := range m.names() {
		clean := strings.TrimSuffix(name, "/")
		if !fs.ValidPath(clean) || clean == "." || strings.ContainsRune(name, 0) {
			return fmt.Errorf(`path %q could lead outside the case: make it relative, without "." or ".."`, name)
		}
		if strings.Count(clean, "/") >= maxDepth {
			return fmt.Errorf("path %q is nested deeper than the limit of %d", name, maxDepth)
		}
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			if _, isFile := m.Files[parent]; isFile || m.Symlinks[parent] != "" {
				return fmt.Errorf("path %q lies under the file or symlink %q: name its real folder", name, parent)
			}
		}
	}
	for name, target := range m.Symlinks {
		if _, ok := m.Files[name]; ok {
			return fmt.Errorf("%q is both a file and a symlink: remove one", name)
		}
		if target == "" || path.IsAbs(target) || m.escapes(path.Dir(name)+"/"+target) {
			return fmt.Errorf("symlink %q points outside the case, to %q: give a relative target inside it", name, target)
		}
	}
	return nil
}

// escapes follows name through the case's symlinks as the kernel would, and reports whether it leaves the case.
func (m *Manifest) escapes(name string) bool {
	const maxLinks = 64 // Past this the kernel reports a loop, which cases may show.
	at, rest := ".", strings.Split(name, "/")
	for links := 0; len(rest) > 0 && links < maxLinks; {
		next := path.Join(at, rest[0])
		rest = rest[1:]
		if next == ".." {
			return true
		}
		if target, ok := m.Symlinks[next]; ok {
			rest = append(strings.Split(target, "/"), rest...)
			links++
		} else {
			at = next
		}
	}
	return false
}

// validateEntry catches a misspelt entry, which every runtime would fail on alike.
func (m *Manifest) validateEntry() error {
	if m.Args == nil {
		return errors.New(`no entry: add index.js, index.cjs or index.mjs, or give "args" in ` + ManifestFile)
	}
	entry := plainEntry(m.Args)
	if entry == "" || m.HasTag(TagFails) {
		return nil
	}
	name, rooted := strings.CutPrefix(entry, Placeholder)
	if !rooted {
		name = path.Join(m.Cwd, entry)
	}
	if m.holds(path.Join(".", name), "", "/", ".") {
		return nil
	}
	return fmt.Errorf("entry %q not found: add it, name another entry, or tag the case %q", entry, TagFails)
}

// plainEntry returns the script that args name, or "" if only the runtime can tell: an unknown flag may take a
// value, and a hook may invent the script.
func plainEntry(args []string) string {
	for _, arg := range args {
		if !strings.HasPrefix(arg, "-") {
			return arg
		}
		if !strings.HasPrefix(arg, "--no-") {
			break
		}
	}
	return ""
}

// holds reports whether the case has a path that is name followed by one of the separators and anything else, or
// a symlink that may lead to one. The empty separator asks for name itself.
func (m *Manifest) holds(name string, separators ...string) bool {
	return name == "." || slices.ContainsFunc(m.names(), func(have string) bool {
		if m.Symlinks[have] != "" && strings.HasPrefix(name+"/", have+"/") {
			return true
		}
		rest, ok := strings.CutPrefix(have, name)
		return ok && slices.Contains(separators, rest[:min(1, len(rest))])
	})
}

func (m *Manifest) names() []string {
	return append(slices.Sorted(maps.Keys(m.Files)), slices.Sorted(maps.Keys(m.Symlinks))...)
}
