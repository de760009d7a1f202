package reports

import (
	"bytes"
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

	"github.com/nodediff/nodediff/runner"
)

// The files of a report's folder.
const (
	pageFile    = "index.html"
	summaryFile = "summary.md"
	junitFile   = "junit.xml"
	runFile     = "run.json"
	historyFile = "history.json"
)

// Every page, summary and XML file has a mark near its start, which is a comment in all three.
const (
	anyMark = "<!-- Written by nodediff"
	runMark = anyMark + ", which replaces this file. -->"
	// headSize is how far into a file its mark is looked for.
	headSize = 256
)

// ofRun matches the head of a file of a run's report. What follows the mark counts, because the tools' reports of
// format 1 bear it too. A run file of a later format is not ours to replace.
var ofRun = regexp.MustCompile(regexp.QuoteMeta(runMark) + `\s*(<html lang="en">\s*<head>|## |<testsuites)|` +
	fmt.Sprintf(`^\x{FEFF}?\s*\{\s*"format":\s*[1-%d],\s*"started":`, runner.Format))

// head returns the start of a file, which is empty if there is none.
func head(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, headSize))
}

// claim creates dir, and fails if one of the named files is there and is not allowed to be.
func claim(dir string, allowed func(head []byte) bool, names ...string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		switch start, err := head(path); {
		case err != nil:
			return fmt.Errorf("--out: %w", err)
		case len(start) == 0 || allowed(start):
		case isMarked(start):
			return fmt.Errorf("--out: %s is the report of another command: move it, or name another folder", path)
		default:
			return fmt.Errorf("--out: %s was not written by nodediff, or by a newer one: move it, or name another folder", path)
		}
	}
	return nil
}

func isMarked(head []byte) bool { return bytes.Contains(head, []byte(anyMark)) }

// replace puts files, by name, into dir, each atomically. None is replaced until all are on the disk.
func replace(dir string, files map[string][]byte) error {
	var staged []*renameio.PendingFile
	for _, name := range slices.Sorted(maps.Keys(files)) {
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
