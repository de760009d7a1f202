package container

import (
	"context"
	"time"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

// A tree goes to the agent in parts of about this many bytes, each of which it may take this long to write.
const (
	partSize = 4 << 20
	partTime = time.Minute
)

// stageTree sends a tree as jobs with no command, whose entries stay for as long as the container does.
func (a *agent) stageTree(ctx context.Context, tree *job.Tree) error {
	var entries []job.Entry
	size := 0
	send := func() error {
		_, err := a.run(ctx, &job.Job{Top: tree.Top, Entries: entries, Limits: job.Limits{Time: partTime}})
		entries, size = nil, 0
		return err
	}
	err := tree.Walk(func(entry job.Entry) error {
		if entries, size = append(entries, entry), size+len(entry.Path)+len(entry.Data); size < partSize {
			return nil
		}
		return send()
	})
	if err != nil || entries == nil {
		return err
	}
	return send()
}
