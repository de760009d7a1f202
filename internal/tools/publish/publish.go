// Package publish works out what installing an npm package would put on a user's disk. It asks the user's own package
// manager, and runs none of the package's code or scripts.
package publish

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
)

// ManifestFile describes a package.
const ManifestFile = "package.json"

const namePattern = `(?:@[\w~-][\w.~-]*/)?[\w~][\w.~-]*`

var (
	validName = regexp.MustCompile(`^` + namePattern + `$`)
	// release matches a name with a version, a range or a tag.
	release = regexp.MustCompile(`^(` + namePattern + `)@[^/:]+$`)
)

// Manifest is the part of package.json that is needed. Fields that packages fill in several ways stay undecoded.
type Manifest struct {
	Name, Version             string
	Main, Bin, Types, Typings any
	Directories, Engines      any
	TypesVersions             any
	Exports                   json.RawMessage
	dependencies
}

// Package is a package as it is installed. It must be closed.
type Package struct {
	Manifest
	// Dir is the folder from which its dependencies are looked up: its own, or its tarball's.
	Dir        string
	FromFolder bool
	// Files maps the path of each published file in the package to a file on this machine that has its content.
	Files map[string]string
	// Project holds the package, in node_modules, and its dependencies.
	Project *cases.Root
	// AbsentPeers names the optional peers of the package, and of its dependencies, that are not installed.
	AbsentPeers map[string]bool

	scratch string
}

// Open takes a package's folder, its tarball, or name@version. The dependencies of the first two come from the
// node_modules folders at and above them.
func Open(ctx context.Context, source string) (*Package, error) {
	scratch, err := os.MkdirTemp("", "nodediff-package-")
	if err != nil {
		return nil, err
	}
	p := &Package{Project: cases.NewRoot(), AbsentPeers: map[string]bool{}, scratch: scratch}
	if err = p.read(ctx, source); err == nil {
		err = p.install(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", source, err), p.Close())
	}
	return p, nil
}

// Close removes what was fetched or unpacked.
func (p *Package) Close() error { return os.RemoveAll(p.scratch) }

func (p *Package) read(ctx context.Context, source string) (err error) {
	info, absent := os.Stat(source)
	switch named := release.FindStringSubmatch(source); {
	case absent == nil && info.IsDir():
		p.FromFolder = true
		if p.Dir, err = realPath(source); err == nil {
			p.Files, err = p.pack(ctx, p.Dir)
		}
	case absent == nil:
		if p.Dir, err = realPath(filepath.Dir(source)); err == nil {
			p.Files, err = p.unpack(source)
		}
	case named != nil && !isTarball(source):
		if p.Dir, err = p.fetch(ctx, named[1], source); err == nil {
			p.Files, err = list(p.Dir)
		}
	default:
		err = errors.New("not found: name a package's folder, a tarball made by `npm pack`, or NAME@VERSION")
	}
	if err == nil {
		err = ReadManifest(p.Files[ManifestFile], &p.Manifest)
	}
	if err == nil && !validName.MatchString(p.Name) {
		err = fmt.Errorf(`the "name" in package.json is %q: give the package a name that npm accepts`, p.Name)
	}
	return err
}

func realPath(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

// ReadManifest decodes a package.json. It passes over bytes that are not UTF-8, as Node and npm do.
func ReadManifest(file string, into any) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no package.json: name the package's own folder, or a tarball made by `npm pack`")
	} else if err != nil {
		return err
	}
	return jsonfile.Decode(ManifestFile, []byte(strings.ToValidUTF8(string(data), "\uFFFD")), into)
}

// list maps the files in a package's folder to their places, leaving out symlinks, as npm does, and its dependencies.
func list(dir string) (map[string]string, error) {
	files := map[string]string{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission) && name != ".": // Such as a database's volume, which nobody publishes.
		case err != nil:
			return err
		case entry.IsDir() && (name == "node_modules" || entry.Name() == ".git"):
			return fs.SkipDir
		case entry.Type().IsRegular():
			files[name] = filepath.Join(dir, name)
		}
		return nil
	})
}

// Object returns a JSON value if it is an object, and otherwise nil.
func Object(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}
