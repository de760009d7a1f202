// Package runner runs cases against versions of Node and a subject, compares what they did, and holds the result as
// a Run. Presenting it is left to package reports.
package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/oracle"
)

// Matrix is a set of cases to run on every Node and on a subject. The caller opens and closes the runtimes.
type Matrix struct {
	// Cases must be sorted by id, as package cases returns them.
	Cases   []*cases.Case
	Nodes   Nodes
	Subject *oracle.Runtime

	// Baseline holds the accepted differences. If nil, every difference is new.
	Baseline *Baseline
	// Compare lists the comparisons that decide verdicts. If empty, all do.
	Compare []Comparison
	// Lenient leaves out of verdicts each comparison that differs in wording or print format alone.
	Lenient bool
	// Reruns is how many more times the subject is given a case that shows a new difference twice. Two runs miss half
	// of the races that go either way, which a baseline would then hold as steady.
	Reruns int
	// Flags is kept in the run: see Run.Flags.
	Flags []string
	// Shard selects a part of the cases by its Index and Count. If nil, all run.
	Shard *Shard
	// Jobs is how many programs run at once. If zero, it is the number of CPUs.
	Jobs int
	// CheckRecordings makes it an error if a live Node differs from a case's recording.
	CheckRecordings bool
	// Progress, if not nil, is called with each result as it arrives, by one goroutine at a time.
	Progress func(result Result, done, total int)
}

// Run runs the matrix. If ctx ends first, it returns the results so far, marked partial. What goes wrong with
// one case is that case's verdict: an error means that the matrix itself is at fault, and that nothing was run.
func (m Matrix) Run(ctx context.Context) (*Run, error) {
	if m.Subject == nil {
		return nil, errors.New("the matrix has no subject: open one with oracle.OpenSubject")
	}
	if m.Shard != nil && !m.Shard.valid() {
		return nil, fmt.Errorf("shard %d/%d: the index must be from 1 to the count", m.Shard.Index, m.Shard.Count)
	}
	if len(m.Compare) == 0 {
		m.Compare = Comparisons()
	}
	run := &Run{
		Format: Format, Started: time.Now().UTC(), Subject: m.Subject.Identity, Compare: m.Compare,
		Lenient: m.Lenient, Flags: m.Flags, Observations: map[string]Evidence{},
	}
	var err error
	if run.Columns, err = m.columns(); err != nil {
		return nil, err
	}
	if run.Features, err = cases.CatalogueOf(m.Cases); err != nil {
		return nil, err
	}
	if m.Shard != nil {
		run.Shard, m.Cases = m.Shard.deal(m.Cases)
	}
	rows := make([][]Result, len(m.Cases))
	var mu sync.Mutex
	done, total := 0, len(m.Cases)*len(m.Nodes)
	// A case's columns go in turn, since they are staged at one path.
	parallel.Each(ctx, len(m.Cases), m.Jobs, func(i int) {
		cells := m.row(ctx, m.Cases[i], run.Columns)
		mu.Lock()
		defer mu.Unlock()
		for _, cell := range cells {
			result := cell.result
			result.Expected, result.Actual = run.keep(cell.expected), run.keep(cell.actual)
			result.ExpectedAgain, result.ActualAgain = run.keep(cell.expectedAgain), run.keep(cell.actualAgain)
			rows[i] = append(rows[i], result)
			if done++; m.Progress != nil {
				m.Progress(result, done, total)
			}
		}
	})
	run.Partial, run.Results = done < total, append([]Result{}, slices.Concat(rows...)...)
	for i, c := range m.Cases {
		run.addCase(c, rows[i])
	}
	m.hear(ctx, run)
	run.Causes = NewTable(run).Causes
	run.Seconds = time.Since(run.Started).Round(time.Millisecond).Seconds()
	return run, nil
}

// row judges a case in each column, until ctx ends.
func (m *Matrix) row(ctx context.Context, c *cases.Case, columns []Column) (cells []*cell) {
	seen := map[sighting]*oracle.Observation{}
	for i, node := range m.Nodes {
		cell := &cell{matrix: m, c: c, node: node.Runtime, subject: m.Subject.As(node.Version), seen: seen}
		if against := columns[i].Against; against != "" {
			cell.subject = m.Nodes[slices.IndexFunc(m.Nodes, func(n Node) bool { return n.Version == against })].Runtime
			cell.history = true
		}
		if cell.judge(ctx); ctx.Err() != nil {
			return cells
		}
		cells = append(cells, cell)
	}
	refuseFalseStart(c, cells)
	return cells
}

func (m *Matrix) columns() ([]Column, error) {
	var versions []string
	for _, node := range m.Nodes {
		if node.Err == nil { // One that could not be opened is nobody's neighbour.
			versions = append(versions, node.Version)
		}
	}
	slices.SortFunc(versions, oracle.CompareVersions)
	var columns []Column
	for _, node := range m.Nodes {
		column := Column{Request: node.Request, Node: node.Version, Oracle: node.Kind, Why: node.Why}
		switch at := slices.Index(versions, node.Version); {
		case m.Subject.Models(node.Version), node.Err != nil:
		case at+1 < len(versions):
			column.Against = versions[at+1]
		case at > 0:
			column.Against = versions[at-1]
		case len(m.Nodes) > 1: // Its neighbours could not be opened, so it can only be run.
			column.Against = node.Version
		default:
			return nil, fmt.Errorf("%s does not model Node %s: add a second version to compare it with, or name another subject",
				m.Subject.Name, node.Version)
		}
		columns = append(columns, column)
	}
	return columns, nil
}

// keep adds an observation to the run, unless it is nil or there already, and returns its key.
func (r *Run) keep(o *oracle.Observation) string {
	if o == nil {
		return ""
	}
	key := jsonfile.Digest(o)
	if _, ok := r.Observations[key]; !ok {
		r.Observations[key] = Evidence{Raw: o, Normalised: Normalise(o)}
	}
	return key
}
