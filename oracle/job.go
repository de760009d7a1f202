package oracle

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// Limits on one run of one case, besides the time that the case allows itself.
const (
	maxOutput   = 8 << 20
	maxMemory   = 2 << 30
	keptAtLimit = 16 << 10
)

const searchPath = "/usr/local/bin:/usr/bin:/bin"

// job describes one run of a case, in a shared root unless that is nil, and traced unless trace is nil.
func (r *Runtime) job(c *cases.Case, layout job.Layout, shared *sharedRoot, trace *probe.Settings) *job.Job {
	head, args, own := r.preset.translate(c)
	j := &job.Job{
		Top:     layout.Top,
		Entries: entries(c, layout, trace != nil),
		Argv:    slices.Concat(r.argv, head),
		Stdin:   c.Stdin,
		Limits:  job.Limits{Time: c.TimeLimit(), Output: maxOutput, Memory: maxMemory, Kept: keptAtLimit},
	}
	root, names := layout.Case, maps.Keys(c.Files)
	if shared != nil {
		j.Shared, root, names = &shared.Tree, shared.dir, slices.Values(shared.names)
	}
	j.Dir = path.Join(root, c.Cwd)
	env := map[string]string{
		"HOME": layout.Beside("home"), "TMPDIR": layout.Beside("temp"), "PATH": searchPath,
	}
	if r.line != "" {
		env["GONODE_VERSION"] = r.line
	}
	maps.Copy(env, own)
	if trace != nil {
		script := layout.Beside(probe.File)
		j.Entries = append(j.Entries, job.Entry{Path: script, Data: probe.Script(root, names, *trace)})
		j.Argv = append(j.Argv, r.preloadFlag(), script)
		if options, ok := env["NODE_OPTIONS"]; ok { // Its preloads run before those of the command line.
			env["NODE_OPTIONS"] = "--require " + script + " " + options
		}
	}
	for _, arg := range args {
		j.Argv = append(j.Argv, strings.ReplaceAll(arg, cases.Placeholder, root))
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		j.Env = append(j.Env, name+"="+strings.ReplaceAll(env[name], cases.Placeholder, root))
	}
	return j
}

func (r *Runtime) preloadFlag() string { return cmp.Or(r.preset.preload, "--require") }

func entries(c *cases.Case, layout job.Layout, traced bool) []job.Entry {
	var list []job.Entry
	for _, folder := range []string{layout.Case, layout.Beside("home"), layout.Beside("temp")} {
		list = append(list, job.Entry{Path: folder + "/"})
	}
	for _, name := range slices.Sorted(maps.Keys(c.Files)) {
		text := c.Files[name]
		if traced {
			text = mark(c, name, text)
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

// mark returns a file's text as the traced run has it.
func mark(c *cases.Case, name, text string) string {
	if slices.ContainsFunc(c.Unmarked, func(unmarked string) bool { return path.Clean(unmarked) == name }) {
		return text
	}
	return probe.Mark(name, text)
}
