// Package bisect finds the releases of Node at which a case's behaviour changed.
package bisect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// steadyRuns is how often a release that the answer rests on must do the same.
const steadyRuns = 3

// Node is one open release. An *oracle.Runtime is one.
type Node interface {
	Observe(ctx context.Context, c *cases.Case) (*oracle.Observation, error)
	Close() error
}

// Search is the question.
type Search struct {
	Case *cases.Case
	// Good and Bad are exact versions, in either order.
	Good, Bad string
	// Releases lists what the source offers, oldest first.
	Releases []string
	// Compare lists the comparisons to follow. If empty, all are.
	Compare []runner.Comparison
	// Open gets a release, installing it if need be.
	Open func(ctx context.Context, version string) (Node, error)
	// Log receives a line for each release that is tried.
	Log io.Writer
}

// progress is a search under way, with its answer so far.
type progress struct {
	Result
	search   *Search
	outcomes map[string]*oracle.Observation
}

var errUnavailable = errors.New("could not be had")

// Run searches each release line by itself, since features are backported.
func (s Search) Run(ctx context.Context) (*Result, error) {
	r := &progress{Result{Case: s.Case.ID, Old: s.Good, New: s.Bad}, &s, map[string]*oracle.Observation{}}
	if oracle.CompareVersions(r.Old, r.New) > 0 {
		r.Old, r.New = r.New, r.Old
	}
	if err := r.checkEnds(ctx); err != nil {
		return nil, err
	}
	releases := slices.DeleteFunc(slices.Clone(s.Releases), func(v string) bool {
		return oracle.CompareVersions(v, r.Old) <= 0 || oracle.CompareVersions(v, r.New) >= 0
	})
	releases = slices.Concat([]string{r.Old}, releases, []string{r.New})
	r.Missing = gaps(releases)
	for len(releases) > 0 {
		n := 1
		for n < len(releases) && pinned.Major(releases[n]) == pinned.Major(releases[0]) {
			n++
		}
		if err := r.searchLine(ctx, releases[:n:n]); err != nil {
			return nil, err
		}
		releases = releases[n:]
	}
	return &r.Result, nil
}

func (r *progress) checkEnds(ctx context.Context) error {
	for _, version := range []string{r.Old, r.New} {
		if err := r.observe(ctx, version, steadyRuns); err != nil {
			return err
		}
	}
	r.Parts = r.differences(r.outcomes[r.Old], r.outcomes[r.New])
	if len(r.Parts) == 0 {
		return fmt.Errorf("case %s does the same on Node %s and %s: there is no change to find",
			r.search.Case.ID, r.Old, r.New)
	}
	r.search.Compare = r.Parts
	return nil
}

// differences lists the followed comparisons in which two observations differ.
func (r *progress) differences(a, b *oracle.Observation) []runner.Comparison {
	differs := runner.Moved(a, b)
	if len(r.search.Compare) == 0 || a.Limit != b.Limit {
		return differs
	}
	return slices.DeleteFunc(differs, func(part runner.Comparison) bool {
		return !slices.Contains(r.search.Compare, part)
	})
}

func (r *progress) isOld(o *oracle.Observation) bool {
	return len(r.differences(r.outcomes[r.Old], o)) == 0
}

func (r *progress) with(ctx context.Context, version string, work func(Node) error) error {
	node, err := r.search.Open(ctx, version)
	if err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("Node %s %w: %w", version, errUnavailable, err))
	}
	return errors.Join(work(node), node.Close())
}

// observe runs the case on a release, and fails if any run differs from the first that was made there.
func (r *progress) observe(ctx context.Context, version string, runs int) error {
	return r.with(ctx, version, func(node Node) error {
		for range runs {
			o, err := node.Observe(ctx, r.search.Case)
			if err != nil {
				return err
			}
			if first := r.outcomes[version]; first == nil {
				r.outcomes[version] = o
			} else if parts := r.differences(first, o); len(parts) > 0 {
				return fmt.Errorf("case %s is not stable: on Node %s its %s changed from one run to the next: "+
					"make it deterministic, or follow another comparison with --compare", r.search.Case.ID, version, parts[0])
			}
		}
		return nil
	})
}

// searchLine takes it that a line changes once: it tries the last release, then the first, and then halves the rest.
func (r *progress) searchLine(ctx context.Context, releases []string) error {
	line := Line{Major: pinned.Major(releases[0])}
	for len(releases) > 0 {
		at := len(releases) / 2
		if line.After == "" {
			at = len(releases) - 1
		} else if line.Before == "" {
			at = 0
		}
		version := releases[at]
		var err error
		if r.outcomes[version] == nil {
			err = r.observe(ctx, version, 1)
		}
		switch {
		case errors.Is(err, errUnavailable):
			fmt.Fprintln(r.search.Log, err)
			r.Missing, releases = append(r.Missing, version), slices.Delete(releases, at, at+1)
		case err != nil:
			return err
		case r.isOld(r.outcomes[version]):
			fmt.Fprintf(r.search.Log, "Node %s: as %s\n", version, r.Old)
			line.Before, releases = version, releases[at+1:]
		default:
			fmt.Fprintf(r.search.Log, "Node %s: changed\n", version)
			line.After, releases = version, releases[:at]
		}
	}
	return r.addLine(ctx, line)
}

func (r *progress) addLine(ctx context.Context, line Line) (err error) {
	if line.Before == "" && line.After == "" {
		return nil
	}
	if last := len(r.Lines) - 1; line.Before == "" && last >= 0 && r.Lines[last].After == "" {
		line.Before = r.Lines[last].Before
	}
	if line.Before != "" && line.After != "" {
		for _, version := range []string{line.Before, line.After} {
			if err := r.observe(ctx, version, steadyRuns-1); err != nil {
				return err
			}
		}
		before, after := r.outcomes[line.Before], r.outcomes[line.After]
		line.Change = &Change{
			Before: runner.Normalise(before), After: runner.Normalise(after), Differs: r.differences(before, after),
			Skipped: gaps([]string{line.Before, line.After}), Again: r.differences(after, r.outcomes[r.New]),
		}
		err = r.with(ctx, line.After, func(node Node) (err error) {
			line.Change.Flags, err = r.restoringFlags(ctx, node)
			return err
		})
	}
	r.Lines = append(r.Lines, line)
	return err
}

var negatedFlag = regexp.MustCompile(`--no-experimental-[a-z0-9-]+`)

// restoringFlags tries each flag with which the release's help says that an experiment can be turned off.
func (r *progress) restoringFlags(ctx context.Context, node Node) (flags []string, err error) {
	help, err := node.Observe(ctx, &cases.Case{Manifest: cases.Manifest{Args: []string{"--help"}}})
	if err != nil {
		return nil, err
	}
	candidates := slices.Compact(slices.Sorted(slices.Values(negatedFlag.FindAllString(help.Stdout, -1))))
	fmt.Fprintf(r.search.Log, "Flags to try: %d\n", len(candidates))
	for _, flag := range candidates {
		flagged := *r.search.Case
		flagged.Args = append([]string{flag}, flagged.Args...)
		o, err := node.Observe(ctx, &flagged)
		if err != nil {
			return nil, err
		}
		if r.isOld(o) {
			flags = append(flags, flag)
		}
	}
	return flags, nil
}
