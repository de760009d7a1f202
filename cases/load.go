package cases

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

//go:embed all:*
var embedded embed.FS

// Embedded returns the project's own cases whose id matches filter, sorted by id. A nil filter keeps all.
func Embedded(filter *regexp.Regexp) ([]*Case, error) {
	found, err := find(embedded, "")
	if err != nil {
		return nil, err
	}
	return read(found, filter)
}

// EmbeddedBaseline returns the baseline that goes with the embedded cases, or nil if there is none.
func EmbeddedBaseline() []byte {
	data, _ := embedded.ReadFile(BaselineFile)
	return data
}

// Load returns the cases in or under the folders whose id matches filter, sorted by id. A nil filter keeps all.
// The error names every case that is invalid. The search follows no symlink below the folders.
func Load(filter *regexp.Regexp, folders ...string) ([]*Case, error) {
	var all []location
	seen, uses := map[string]bool{}, map[string]int{}
	for _, folder := range folders {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s is not a folder: name a case's folder, or one that holds cases", folder)
		}
		found, err := find(os.DirFS(folder), folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		for _, l := range found {
			if !seen[l.dir()] {
				seen[l.dir()] = true
				uses[l.id]++
				all = append(all, l)
			}
		}
	}
	for i, l := range all {
		if uses[l.id] > 1 { // Two folders hold a case of this name.
			all[i].id = filepath.ToSlash(l.dir())
		}
	}
	return read(all, filter)
}

// location is a case that has been found but not read.
type location struct {
	id   string
	fsys fs.FS
	root string // Where fsys is on disk, if it is.
	path string // The case's folder in fsys.
}

func (l location) dir() string {
	if l.root == "" {
		return ""
	}
	return filepath.Join(l.root, l.path)
}

func find(fsys fs.FS, root string) ([]location, error) {
	var found []location
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || !isCase(fsys, name) {
			return err
		}
		id := name
		if name == "." {
			absolute, err := filepath.Abs(root)
			if err != nil {
				return err
			}
			id = filepath.Base(absolute)
		}
		found = append(found, location{id, fsys, root, name})
		return fs.SkipDir
	})
	return found, err
}

func isCase(fsys fs.FS, dir string) bool {
	return slices.ContainsFunc(append([]string{ManifestFile}, entryNames...), func(name string) bool {
		info, err := fs.Stat(fsys, path.Join(dir, name))
		return err == nil && !info.IsDir()
	})
}

func read(found []location, filter *regexp.Regexp) ([]*Case, error) {
	slices.SortFunc(found, func(a, b location) int { return strings.Compare(a.id, b.id) })
	var all []*Case
	var problems []error
	for _, l := range found {
		if filter != nil && !filter.MatchString(l.id) {
			continue
		}
		c, err := l.read()
		all, problems = append(all, c), append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return all, nil
}

func (l location) read() (*Case, error) {
	fsys, err := fs.Sub(l.fsys, l.path)
	if err != nil {
		return nil, err
	}
	files, links, err := readTree(fsys)
	if err != nil {
		return nil, fmt.Errorf("case %s: %w", l.id, err)
	}
	var manifest Manifest
	if text, ok := files[ManifestFile]; ok {
		if err := jsonfile.DecodeStrict(filepath.Join(l.root, l.path, ManifestFile), []byte(text), &manifest); err != nil {
			return nil, err
		}
	}
	recording, recorded := files[RecordingFile]
	delete(files, ManifestFile)
	delete(files, RecordingFile)
	for _, name := range manifest.names() {
		if _, isFile := files[name]; !strings.HasSuffix(name, "/") && (isFile || links[name] != "") {
			return nil, fmt.Errorf("case %s: %q is both in the folder and in %s: remove one", l.id, name, ManifestFile)
		}
	}
	maps.Copy(files, manifest.Files)
	maps.Copy(links, manifest.Symlinks)
	manifest.Files, manifest.Symlinks = files, links
	c, err := New(l.id, manifest)
	if err != nil {
		return nil, err
	}
	if c.Dir = l.dir(); recorded {
		c.Recording = []byte(recording)
	}
	return c, nil
}

// readTree returns a folder's files, empty folders and symlinks, in the form that a manifest has them.
func readTree(fsys fs.FS) (files, links map[string]string, err error) {
	files, links = map[string]string{}, map[string]string{}
	var size int64
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if size += info.Size(); size > maxBytes || len(files) > maxFiles {
			return errTooLarge
		}
		delete(files, path.Dir(name)+"/") // The parent is not empty after all.
		switch {
		case entry.IsDir():
			files[name+"/"] = ""
		case entry.Type() == fs.ModeSymlink:
			links[name], err = fs.ReadLink(fsys, name)
		case entry.Type().IsRegular():
			var data []byte
			data, err = fs.ReadFile(fsys, name)
			files[name] = string(data)
		default:
			err = fmt.Errorf("%s is not a file, folder or symlink: remove it", name)
		}
		return err
	})
	return files, links, err
}

// IsCase reports whether the folder is itself a case, valid or not.
func IsCase(dir string) bool { return isCase(os.DirFS(dir), ".") }
