package oracle

import (
	"bytes"
	"context"
	"crypto/rand"
	"strings"
	"sync"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// execute carries out one run of a case, which is traced unless trace is nil. In the output, a shared root reads as if
// it had been staged in the case's own layout, which has the same length and depth.
func (r *Runtime) execute(ctx context.Context, c *cases.Case, layout job.Layout, trace *probe.Settings) (
	*job.Output, error,
) {
	if c.Root == nil {
		return r.executor.Run(ctx, r.job(c, layout, nil, trace))
	}
	once, _ := r.roots.LoadOrStore(rootKey{c.Root, trace != nil},
		sync.OnceValues(func() (*sharedRoot, error) { return r.share(c, trace != nil) }))
	shared, err := once.(func() (*sharedRoot, error))()
	if err != nil {
		return nil, err
	}
	out, err := r.executor.Run(ctx, r.job(c, layout, shared, trace))
	if err == nil {
		out.Stdout = bytes.ReplaceAll(out.Stdout, []byte(shared.Top), []byte(layout.Top))
		out.Stderr = bytes.ReplaceAll(out.Stderr, []byte(shared.Top), []byte(layout.Top))
	}
	return out, err
}

type rootKey struct {
	root   *cases.Root
	marked bool
}

// sharedRoot is one runtime's copy of a root.
type sharedRoot struct {
	job.Tree
	dir   string
	names []string
}

// share plans a copy of the root of a case, whose list of unmarked files stands for that of all who share it.
func (r *Runtime) share(c *cases.Case, marked bool) (*sharedRoot, error) {
	layout, err := r.executor.Layout(strings.ToLower(rand.Text()[:16]))
	names := c.Root.Names()
	walk := func(stage func(job.Entry) error) error {
		for _, name := range names {
			file, _ := c.Root.File(name)
			data, err := file.Read()
			if marked {
				data = []byte(mark(c, name, string(data)))
			}
			if err == nil {
				err = stage(job.Entry{Path: layout.Case + "/" + name, Data: data, Executable: file.Executable, Target: file.Target})
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return &sharedRoot{job.Tree{Top: layout.Top, Walk: walk}, layout.Case, names}, err
}
