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
	"strings"

	"github.com/google/renameio/v2"

	"github.com/nodediff/nodediff/internal/jsonfile"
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

// PrepareForDocument creates dir, and fails if a Document would refuse it. Called first, it saves losing the work.
func PrepareForDocument(dir string) error { return claim(dir, isMarked, pageFile, summaryFile) }

// Write puts index.html and summary.md into dir, and returns the page's path. They replace an earlier version of the
// same report. Any other stays, and the new files are numbered: index-2.html, summary-2.md.
func (d *Document) Write(dir string) (page string, err error) {
	if err := PrepareForDocument(dir); err != nil {
		return "", err
	}
	defer jsonfile.Lock(filepath.Join(dir, pageFile))()
	body, err := shell{
		Mark: d.mark, Title: d.title, Style: d.style.String(), Script: d.script.String(),
		Body: `<main class="document">` + "\n" + d.page.String() + "</main>",
	}.render()
	for n := 1; err == nil; n++ {
		files := map[string][]byte{
			numbered(pageFile, n): body, numbered(summaryFile, n): []byte(d.mark + "\n" + d.markdown.String()),
		}
		for name, data := range d.attached {
			files[numbered(name, n)] = data
		}
		var free bool
		if free, err = d.mayWrite(dir, files); free {
			return filepath.Join(dir, numbered(pageFile, n)), replace(dir, files)
		}
	}
	return "", err
}

// mayWrite reports whether each of the files is absent or this report's. An attached file bears no mark, and is known
// by the marked ones beside it.
func (d *Document) mayWrite(dir string, files map[string][]byte) (bool, error) {
	var ours, attached bool
	for name, data := range files {
		switch start, err := head(filepath.Join(dir, name)); {
		case err != nil:
			return false, fmt.Errorf("--out: %w", err)
		case len(start) == 0:
		case bytes.Contains(start, []byte(d.mark)):
			ours = true
		case isMarked(data[:min(len(data), headSize)]):
			return false, nil
		default:
			attached = true
		}
	}
	return ours || !attached, nil
}

func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	extension := filepath.Ext(name)
	return fmt.Sprint(strings.TrimSuffix(name, extension), "-", n, extension)
}
