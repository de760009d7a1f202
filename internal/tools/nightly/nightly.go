// Package nightly finds what changed between two nights: in the subject's results, and in Node itself. Wording that is
// left to package reports.
package nightly

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Night is what one nightly run found.
type Night struct {
	// Run is every case on the modelled lines. Last is that of the night before, or nil on a first night.
	Run, Last *runner.Run
	// Catalogue names the cases' features. It may be nil.
	Catalogue cases.Catalogue
	// Old holds the versions of Node that ran only the witnesses.
	Old []OldNode
}

// Shift is a case on which Node did one thing and then another.
type Shift struct {
	Case          string
	Differs       []runner.Comparison
	Before, After *runner.Outcome
}

// shift returns how two observations of a case differ. If they do not, its Differs is empty.
func shift(id string, before, after *oracle.Observation) Shift {
	s := Shift{Case: id, Differs: runner.Moved(before, after)}
	if len(s.Differs) > 0 {
		s.Before, s.After = runner.Normalise(before), runner.Normalise(after)
	}
	return s
}

// decisive reports whether the shift is in what a witness answers with.
func (s Shift) decisive() bool { return slices.ContainsFunc(s.Differs, answersWith) }

func answersWith(c runner.Comparison) bool {
	return c == runner.CompareStdout || c == runner.CompareExit
}

// OldNode is how a version that no longer changes stands to its recordings, of which the support table is made.
type OldNode struct {
	Node string
	// Ran counts the witnesses that ran, and Departures lists those that did not do as recorded.
	Ran        int
	Departures []Shift
	// Err says why the version, or one of the witnesses, could not be run.
	Err error
}

// RunWitnesses runs witnesses on a version of Node, and compares their stdout and exit status with its recordings.
func RunWitnesses(ctx context.Context, request string, options oracle.Options, witnesses []*cases.Case) OldNode {
	options.Live = true
	live, err := oracle.OpenNode(ctx, request, options)
	if err != nil {
		return OldNode{Node: request, Err: err}
	}
	defer live.Close()
	old := OldNode{Node: live.Version}
	recorded, err := oracle.OpenNode(ctx, live.Version, oracle.Options{Kind: oracle.Recorded})
	if err != nil {
		return OldNode{Node: live.Version, Err: err}
	}
	shifts := make([]Shift, len(witnesses))
	var mu sync.Mutex
	parallel.Each(ctx, len(witnesses), 0, func(i int) {
		var after *oracle.Observation
		before, err := recorded.Observe(ctx, witnesses[i])
		if err == nil {
			after, err = live.Run(ctx, witnesses[i])
		}
		mu.Lock()
		defer mu.Unlock()
		if err != nil {
			old.Err = fmt.Errorf("%s: %w", witnesses[i].ID, err)
			return
		}
		old.Ran++
		shifts[i] = shift(witnesses[i].ID, before, after)
		shifts[i].Differs = slices.DeleteFunc(shifts[i].Differs, func(c runner.Comparison) bool { return !answersWith(c) })
	})
	old.Departures = slices.DeleteFunc(shifts, func(s Shift) bool { return !s.decisive() })
	return old
}

// Release is what a release of Node changed from an earlier one of its line.
type Release struct {
	Node, Earlier string
	// New is set if last night did not run the release.
	New      bool
	Features []ShiftedFeature
}

// ShiftedFeature is a feature with the cases that a release changes. If its witness is among them, that is the first.
type ShiftedFeature struct {
	// Feature is nil for a case that lists none.
	Feature *cases.Feature
	Shifts  []Shift
}

// Releases compares each release with the one of its line that ran beside it, such as the pinned one. A release that
// ran alone is compared with the one that it has replaced since last night.
func (n *Night) Releases() (releases []Release) {
	for _, column := range n.Run.Columns {
		isNew := n.Last == nil ||
			!slices.ContainsFunc(n.Last.Columns, func(last runner.Column) bool { return last.Node == column.Node })
		for _, run := range []*runner.Run{n.Run, n.Last} {
			earlier := predecessor(run, column.Node)
			if earlier != "" && (run == n.Run || isNew) {
				releases = append(releases, Release{column.Node, earlier, isNew, n.group(n.shifts(run, earlier, column.Node))})
				break
			}
		}
	}
	return releases
}

