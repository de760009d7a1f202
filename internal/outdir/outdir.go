// Package outdir fills the folder that --out names. It replaces only files that nodediff wrote, each atomically,
// and leaves everything else in the folder alone.
package outdir

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/google/renameio/v2"
)

// Mark must stand near the start of every HTML, Markdown and XML file given to Write. It is a comment in all three.
// A JSON file is known by having "format" as its first key.
const Mark = "<!-- Written by nodediff, which replaces this file. -->"

// headSize is how far into a file its mark is looked for.
const headSize = 256

var ownFile = regexp.MustCompile(regexp.QuoteMeta(Mark) + `|^\x{FEFF}?\s*\{\s*"format":\s*\d`)

// Prepare creates dir, and fails if one of the named files is there and is somebody else's. A command calls it
// before its work, so that a bad folder costs no results.
func Prepare(dir string, names ...string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	for _, name := range names {
		if err := checkReplaceable(filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
	}
	return nil
}

func checkReplaceable(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err == nil && len(head) > 0 && !ownFile.Match(head) {
		return fmt.Errorf("%s was not written by nodediff: move it, or name another folder", path)
	}
	return err
}

// Write puts files, by name, into dir. No file is replaced until all are on the disk.
func Write(dir string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	if err := Prepare(dir, names...); err != nil {
		return err
	}
	var staged []*renameio.PendingFile
	for _, name := range names {
		path := filepath.Join(dir, name)
		file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)),
			renameio.WithPermissions(0o644))
		if err == nil {
			defer func() { _ = file.Cleanup() }() // It removes a file that was not put in place.
			_, err = file.Write(files[name])
		}
		if err != nil {
			return fmt.Errorf("write %s: %w", path, err)
		}
		staged = append(staged, file)
	}
	for _, file := range staged {
		if err := file.CloseAtomicallyReplace(); err != nil {
			return err
		}
	}
	return nil
}
