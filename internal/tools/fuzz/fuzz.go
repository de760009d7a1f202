// Package fuzz runs generated graphs on Node and a subject, and groups the differences that package runner names alike.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/generate"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/runner"
)

// batchSize is how many graphs are held in memory at once.
const batchSize = 100

// Run runs count graphs of a seed on the matrix's runtimes. If ctx ends, the campaign holds the results so far.
func Run(ctx context.Context, matrix runner.Matrix, seed uint64, count int) (*Campaign, error) {
	t := tally{Campaign: &Campaign{Seed: seed, Count: count, Subject: matrix.Subject.Identity}}
	for _, node := range matrix.Nodes {
		t.Versions = append(t.Versions, node.Version)
	}
	if progress := matrix.Progress; progress != nil {
		matrix.Progress = func(r runner.Result, done, _ int) { progress(r, t.Runs+done, count*len(matrix.Nodes)) }
	}
	for first := 0; first < count && ctx.Err() == nil; first += batchSize {
		graphs, modules := map[string]*cases.Case{}, map[string]int{}
		for number := first; number < min(first+batchSize, count); number++ {
			graph, size, err := generate.Graph(seed, number)
			if err != nil {
				return nil, err
			}
			graphs[graph.ID], modules[graph.ID] = graph, size
		}
		matrix.Cases = slices.SortedFunc(maps.Values(graphs), func(a, b *cases.Case) int { return cmp.Compare(a.ID, b.ID) })
		run, err := matrix.Run(ctx)
		if err != nil {
			return nil, err
		}
		for _, r := range run.Results {
			t.add(r, reduce.Finding{
				Case: graphs[r.Case], Node: run.Observations[r.Expected].Raw, Subject: run.Observations[r.Actual].Raw,
			}, modules[r.Case])
		}
	}
	slices.SortStableFunc(t.Catches, func(a, b *Catch) int { return b.Runs - a.Runs })
	return t.Campaign, nil
}

// Reduce gives each of a campaign's catches its report, and saves its case under dir if that is set. It reduces the
// first limit of them, and calls begin before each. If ctx ends, the rest are reported as they are.
func Reduce(
	ctx context.Context, c *Campaign, matrix runner.Matrix, limit uint, dir string, begin func(int, *reduce.Live),
) (err error) {
	for i, catch := range c.Catches {
		reducer, best := reduce.On(matrix, catch.Node), catch.Example
		if uint(i) < limit && ctx.Err() == nil && err == nil {
			begin(i, reducer)
			if best, err = reducer.Reduce(ctx, best); errors.Is(err, reduce.ErrUnsteady) {
				err = nil // An unsteady example is reported as it is.
			}
		}
		var unsaved error
		catch.Report, unsaved = reducer.Report(ctx, catch.Example.Case, best, dir)
		err = cmp.Or(err, unsaved)
	}
	err = cmp.Or(err, ctx.Err())
	c.Partial = err != nil
	return err
}

// tally is a campaign on its way.
type tally struct {
	*Campaign
	byKind map[string]*Catch
}

var (
	generatedModule = regexp.MustCompile(`m\d+\.[cm]?js$`)
	// particular matches what tells one graph from another: paths, and numbered names.
	particular = regexp.MustCompile(
		`[^\s'"(“]*[/#][^\s'",)”]+|[\w-]+\.[cm]?js(on)?\b|\b((only_)?[mpb]\d+|index|app)\b`)
)

func (t *tally) add(result runner.Result, f reduce.Finding, modules int) {
	if t.Runs++; result.Verdict == runner.Error {
		t.Errors = append(t.Errors, result)
		return
	}
	evaluated := map[string]bool{}
	for _, name := range f.Node.Order {
		if generatedModule.MatchString(name) {
			evaluated[name] = true
		}
	}
	if 2*len(evaluated) >= modules {
		t.Deep++
	}
	switch {
	case f.Node.Signal != "":
		t.Crashed++
	case result.Fails() && result.Flaky != runner.SideBoth:
		t.catch(result, f)
	case result.Verdict == runner.Flaky:
		t.Unsteady++
	}
}

func (t *tally) catch(result runner.Result, f reduce.Finding) {
	f.Symptom = runner.Unsteady
	if symptoms := runner.Diagnose(&f.Case.Manifest, f.Node, f.Subject, result.Differs); result.Verdict != runner.Flaky {
		f.Symptom = symptoms[0]
	}
	kind := particular.ReplaceAllString(cmp.Or(f.Symptom.Gist, f.Symptom.Title), "X")
	if t.byKind == nil {
		t.byKind = map[string]*Catch{}
	}
	if t.byKind[kind] == nil {
		t.byKind[kind] = &Catch{}
		t.Catches = append(t.Catches, t.byKind[kind])
	}
	catch := t.byKind[kind]
	if catch.Runs++; catch.Runs == 1 || len(f.Case.Files) < len(catch.Example.Case.Files) {
		catch.Example, catch.Node = f, result.Node
	}
}
