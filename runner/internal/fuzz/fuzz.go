// Package fuzz runs generated graphs on Node and a subject, and groups the differences by cause.
package fuzz

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/generate"
	"github.com/nodediff/nodediff/runner/internal/reduce"
)

// batchSize is how many graphs are held in memory at once.
const batchSize = 100

// Campaign is a sequence of graphs and what became of them. A run is one graph on one version of Node.
type Campaign struct {
	Seed  uint64
	Count int

	// Runs counts the runs that ended, and Deep those in which Node evaluated at least half of the modules.
	Runs, Deep int
	// Unsteady counts the runs set aside because Node disagreed with itself.
	Unsteady int
	// Crashed counts the runs set aside because Node was killed by a signal, as it is when a check in V8 fails.
	Crashed int
	// Errors holds the runs that could not be made.
	Errors []runner.Result
	// Causes is sorted, the most frequent first.
	Causes []*Cause
}

// Cause is a group of differences that read alike once the generated names are taken out.
type Cause struct {
	Title string
	Runs  int
	// Example is the smallest of them, and Node the version on which it showed.
	Example reduce.Finding
	Node    string
}

// Run runs the graphs on the matrix's runtimes. If ctx ends, the campaign holds the results so far.
func (c *Campaign) Run(ctx context.Context, matrix runner.Matrix, progress func(done, total int)) error {
	matrix.Progress = func(_ runner.Result, done, _ int) { progress(c.Runs+done, c.Count*len(matrix.Nodes)) }
	for first := 0; first < c.Count && ctx.Err() == nil; first += batchSize {
		graphs, modules := map[string]*cases.Case{}, map[string]int{}
		for number := first; number < min(first+batchSize, c.Count); number++ {
			graph, size, err := generate.Graph(c.Seed, number)
			if err != nil {
				return err
			}
			graphs[graph.ID], modules[graph.ID] = graph, size
		}
		matrix.Cases = slices.SortedFunc(maps.Values(graphs), func(a, b *cases.Case) int { return cmp.Compare(a.ID, b.ID) })
		run, err := matrix.Run(ctx)
		if err != nil {
			return err
		}
		for _, result := range run.Results {
			c.add(result, reduce.Finding{
				Case: graphs[result.Case], Node: run.Observations[result.Expected].Raw,
				Subject: run.Observations[result.Actual].Raw,
			}, modules[result.Case])
		}
	}
	slices.SortStableFunc(c.Causes, func(a, b *Cause) int { return b.Runs - a.Runs })
	return nil
}

func (c *Campaign) add(result runner.Result, f reduce.Finding, modules int) {
	if c.Runs++; result.Verdict == runner.Error {
		c.Errors = append(c.Errors, result)
		return
	}
	evaluated := map[string]bool{}
	for _, name := range f.Node.Order {
		if generatedModule.MatchString(name) {
			evaluated[name] = true
		}
	}
	if 2*len(evaluated) >= modules {
		c.Deep++
	}
	if f.Node.Signal != "" {
		c.Crashed++
		return
	}
	if !result.Fails() || result.Flaky == runner.SideBoth {
		if result.Verdict == runner.Flaky {
			c.Unsteady++
		}
		return
	}
	f.Symptom, _ = reduce.Diagnose(f.Node, f.Subject)
	title := causeOf(f.Symptom)
	if result.Verdict == runner.Flaky {
		title = "the subject disagrees with itself"
	}
	at := slices.IndexFunc(c.Causes, func(cause *Cause) bool { return cause.Title == title })
	if at < 0 {
		at, c.Causes = len(c.Causes), append(c.Causes, &Cause{Title: title})
	}
	cause := c.Causes[at]
	if cause.Runs++; cause.Runs == 1 || len(f.Case.Files) < len(cause.Example.Case.Files) {
		cause.Example, cause.Node = f, result.Node
	}
}

var (
	generatedModule = regexp.MustCompile(`m\d+\.[cm]?js$`)
	// particular matches what tells one graph from another: paths, and numbered names.
	particular = regexp.MustCompile(`[^\s'"(]*[/#][^\s'",)]*|[\w-]+\.[cm]?js(on)?\b|\b((only_)?[mpb]\d+|index|app)\b`)
	failure    = regexp.MustCompile(`^(ERR_|MODULE_NOT_FOUND|\w*Error\b)`)
	words      = regexp.MustCompile(`[^\s,]+`)
)

// causeOf words a symptom without its particulars. Of two lines about the same step, only the words that differ count.
func causeOf(s reduce.Symptom) string {
	if s.Part == runner.CompareCache {
		return "cache: require.cache differs at exit"
	}
	step, node, _ := strings.Cut(s.Node, ": ")
	if subject, same := strings.CutPrefix(s.Subject, step+": "); same && s.Part == runner.CompareStdout {
		s.Node, s.Subject = step+": "+unshared(node, subject), step+": "+unshared(subject, node)
	}
	s.Node, s.Subject = particular.ReplaceAllString(s.Node, "X"), particular.ReplaceAllString(s.Subject, "X")
	return s.String()
}

// unshared returns the words of own that other lacks. If own is what a module exports and other an error, the
// names are beside the point.
func unshared(own, other string) string {
	if failure.MatchString(other) && !failure.MatchString(own) {
		return "loads"
	}
	theirs := words.FindAllString(other, -1)
	return strings.Join(slices.DeleteFunc(words.FindAllString(own, -1), func(word string) bool {
		return slices.Contains(theirs, word)
	}), " ")
}
