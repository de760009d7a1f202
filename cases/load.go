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
// The error names every case that is invalid, and every folder that looks like a case and is none.
func Load(filter *regexp.Regexp, folders ...string) ([]*Case, error) {
	var all []location
	seen, uses := map[string]bool{}, map[string]int{}
	for _, folder := range folders {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s is not a folder: name a case's folder, or one that holds cases, "+
				"or run single files with `nodediff run DIR --each GLOB`", folder)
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
	if l.problem != nil {
		return nil, fmt.Errorf("%s is not a case: %w", l.id, l.problem)
	}
	fsys, err := fs.Sub(l.fsys, l.path)
	if err != nil {
		return nil, err
	}
	files, links, left, err := readTree(fsys)
	if err == nil {
		err = checkNames(files, links)
	}
	if err != nil {
		return nil, fmt.Errorf("case %s: %w", l.id, err)
	}
	var described [2][]byte
	for i, name := range []string{ManifestFile, RecordingFile} {
		if _, isFile := files[name]; isFile || links[name] != "" {
			if described[i], err = fs.ReadFile(fsys, name); err != nil {
				return nil, fmt.Errorf("case %s: %w", l.id, err)
			}
		}
		delete(files, name)
		delete(links, name)
	}
	var manifest Manifest
	if described[0] != nil {
		if err := jsonfile.DecodeStrict(filepath.Join(l.root, l.path, ManifestFile), described[0], &manifest); err != nil {
			return nil, err
		}
	}
	for _, name := range manifest.names() {
		if _, isFile := files[name]; !strings.HasSuffix(name, "/") && (isFile || links[name] != "") {
			return nil, fmt.Errorf("case %s: %q is both in the folder and in %s: remove one", l.id, name, ManifestFile)
		}
	}
	maps.Copy(files, manifest.Files)
	maps.Copy(links, manifest.Symlinks)
	manifest.Files, manifest.Symlinks = files, links
	c, err := New(l.id, manifest)
	if err == nil {
		c.Dir, c.Recording, c.litter = l.dir(), described[1], left
	}
	return c, err
}

// checkNames refuses a folder that hides other cases, or whose manifest would go unread.
func checkNames(files, links map[string]string) error {
	names := (&Manifest{Files: files, Symlinks: links}).names()
	for _, name := range names {
		dir, base := path.Split(name)
		switch {
		case dir != "" && base == ManifestFile && !strings.Contains("/"+dir, "/node_modules/"),
			dir != "" && base == RecordingFile && !slices.Contains(names, ManifestFile):
			return fmt.Errorf("it hides the case %s: if the folder is a suite, rename its own entry and remove its %s; "+
				`if %s is data, move it into "files" in %[2]s`, path.Clean(dir), ManifestFile, name)
		case dir == "" && nearManifest.MatchString(name) && !slices.Contains(names, ManifestFile):
			return fmt.Errorf("%q is not read: rename it to %s, or if it is data, add a %[2]s that holds {}",
				name, ManifestFile)
		}
	}
	return nil
}

// readTree returns a folder's files, empty folders and symlinks, in the form that a manifest has them, and apart from
// those the files that are litter.
func readTree(fsys fs.FS) (files, links, left map[string]string, err error) {
	files, links, left = map[string]string{}, map[string]string{}, map[string]string{}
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
		if isLitter(name) {
			if entry.Type().IsRegular() {
				data, _ := fs.ReadFile(fsys, name) // An editor may have removed it by now.
				left[name] = string(data)
			}
			return nil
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
	return files, links, left, err
}
