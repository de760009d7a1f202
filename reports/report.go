// Package reports presents runs and the results of the tools: in a terminal, and as files.
// Judging results is left to package runner.
package reports

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/reports/internal/history"
	"github.com/nodediff/nodediff/runner"
)

// Report is a run with its differences explained. It refers to its runs, which must not change while it is in use.
type Report struct {
	table *runner.Table
	diff  *runner.Triage // Nil unless the report is a triage.
}

// New returns the report of one run.
func New(run *runner.Run) *Report {
	return &Report{table: runner.NewTable(run)}
}

// NewTriage returns the report of the run after, which leads with what changed since the run before, and why.
func NewTriage(before, after *runner.Run) *Report {
	diff := runner.NewTriage(before, after)
	return &Report{table: diff.New, diff: diff}
}

// ExitCode is that of the run, or of the triage if the report is one.
func (r *Report) ExitCode() int {
	if r.diff != nil {
		return r.diff.ExitCode()
	}
	return r.table.Run.ExitCode()
}

// Prepare creates dir, and fails if Write would refuse it. Called before a run, it saves losing the results.
func Prepare(dir string) error {
	if err := claim(dir, ofRun.Match, pageFile, summaryFile, junitFile, runFile); err != nil {
		return err
	}
	_, err := history.Read(filepath.Join(dir, historyFile))
	return err
}

// Write puts index.html and summary.md into dir, with junit.xml and run.json unless the report is a triage, and adds
// its runs to the history.json there. Each file is replaced atomically, and only if it is from the report of a
// run. Writers to one folder take turns.
func (r *Report) Write(dir string) error { return r.write(dir, pageFile, r.diff == nil, nil) }

type renderer func() ([]byte, error)

// write is Write with the page under any name, the run's own files if whole is set, and further files by name.
func (r *Report) write(dir, page string, whole bool, more map[string]renderer) error {
	defer jsonfile.Lock(filepath.Join(dir, historyFile))()
	past, err := history.Read(filepath.Join(dir, historyFile))
	if err != nil {
		return err
	}
	run := r.table.Run
	renderers := map[string]renderer{
		page:        func() ([]byte, error) { return r.html(past.Subjects[run.Subject.Name]) },
		summaryFile: func() ([]byte, error) { return r.markdown(), nil },
	}
	maps.Copy(renderers, more)
	if whole {
		renderers[junitFile] = r.junit
		renderers[runFile] = func() ([]byte, error) { return jsonfile.Encode(run) }
	}
	if r.diff != nil {
		past.Add(r.diff.Old)
	}
	if run.Shard == nil {
		past.Add(r.table)
		renderers[historyFile] = func() ([]byte, error) { return jsonfile.Encode(past) }
	}
	files := map[string][]byte{}
	for name, render := range renderers {
		if files[name], err = render(); err != nil {
			return fmt.Errorf("write %s: %w", filepath.Join(dir, name), err)
		}
	}
	// The history bears no mark, and was checked as it was read.
	marked := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name == historyFile })
	if err := claim(dir, ofRun.Match, marked...); err != nil {
		return err
	}
	return replace(dir, files)
}
