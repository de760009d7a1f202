// Package publish works out what installing an npm package would put on a user's disk, without npm and without
// running any of the package's code.
package publish

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// maxBytes limits the files that are read for one package and its dependencies.
const maxBytes = 256 << 20

var (
	errTooLarge = fmt.Errorf("larger than the limit of %d MiB", maxBytes>>20)
	validName   = regexp.MustCompile(`^(@[\w~-][\w.~-]*/)?[\w~-][\w.~-]*$`)
)

// Manifest is the part of package.json that is needed. Fields that packages fill in several ways stay undecoded.
type Manifest struct {
	Name, Version        string
	Main, Browser, Bin   any
	Directories, Engines any
	Exports              json.RawMessage
	Files                []string
	dependencies
}

// Package is a package as it is installed.
type Package struct {
	Manifest
	// Own maps the published files, by their paths in the package, to their contents.
	Own map[string]string
	// Tree holds those and the files of all dependencies, by their paths in a user's project.
	Tree map[string]string

	size int64
}

// Read takes a package's folder or tarball. Dependencies are taken from the node_modules folders at and above it.
func Read(source string) (*Package, error) {
	p := &Package{Own: map[string]string{}, Tree: map[string]string{}}
	if err := p.read(source); err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return p, nil
}

func (p *Package) read(source string) error {
	dir, err := filepath.Abs(source)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return errors.New("not found: name a package's folder, or a tarball made by `npm pack`")
	}
	if info, statErr := os.Stat(dir); statErr == nil && info.IsDir() {
		if err = readManifest(dir, &p.Manifest); err == nil {
			p.Own, err = p.readFolder(dir, newSelection(dir, p.Manifest).keeps)
		}
	} else {
		err = p.readTarball(dir)
		dir = filepath.Dir(dir)
	}
	if err != nil {
		return err
	}
	if !validName.MatchString(p.Name) {
		return fmt.Errorf(`the "name" in package.json is %q: give the package a name that npm accepts`, p.Name)
	}
	return p.install(dir)
}

func readManifest(dir string, into any) error {
	name := filepath.Join(dir, "package.json")
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no package.json: name the package's own folder")
	} else if err != nil {
		return err
	}
	return decodeManifest(name, string(data), into)
}

// decodeManifest passes over bytes that are not UTF-8, as Node and npm do.
func decodeManifest(name, text string, into any) error {
	return jsonfile.Decode(name, []byte(strings.ToValidUTF8(text, "\uFFFD")), into)
}

// readFolder reads the regular files that keep accepts. Like npm, it leaves out symlinks.
func (p *Package) readFolder(dir string, keep func(name string, isDir bool) bool) (map[string]string, error) {
	files, fsys := map[string]string{}, os.DirFS(dir)
	return files, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (name == "node_modules" || !keep(name, true)):
			return fs.SkipDir
		case !entry.Type().IsRegular() || !keep(name, false):
			return nil
		}
		file, err := fsys.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		files[name], err = p.readAll(file)
		return err
	})
}

func (p *Package) readAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes-p.size+1))
	if p.size += int64(len(data)); p.size > maxBytes {
		return "", errTooLarge
	}
	return string(data), err
}

func (p *Package) readTarball(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("not a tarball made by `npm pack`: %w", err)
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("damaged tarball: %w", err)
		}
		inside, err := entryPath(header)
		if err == nil && header.Typeflag == tar.TypeReg && inside != "" {
			p.Own[inside], err = p.readAll(archive)
		}
		if err != nil {
			return err
		}
	}
	text, found := p.Own["package.json"]
	if !found {
		return errors.New("there is no package.json in the tarball's top folder: make it with `npm pack`")
	}
	return decodeManifest("package.json", text, &p.Manifest)
}

// entryPath returns an entry's path without the top folder, which npm drops whatever its name.
func entryPath(header *tar.Header) (string, error) {
	_, inside, _ := strings.Cut(strings.TrimPrefix(header.Name, "./"), "/")
	if inside != "" {
		inside = path.Clean(inside)
	}
	leaves := !filepath.IsLocal(header.Name) || inside != "" && !filepath.IsLocal(inside)
	switch header.Typeflag {
	case tar.TypeSymlink:
		leaves = leaves || path.IsAbs(header.Linkname) || !filepath.IsLocal(path.Join(path.Dir(inside), header.Linkname))
	case tar.TypeLink:
		leaves = leaves || !filepath.IsLocal(header.Linkname)
	}
	if leaves {
		return "", fmt.Errorf("the entry %q leads outside the package: make the tarball with `npm pack`", header.Name)
	}
	return inside, nil
}
