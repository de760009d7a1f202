// Package reduce shrinks a case for as long as it shows the same difference between Node and a subject.
package reduce

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// ErrUnsteady means that a second run did not show the difference that the first did.
var ErrUnsteady = errors.New("the difference does not repeat: make the case deterministic")

// Observer runs cases. An *oracle.Runtime is one.
type Observer interface {
	Observe(ctx context.Context, c *cases.Case) (*oracle.Observation, error)
}

// Finding is a case on which the two sides differ, with what each did and the worst symptom.
type Finding struct {
	Case          *cases.Case
	Node, Subject *oracle.Observation
	Symptom       runner.Symptom
}

// Reducer holds the two sides.
type Reducer struct {
	Node, Subject Observer
	// Compare lists the comparisons that count. If empty, all do.
	Compare []runner.Comparison
	// Progress, if not nil, is called with each smaller case and the number of candidates run so far.
	Progress func(smaller *cases.Case, tried int)
}

// Find runs c, and fails unless the two sides differ on it.
func (r Reducer) Find(ctx context.Context, c *cases.Case) (Finding, error) {
	f := Finding{Case: c}
	var err error
	if f.Node, err = r.Node.Observe(ctx, c); err != nil {
		return f, err
	}
	if f.Subject, err = r.Subject.Observe(ctx, c); err != nil {
		return f, err
	}
	if f.Node.Limit != "" && f.Subject.Limit != "" {
		return f, fmt.Errorf("case %s: both sides were stopped at a limit: make the case end", c.ID)
	}
	symptoms := runner.Diagnose(&c.Manifest, f.Node, f.Subject, r.Compare)
	if symptoms == nil {
		return f, fmt.Errorf("case %s: there is no difference to reduce: choose another --node, --subject or --compare", c.ID)
	}
	f.Symptom = symptoms[0]
	return f, nil
}

// Reduce returns the smallest finding whose worst symptom is f's that it can reach. With an error, as when ctx
// ends, it returns the smallest so far.
func (r Reducer) Reduce(ctx context.Context, f Finding) (Finding, error) {
	s := &search{Reducer: r, ctx: ctx, best: f, seen: map[string]bool{f.Case.Hash(): true}}
	if _, repeats := s.check(f.Case); s.err == nil && !repeats {
		return f, fmt.Errorf("case %s: %w", f.Case.ID, ErrUnsteady)
	}
	for before := (*cases.Case)(nil); before != s.best.Case && s.err == nil; {
		before = s.best.Case
		s.laterEntry()
		s.files()
		s.settings()
		s.contents()
	}
	return s.best, s.err
}

// search is one reduction. After an error, every candidate is turned down unrun.
type search struct {
	Reducer
	ctx  context.Context
	best Finding
	seen map[string]bool
	err  error
}

// try edits a copy of the best case, and keeps it if it is valid and still shows the symptom.
func (s *search) try(edit func(m *cases.Manifest)) bool {
	if s.err != nil {
		return false
	}
	m := s.best.Case.Manifest
	m.Files, m.Symlinks, m.Env = maps.Clone(m.Files), maps.Clone(m.Symlinks), maps.Clone(m.Env)
	m.Args = slices.Clone(m.Args)
	edit(&m)
	m.Unmarked = slices.DeleteFunc(slices.Clone(m.Unmarked), func(name string) bool {
		_, kept := m.Files[path.Clean(name)]
		return !kept
	})
	c, err := cases.New(s.best.Case.ID, m)
	if err != nil || s.seen[c.Hash()] {
		return false
	}
	s.seen[c.Hash()] = true
	smaller, shown := s.check(c)
	if shown {
		if s.best = smaller; s.Progress != nil {
			s.Progress(c, len(s.seen)-1)
		}
	}
	return shown
}

// check runs c. Neither side may begin to fail, since a crash can imitate any symptom; that also saves running Node.
func (s *search) check(c *cases.Case) (f Finding, shown bool) {
	f = Finding{Case: c, Symptom: s.best.Symptom}
	if f.Subject, s.err = s.Subject.Observe(s.ctx, c); s.err != nil || f.Subject.Failed() && !s.best.Subject.Failed() {
		return f, false
	}
	if f.Node, s.err = s.Node.Observe(s.ctx, c); s.err != nil || f.Node.Failed() && !s.best.Node.Failed() {
		return f, false
	}
	symptoms := runner.Diagnose(&c.Manifest, f.Node, f.Subject, s.Compare)
	return f, symptoms != nil && symptoms[0].Title == f.Symptom.Title
}
