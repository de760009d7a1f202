// Package baselinefile finds the baseline that goes with a suite, and changes it without losing another writer's work.
package baselinefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/runner"
)

// File says where the baseline of a suite is.
type File struct {
	// Path is empty for the baseline of the built-in cases.
	Path string

	root  string
	named bool
}

// Find returns the file that is named, or else the one that goes with the cases under folders. No folders
// stand for the built-in cases.
func Find(named string, folders ...string) File {
	f := File{Path: named, named: named != ""}
	if len(folders) > 0 {
		if f.root = suiteRoot(folders[0]); !f.named {
			f.Path = filepath.Join(f.root, cases.BaselineFile)
		}
	}
	return f
}

// In is Find for the cases that cases.Each made of dir, whatever that looks like and wherever it lies.
func In(named, dir string) File {
	return File{Path: cmp.Or(named, filepath.Join(dir, cases.BaselineFile)), root: dir, named: named != ""}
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
func (f File) Read() (*runner.Baseline, error) {
	if f.Path == "" {
		return runner.ParseBaseline("the built-in baseline", cases.EmbeddedBaseline())
	}
	return f.read(f.named)
}

// Draft reads the baseline for an update. The file need not exist yet.
func (f File) Draft() (*runner.Baseline, error) {
	if f.Path == "" {
		return nil, errors.New("the built-in baseline cannot be rewritten: name a file with --baseline")
	}
	return f.read(false)
}

func (f File) read(mustExist bool) (*runner.Baseline, error) {
	data, err := os.ReadFile(f.Path)
	if err != nil && (mustExist || !errors.Is(err, fs.ErrNotExist)) {
		return nil, fmt.Errorf("baseline: %w: `nodediff baseline update` writes one", err)
	}
	baseline, err := runner.ParseBaseline(f.Path, data)
	if err == nil {
		baseline.Root = f.root
	}
	return baseline, err
}

// Edit reads the file, changes it and writes it, while other writers wait.
func (f File) Edit(change func(*runner.Baseline) error) error {
	defer jsonfile.Lock(f.Path)()
	baseline, err := f.Draft()
	if err == nil {
		err = change(baseline)
	}
	if err != nil {
		return err
	}
	return baseline.Write(f.Path)
}

// Accept updates the file with a run, as Baseline.Update does, and with prune also as Baseline.Prune does. ask may take
// long, so it is first called while others can still write the file, and then again for the same results.
func (f File) Accept(run *runner.Run, prune bool, ask func(runner.Result) (string, error)) error {
	update := func(baseline *runner.Baseline) error {
		if prune {
			baseline.Prune(run)
		}
		if err := baseline.Update(run, ask); err != nil {
			return fmt.Errorf("%s is unchanged: %w", f.Path, err)
		}
		return nil
	}
	draft, err := f.Draft()
	if err == nil {
		err = update(draft)
	}
	if err != nil {
		return err
	}
	return f.Edit(update)
}
