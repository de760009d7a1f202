// Package history keeps what outlasts a run: each run's totals, and when each case last changed.
package history

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/runner"
)

const (
	format = 2
	// keptRuns is a year of nights.
	keptRuns = 366
)

// File is the content of history.json.
type File struct {
	Format   int                `json:"format"`
	Subjects map[string]Subject `json:"subjects"`
}

// Subject is the history of one runtime.
type Subject struct {
	// Runs is sorted by time.
	Runs  []Run           `json:"runs"`
	Cases map[string]Case `json:"cases"`
}

// Run is the totals of one run, over the versions on which the subject was judged.
type Run struct {
	Started time.Time `json:"started"`
	Nodes   []string  `json:"nodes"`
	Match   int       `json:"match"`
	// Missing counts the results that have no verdict. Total includes them.
	Missing int `json:"missing,omitempty"`
	Total   int `json:"total"`
}

// Case is how a case stood when it was last run.
type Case struct {
	// Changed is when the latest run began in which the case or a result was not as before. It is zero if there was none.
	Changed time.Time `json:"changed,omitzero"`
	Hash    string    `json:"hash,omitempty"`
	// States maps each version, as it was asked for, to a verdict and a fingerprint.
	States map[string]string `json:"states"`
	// Former lists the versions whose state was written in format 1. Its comparisons gave other fingerprints, so only
	// another verdict shows a change.
	Former []string `json:"former,omitempty"`
}

// Read reads a history. If there is no file, the history is empty.
func Read(path string) (*File, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &File{Format: format}, nil
	} else if err != nil {
		return nil, err
	}
	if err := jsonfile.RefuseNewer(path, data, format); err != nil {
		return nil, err
	}
	file := new(File)
	switch err := jsonfile.Decode(path, data, file); {
	case err != nil:
		return nil, fmt.Errorf("%w: restore it, or remove it to start a new history", err)
	case file.Format < 1 || file.Subjects == nil:
		return nil, fmt.Errorf("%s was not written by nodediff: move it, or name another folder", path)
	case file.Format == 1:
		file.migrate()
	}
	return file, nil
}

func (f *File) migrate() {
	f.Format = format
	for _, subject := range f.Subjects {
		for id, c := range subject.Cases {
			c.Former = slices.Sorted(maps.Keys(c.States))
			subject.Cases[id] = c
		}
	}
}

// Add enters a run, in place of any that began at the same instant. Only the latest run updates the cases.
func (f *File) Add(table *runner.Table) {
	subject := f.Subjects[table.Run.Subject.Name]
	run := totals(table)
	at, found := slices.BinarySearchFunc(subject.Runs, run, func(a, b Run) int { return a.Started.Compare(b.Started) })
	if found {
		subject.Runs[at] = run
	} else {
		subject.Runs = slices.Insert(subject.Runs, at, run)
	}
	if at == len(subject.Runs)-1 {
		subject.update(table)
	}
	subject.Runs = subject.Runs[max(0, len(subject.Runs)-keptRuns):]
	if f.Subjects == nil {
		f.Subjects = map[string]Subject{}
	}
	f.Subjects[table.Run.Subject.Name] = subject
}

func totals(table *runner.Table) Run {
	run := Run{Started: table.Run.Started, Nodes: []string{}}
	for i, column := range table.Columns {
		if column.Against != "" {
			continue
		}
		run.Nodes, run.Total = append(run.Nodes, column.Node), run.Total+len(table.Rows)
		for _, row := range table.Rows {
			if r := row.Cells[i]; !runner.Judged(r) {
				run.Missing++
			} else if r.Verdict == runner.Match {
				run.Match++
			}
		}
	}
	return run
}

// update leaves alone what the run has no verdict on, so a lost shard or a filter changes no case.
func (s *Subject) update(table *runner.Table) {
	if s.Cases == nil {
		s.Cases = map[string]Case{}
	}
	for _, row := range table.Rows {
		c := s.Cases[row.ID]
		if c.States == nil {
			c.States = map[string]string{}
		}
		for i, r := range row.Cells {
			if !runner.Judged(r) || r.Status == runner.History {
				continue
			}
			request, state := table.Columns[i].Request, string(r.Verdict)
			if r.Verdict == runner.Differs {
				state += " " + r.Fingerprint
			}
			before, seen := c.States[request]
			if at := slices.Index(c.Former, request); at >= 0 {
				c.Former, seen = slices.Delete(c.Former, at, at+1), !strings.HasPrefix(before, string(r.Verdict))
			}
			if seen && before != state || c.Hash != "" && c.Hash != row.Hash {
				c.Changed = table.Run.Started
			}
			c.States[request], c.Hash = state, row.Hash
		}
		s.Cases[row.ID] = c
	}
}
