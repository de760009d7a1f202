// Package oracle runs a case on a runtime and says what happened. A runtime is real Node (in a container, on this
// machine, or as a recording) or any command under test. Judging observations is left to package runner.
package oracle

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// Identity says what a runtime is.
type Identity struct {
	// Name is "node", a preset such as "gonode" or "node@22", or a subject's command line as it was given.
	Name string `json:"name"`
	// Command is set if a subject was renamed. It is the name that it was opened by.
	Command string `json:"command,omitempty"`
	// Version is exact for Node, such as "24.16.0". For other runtimes it is what --version printed.
	Version string `json:"version,omitempty"`
	// Digest changes when a subject's executable does, or a file that its command line names.
	Digest string `json:"digest,omitempty"`
	// Kind is where the runtime runs, and Why explains the choice if it was left to Auto.
	Kind Kind   `json:"oracle"`
	Why  string `json:"why,omitempty"`
}

// Runtime runs cases, several at a time if called from several goroutines. It must be closed.
type Runtime struct {
	Identity

	executor job.Executor // Nil for a recording.
	argv     []string
	preset   preset
	line     string // The major version that GONODE_VERSION is set to.
	tuning   *tuning
	roots    *sync.Map // For each rootKey, a function that gives the same sharedRoot every time.
}

// As returns the runtime with GONODE_VERSION set to the major of a Node version, as it is for that Node itself.
// The result shares r's resources: close only r.
func (r *Runtime) As(version string) *Runtime {
	profiled := *r
	profiled.line = pinned.Major(version)
	return &profiled
}

// Models reports whether the runtime can be judged against a version of Node. Only gonode declines some.
func (r *Runtime) Models(version string) bool {
	release, _ := pinned.Release(pinned.Major(version))
	return r.Name != Gonode && r.Command != Gonode || slices.Contains(pinned.Modelled(), release)
}

// Close removes the runtime's container, if it has one, and its copies of shared roots.
func (r *Runtime) Close() error {
	if r.executor == nil {
		return nil
	}
	return r.executor.Close()
}

// Observe runs a case twice at the same path: untouched, for its output and exit status, and then traced, for the
// rest. A case that fails, crashes or hangs is an observation like any other; an error means that it could not be
// run, that ctx ended, or that its recording is missing or stale.
func (r *Runtime) Observe(ctx context.Context, c *cases.Case) (*Observation, error) {
	if r.executor == nil {
		return replay(c, r.Version)
	}
	known, err := r.calibrate(ctx)
	if err != nil {
		return nil, err
	}
	runs, err := r.runTwice(ctx, c, known.entry)
	if err != nil {
		return nil, err
	}
	if r.isNode() && runs.log.Start == nil && known.failsLike(runs.pristine) {
		return nil, fmt.Errorf("real Node %s cannot start: an empty program fails, %s", r.Version, known.empty.lastWords())
	}
	return runs.observation(known), nil
}

// Run runs a case once, untouched: the observation has its output and how it ended, and no trace. It costs half of
// what Observe does, and needs a runtime that is not a recording.
func (r *Runtime) Run(ctx context.Context, c *cases.Case) (*Observation, error) {
	if r.executor == nil {
		return nil, errors.New("a recording cannot run a case: use --oracle local or container")
	}
	layout, err := r.layout(c)
	if err != nil {
		return nil, err
	}
	out, err := r.execute(ctx, c, layout, nil)
	if err != nil {
		return nil, err
	}
	return newScrubber(layout, r.argv[0]).observation(out), nil
}

func (r *Runtime) isNode() bool { return r.Name == "node" && r.Digest == "" }

// runTwice leaves the traced run out if the untouched one was stopped.
func (r *Runtime) runTwice(ctx context.Context, c *cases.Case, entry map[string]any) (*twoRuns, error) {
	layout, err := r.layout(c)
	if err != nil {
		return nil, err
	}
	pristine, err := r.execute(ctx, c, layout, nil)
	if err != nil {
		return nil, err
	}
	traced := &job.Output{}
	if pristine.Limit == "" {
		// Watching stacks can be noticed, so it is done only where there is a line to decide about.
		stacks := len(chatter.Find(string(pristine.Stdout)+"\n"+string(pristine.Stderr))) > 0
		if traced, err = r.execute(ctx, c, layout, &probe.Settings{Stacks: stacks, Entry: entry}); err != nil {
			return nil, err
		}
	}
	return newTwoRuns(layout, r.argv[0], pristine, traced), nil
}

// layout names the staged folder after the case, by what stays the same wherever its suite lies.
func (r *Runtime) layout(c *cases.Case) (job.Layout, error) {
	return r.executor.Layout(jsonfile.Digest(path.Base(c.ID), c.Hash()))
}