// predecessor returns the newest version in a run that precedes another on its line, or "". The run may be nil.
func predecessor(r *runner.Run, version string) (newest string) {
	if r == nil {
		return ""
	}
	for _, result := range r.Results {
		if result.Expected != "" && pinned.Major(result.Node) == pinned.Major(version) &&
			oracle.CompareVersions(result.Node, version) < 0 &&
			(newest == "" || oracle.CompareVersions(result.Node, newest) > 0) {
			newest = result.Node
		}
	}
	return newest
}

// sightings returns what a version of Node did steadily, by each case's id and hash.
func sightings(r *runner.Run, version string) map[[2]string]*oracle.Observation {
	hashes, seen := hashesOf(r), map[[2]string]*oracle.Observation{}
	for _, result := range r.Results {
		if result.Node == version && result.Flaky != runner.SideNode && result.Flaky != runner.SideBoth {
			seen[[2]string{result.Case, hashes[result.Case]}] = r.Observations[result.Expected].Raw
		}
	}
	return seen
}

func hashesOf(r *runner.Run) map[string]string {
	hashes := map[string]string{}
	for _, c := range r.Cases {
		hashes[c.ID] = c.Hash
	}
	return hashes
}

// shifts returns, by id, the cases on which a version did not do as an earlier one did in some run.
func (n *Night) shifts(run *runner.Run, earlier, version string) map[string]Shift {
	before, shifts := sightings(run, earlier), map[string]Shift{}
	for key, after := range sightings(n.Run, version) {
		if s := shift(key[0], before[key], after); len(s.Differs) > 0 {
			shifts[s.Case] = s
		}
	}
	return shifts
}

// group puts each case under the most basic of its features whose witness gives another answer, or else under its own.
// Those features come first.
func (n *Night) group(shifts map[string]Shift) (groups []ShiftedFeature) {
	answers := func(f *cases.Feature) bool { return shifts[f.Witness].decisive() }
	for _, f := range n.Catalogue {
		if answers(f) {
			groups = append(groups, ShiftedFeature{f, []Shift{shifts[f.Witness]}})
		}
	}
	for _, c := range n.Run.Cases {
		s, shifted := shifts[c.ID]
		feature, needed := n.Catalogue.Find(c.OwnFeature()), n.Catalogue.Needed(c.Features...)
		if !shifted || feature != nil && feature.Witness == c.ID && answers(feature) {
			continue
		}
		if at := slices.IndexFunc(needed, answers); at >= 0 {
			feature = needed[at]
		}
		at := slices.IndexFunc(groups, func(g ShiftedFeature) bool { return feature != nil && g.Feature == feature })
		if at < 0 {
			at, groups = len(groups), append(groups, ShiftedFeature{Feature: feature})
		}
		groups[at].Shifts = append(groups[at].Shifts, s)
	}
	return groups
}

// Edited returns the ids of the cases whose files are not those of last night.
func (n *Night) Edited() (ids []string) {
	if n.Last == nil {
		return nil
	}
	before := hashesOf(n.Last)
	for _, c := range n.Run.Cases {
		if was := before[c.ID]; was != "" && c.Hash != "" && was != c.Hash { // The cases of a lost shard have no hash.
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// ExitCode is 2 if anything could not be run; else 1 if a result fails or regressed, or if an old Node departs from
// its recordings; else 0.
func (n *Night) ExitCode() int {
	code := n.Run.ExitCode()
	if n.Last != nil {
		code = max(code, runner.NewTriage(n.Last, n.Run).ExitCode())
	}
	for _, old := range n.Old {
		if old.Err != nil {
			return 2
		}
		code = max(code, min(len(old.Departures), 1))
	}
	return code
}
