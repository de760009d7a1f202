package runner

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
)

// BaselineFile says where the baseline of a suite is.
type BaselineFile struct {
	// Path is empty for the baseline of the built-in cases.
	Path string

	root  string
	named bool
}

// FindBaseline returns the file that is named, or else the one that goes with the cases under folders. No folders
// stand for the built-in cases.
func FindBaseline(named string, folders ...string) BaselineFile {
	f := BaselineFile{Path: named, named: named != ""}
	if len(folders) > 0 {
		if f.root = suiteRoot(folders[0]); !f.named {
			f.Path = filepath.Join(f.root, cases.BaselineFile)
		}
	}
	return f
}

// BaselineIn is FindBaseline for the cases that cases.Each made of dir, whatever that looks like and wherever it lies.
func BaselineIn(named, dir string) BaselineFile {
	return BaselineFile{Path: cmp.Or(named, filepath.Join(dir, cases.BaselineFile)), root: dir, named: named != ""}
}

// suiteRoot returns the folder whose baseline governs path: path itself if it has one, else the nearest folder
// above it that is named cases, else path, or its parent if it is a single case.
func suiteRoot(path string) string {
	if _, err := os.Stat(filepath.Join(path, cases.BaselineFile)); err == nil {
		return path
	}
	absolute, _ := filepath.Abs(path) // Without a working folder, the cases cannot be read either.
	for dir, relative := absolute, path; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if filepath.Base(dir) == "cases" {
			return relative
		}
		relative = filepath.Join(relative, "..")
	}
	if cases.IsCase(path) {
		return filepath.Join(path, "..")
	}
	return path
}

// Read reads the baseline for a run. A file that was named must exist.
func (f BaselineFile) Read() (*Baseline, error) {
	if f.Path == "" {
		return ParseBaseline("the built-in baseline", cases.EmbeddedBaseline())
	}
	return f.read(f.named)
}

// Draft reads the baseline for an update. The file need not exist yet.
func (f BaselineFile) Draft() (*Baseline, error) {
	if f.Path == "" {
		return nil, errors.New("the built-in baseline cannot be rewritten: name a file with --baseline")
	}
	return f.read(false)
}

func (f BaselineFile) read(mustExist bool) (*Baseline, error) {
	data, err := os.ReadFile(f.Path)
	if err != nil && (mustExist || !errors.Is(err, fs.ErrNotExist)) {
		return nil, fmt.Errorf("baseline: %w: `nodediff baseline update` writes one", err)
	}
	baseline, err := ParseBaseline(f.Path, data)
	if err == nil {
		baseline.Root = f.root
	}
	return baseline, err
}

// Accept updates the file with a run, as Baseline.Update does, and with prune also as Baseline.Prune does. ask may take
// long, and is called again for the same results: others can write the file meanwhile, and lose nothing.
func (f BaselineFile) Accept(run *Run, prune bool, ask func(Result) (string, error)) error {
	update := func() (*Baseline, error) {
		baseline, err := f.Draft()
		if err != nil {
			return nil, err
		}
		if prune {
			baseline.Prune(run)
		}
		if err := baseline.Update(run, ask); err != nil {
			return nil, fmt.Errorf("%s is unchanged: %w", f.Path, err)
		}
		return baseline, nil
	}
	if _, err := update(); err != nil {
		return err
	}
	defer jsonfile.Lock(f.Path)()
	baseline, err := update()
	if err != nil {
		return err
	}
	return baseline.Write(f.Path)
}

// Folders returns the folder that a run's cases came from, or none if they are the built-in ones.
func (r *Run) Folders() []string {
	if len(r.Cases) == 0 || r.Cases[0].Dir == "" {
		return nil
	}
	return []string{filepath.Clean(strings.TrimSuffix(r.Cases[0].Dir, r.Cases[0].ID))}
}
