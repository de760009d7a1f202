// Package oracle runs a case on a runtime and says what happened. A runtime is real Node (in a container, on this
// machine, or as a recording) or any command under test. Judging observations is left to package runner.
package oracle

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// Limits on one run of one case, besides the time that the case allows itself.
const (
	maxOutput   = 8 << 20
	maxMemory   = 2 << 30
	keptAtLimit = 16 << 10
)

// Identity says what a runtime is.
type Identity struct {
	// Name is "node", a preset such as "gonode" or "node@22", or a subject's command line as it was given.
	Name string `json:"name"`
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
	return r.Name != Gonode || slices.Contains(pinned.Modelled(), release)
}

// Close removes the runtime's container, or ends the processes that its cases left behind.
func (r *Runtime) Close() error {
	if r.executor == nil {
		return nil
	}
	return r.executor.Close()
}

// Observe runs a case twice at the same path: untouched, for its output and exit status, and then traced, for
// its load order and cache. A case that fails, crashes or hangs is an observation like any other; an error means
// that it could not be run, that ctx ended, or that its recording is missing or stale.
func (r *Runtime) Observe(ctx context.Context, c *cases.Case) (*Observation, error) {
	if r.executor == nil {
		return replay(c, r.Version)
	}
	layout, err := r.executor.Layout()
	if err != nil {
		return nil, err
	}
	pristine, err := r.executor.Run(ctx, r.job(c, layout, false))
	if err != nil {
		return nil, err
	}
	if pristine.Limit != "" {
		return newScrubber(layout, r.argv[0]).observation(pristine), nil
	}
	traced, err := r.executor.Run(ctx, r.job(c, layout, true))
	if err != nil {
		return nil, err
	}
	log := probe.Read(string(traced.Stderr))
	scrub := newScrubber(layout, log.ExecPath, r.argv[0])
	o, again := scrub.observation(pristine), scrub.observation(traced)
	o.Disturbed = again.Stdout != o.Stdout || again.Exit != o.Exit || again.Signal != o.Signal || again.Limit != ""
	if !o.Disturbed {
		o.Order, o.Cache = scrub.files(log.Order), scrub.cache(log.Cache)
	}
	return o, nil
}

func (r *Runtime) job(c *cases.Case, layout job.Layout, traced bool) *job.Job {
	j := &job.Job{
		Top:     layout.Top,
		Entries: entries(c, layout, traced),
		Dir:     path.Join(layout.Case, c.Cwd),
		Argv:    slices.Concat(r.argv, r.preset.args),
		Stdin:   c.Stdin,
		Limits:  job.Limits{Time: c.TimeLimit(), Output: maxOutput, Memory: maxMemory, Kept: keptAtLimit},
	}
	env := map[string]string{
		"HOME": layout.Beside("home"), "TMPDIR": layout.Beside("temp"), "PATH": "/usr/local/bin:/usr/bin:/bin",
	}
	if r.line != "" {
		env["GONODE_VERSION"] = r.line
	}
	maps.Copy(env, r.preset.env)
	maps.Copy(env, c.Env)
	if traced {
		script := layout.Beside("probe.cjs")
		j.Entries = append(j.Entries, job.Entry{Path: script, Data: probe.Script(layout.Case, maps.Keys(c.Files))})
		j.Argv = append(j.Argv, cmp.Or(r.preset.preload, "--require"), script)
		if options, ok := env["NODE_OPTIONS"]; ok { // Its preloads run before those of the command line.
			env["NODE_OPTIONS"] = "--require " + script + " " + options
		}
	}
	for _, arg := range c.Args {
		j.Argv = append(j.Argv, strings.ReplaceAll(cmp.Or(r.preset.aliases[arg], arg), cases.Placeholder, layout.Case))
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		j.Env = append(j.Env, name+"="+strings.ReplaceAll(env[name], cases.Placeholder, layout.Case))
	}
	return j
}

func entries(c *cases.Case, layout job.Layout, traced bool) []job.Entry {
	var list []job.Entry
	for _, folder := range []string{layout.Case, layout.Beside("home"), layout.Beside("temp")} {
		list = append(list, job.Entry{Path: folder + "/"})
	}
	for _, name := range slices.Sorted(maps.Keys(c.Files)) {
		text := c.Files[name]
		if traced && !slices.ContainsFunc(c.Unmarked, func(unmarked string) bool { return path.Clean(unmarked) == name }) {
			text = probe.Mark(name, text)
		}
		// Modes do not survive embedding, so a shebang stands in for the executable bit.
		executable := strings.HasPrefix(text, "#!")
		list = append(list, job.Entry{Path: layout.Case + "/" + name, Data: []byte(text), Executable: executable})
	}
	for name, target := range c.Symlinks {
		list = append(list, job.Entry{Path: path.Join(layout.Case, name), Target: target})
	}
	return list
}
