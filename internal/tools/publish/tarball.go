package publish

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

func isTarball(name string) bool { return strings.HasSuffix(name, ".tgz") }

// unpack writes a tarball's regular files to the disk, and maps their paths in the package to their places.
func (p *Package) unpack(tarball string) (map[string]string, error) {
	dir, err := os.MkdirTemp(p.scratch, "")
	if err != nil {
		return nil, err
	}
	file, err := os.Open(tarball)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("not a tarball made by `npm pack`: %w", err)
	}
	files, size := map[string]string{}, int64(0)
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			if _, err = io.Copy(io.Discard, io.LimitReader(unzipped, 1<<20)); err == nil { // The checksum comes last.
				return files, nil
			}
		}
		if err != nil {
			return nil, fmt.Errorf("damaged tarball: %w", err)
		}
		inside, err := entryPath(header)
		if size += header.Size; err == nil {
			err = cases.CheckRootSize(len(files), size)
		}
		if err != nil {
			return nil, err
		}
		if header.Typeflag == tar.TypeReg && inside != "" {
			files[inside] = filepath.Join(dir, inside)
			if err := create(files[inside], 0o644|header.FileInfo().Mode()&0o111, archive); err != nil {
				return nil, fmt.Errorf("damaged tarball, or no room for it: %w", err)
			}
		}
	}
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

func create(name string, mode fs.FileMode, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
