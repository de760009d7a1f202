// Package consume uses a package as its users would: each export by require and by import, and each command, in a
// process of its own on every runtime. It judges who is hurt. Wording that is left to package reports.
package consume

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/internal/tools/publish"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

//go:embed *.js
var scripts embed.FS

// Gate is a release and the runtimes to try it on. The caller opens and closes both.
type Gate struct {
	Package *publish.Package
	// Against, if not nil, is an earlier release, whose users must lose nothing.
	Against  *publish.Package
	Nodes    runner.Nodes
	Subjects []*oracle.Runtime
	// DefaultNodes says that nobody asked for these versions, so the package answers only for those that it promises.
	DefaultNodes bool
	// Exclude, if not nil, matches the names of the entry points to leave out.
	Exclude *regexp.Regexp
	// Jobs is how many processes run at once. If zero, it is the number of CPUs.
	Jobs int
	// Progress, if not nil, is called after each process, by one goroutine at a time.
	Progress func(done, total int)
}

// column is a runtime. Nodes come first, from the oldest.
type column struct {
	*oracle.Runtime
	isSubject, unpromised bool
}

// plan is what a gate tries.
type plan struct {
	Gate
	columns  []column
	now, old *release
	entries  []string // The new release's own.
	common   []string // The entries of either release that both can reach.
	excluded map[string]bool
}

// Run tries the release. An error means that there is no verdict.
func (g Gate) Run(ctx context.Context) (*Survey, error) {
	p := &plan{Gate: g, now: newRelease(g.Package), excluded: map[string]bool{}}
	survey := &Survey{Format: surveyFormat, Package: p.now.title(), Entries: []EntryPoint{}}
	byAge := func(a, b runner.Node) int { return oracle.CompareVersions(a.Version, b.Version) }
	for _, node := range slices.SortedFunc(slices.Values(g.Nodes), byAge) {
		p.columns = append(p.columns, column{node.Runtime, false, g.DefaultNodes && isUnpromised(g.Package, node.Version)})
		survey.Nodes = append(survey.Nodes, node.Identity)
	}
	for _, subject := range g.Subjects {
		p.columns = append(p.columns, column{Runtime: subject, isSubject: true})
		survey.Subjects = append(survey.Subjects, subject.Identity)
	}
	if p.entries = p.included(p.now.entries()); len(p.entries) == 0 && len(p.excluded) > 0 {
		return nil, errors.New("--exclude leaves no entry point: narrow it")
	}
	if g.Against != nil {
		p.old = newRelease(g.Against)
		survey.Against = p.old.title()
		p.common = slices.DeleteFunc(p.included(append(p.old.entries(), p.entries...)), func(entry string) bool {
			return !p.old.reaches(entry) || !p.now.reaches(entry)
		})
	}
	if err := p.observe(ctx); err != nil {
		return nil, err
	}
	survey.Findings = p.judge()
	for _, entry := range p.entries {
		if entry != "./"+publish.ManifestFile { // It is there for tools.
			survey.Entries = append(survey.Entries, EntryPoint{Name: p.now.nameOf(entry), Loads: p.loads(entry)})
		}
	}
	survey.Excluded = slices.Sorted(maps.Keys(p.excluded))
	return survey, nil
}

// included sorts entries, and drops repeats and those that are excluded.
func (p *plan) included(entries []string) []string {
	slices.Sort(entries)
	return slices.DeleteFunc(slices.Compact(entries), func(entry string) bool { return p.excludes(p.now.nameOf(entry)) })
}

// excludes reports whether an entry point is left out, and remembers that it was.
func (p *plan) excludes(name string) bool {
	if p.Exclude != nil && p.Exclude.MatchString(name) {
		p.excluded[name] = true
	}
	return p.excluded[name]
}

// task is one process.
type task struct {
	*release
	attempt
	column int
}

// tasks readies a release's project and its table of sightings, and lists what will fill the table.
func (p *plan) tasks(r *release, entries []string) (tasks []task) {
	names, _ := fs.Glob(scripts, "*")
	for _, name := range names {
		text, _ := scripts.ReadFile(name)
		r.Project.Put(name, text)
	}
	r.Project.Put(publish.ManifestFile, []byte("{}"))
	for _, entry := range entries {
		for _, way := range r.ways(entry) {
			r.sightings[attempt{entry, way}] = make([]*sighting, len(p.columns))
			for i := range p.columns {
				tasks = append(tasks, task{r, attempt{entry, way}, i})
			}
		}
	}
	return tasks
}

func (p *plan) observe(ctx context.Context) error {
	tasks := p.tasks(p.now, p.included(slices.Concat(p.entries, p.common)))
	if p.old != nil {
		tasks = append(tasks, p.tasks(p.old, p.common)...)
	}
	if err := p.perform(ctx, tasks, p.Jobs); err != nil {
		return err
	}
	// Two processes may have wanted the same port or lock, so a system call that failed is tried again alone.
	return p.perform(ctx, slices.DeleteFunc(tasks, func(t task) bool {
		failure := t.sighting(t.attempt, t.column).failure
		return failure == nil || failure.Syscall == "" || failure.Code == "ENOENT"
	}), 1)
}

func (p *plan) perform(ctx context.Context, tasks []task, jobs int) error {
	return parallel.Try(ctx, len(tasks), jobs, p.Progress, func(ctx context.Context, i int) (err error) {
		t := tasks[i]
		t.sightings[t.attempt][t.column], err = t.observe(ctx, p.columns[t.column].Runtime, t.attempt)
		return err
	})
}

// loads returns what an entry gave, with the runtimes that agree together.
func (p *plan) loads(entry string) (loads []Load) {
	for _, way := range p.now.ways(entry) {
		for i, s := range p.now.sightings[attempt{entry, way}] {
			load := Load{Way: way, Type: s.Type, Names: s.Names, Instances: s.Instances}
			if s.Unable {
				continue
			} else if s.failure != nil {
				load = Load{Way: way, Error: p.now.describe(s.failure).Detail}
			}
			at := slices.IndexFunc(loads, func(have Load) bool {
				have.Runtimes = nil
				return reflect.DeepEqual(have, load)
			})
			if at < 0 {
				at, loads = len(loads), append(loads, load)
			}
			loads[at].Runtimes = append(loads[at].Runtimes, p.use(attempt{entry, way}, i).Runtime())
		}
	}
	return loads
}
