package cases

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	// litter matches what file managers and editors leave in a folder.
	litter = regexp.MustCompile(`^(?:\.DS_Store|\._.*|\.directory|(?i:thumbs\.db|desktop\.ini)|\.idea|\.vscode|` +
		`.*~|#.*#|\.#.*|\..*\.(?:sw[a-p]|swx|kate-swp)|.*___jb_(?:tmp|old)___)$`)
	// These match a name that was probably meant for a manifest or an entry: in other letter case, with letters
	// swapped, doubled or dropped, or with another extension.
	nearManifest = regexp.MustCompile(`(?i)^ *\.?[case]{4,5} *(?:\.(?:js[on]{1,2}[5c]?|ya?ml|txt) *)+$`)
	nearEntry    = regexp.MustCompile(`(?i)^ *(?:[index]{4,6}|main) *(?:\.[cm]?[jt]sx? *)+(?:\.txt)?$`)
)

func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), litter.MatchString)
}

// location is a case that has been found but not read.
type location struct {
	id   string
	fsys fs.FS
	root string // Where fsys is on disk, if it is.
	path string // The case's folder in fsys.
	// problem is set for a folder that only looks like a case.
	problem error
}

func (l location) dir() string {
	if l.root == "" {
		return ""
	}
	return filepath.Join(l.root, l.path)
}

// search finds the cases in one folder.
type search struct {
	fsys  fs.FS
	root  string
	found []location
}

func find(fsys fs.FS, root string) ([]location, error) {
	s := &search{fsys: fsys, root: root}
	err := s.walk(".", nil)
	return s.found, err
}

// walk looks in dir and below it. The folders above it guard against a loop of symlinks.
func (s *search) walk(dir string, above []fs.FileInfo) error {
	info, err := fs.Stat(s.fsys, dir)
	if err != nil {
		return s.add(dir, errors.New("it is a symlink that leads nowhere: mend it or remove it"))
	}
	if !info.IsDir() || slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil
	}
	entries, err := fs.ReadDir(s.fsys, dir)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, marksCase) {
		return s.add(dir, nil)
	}
	before := len(s.found)
	for _, entry := range entries {
		if name := entry.Name(); !entry.Type().IsRegular() && name != "node_modules" && name != ".git" &&
			!isLitter(name) {
			if err := s.walk(path.Join(dir, name), append(above, info)); err != nil {
				return err
			}
		}
	}
	for _, entry := range entries {
		name := entry.Name()
		if len(s.found) == before && !entry.IsDir() &&
			(name == RecordingFile || nearManifest.MatchString(name) || nearEntry.MatchString(name)) {
			return s.add(dir, fmt.Errorf("it has %q, but no %s, index.js, index.cjs or index.mjs: "+
				"add one, rename that file, or move the folder out of the suite", name, ManifestFile))
		}
	}
	return nil
}

func (s *search) add(dir string, problem error) error {
	id := dir
	if dir == "." {
		absolute, err := filepath.Abs(s.root)
		if err != nil {
			return err
		}
		id = filepath.Base(absolute)
	}
	s.found = append(s.found, location{id, s.fsys, s.root, dir, problem})
	return nil
}

func marksCase(entry fs.DirEntry) bool {
	return !entry.IsDir() && (entry.Name() == ManifestFile || slices.Contains(entryNames, entry.Name()))
}

// IsCase reports whether the folder is itself a case, valid or not.
func IsCase(dir string) bool { return isCase(os.DirFS(dir), ".") }

func isCase(fsys fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(fsys, dir) // What cannot be read is no case.
	return slices.ContainsFunc(entries, marksCase)
}
