package runner

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// Recorder writes what real Node does with cases into their recorded.json files.
type Recorder struct {
	// Nodes must be live. The caller opens and closes them.
	Nodes Nodes
	// Force runs versions that a fresh recording already holds whole.
	Force bool
	// Jobs is how many cases run at once. If zero, it is the number of CPUs.
	Jobs int
	// Progress, if not nil, is called after each case by one goroutine at a time. The recording is nil unless it
	// was written.
	Progress func(c *cases.Case, written oracle.Recording)
}

// Record records each case, keeping the other versions of a recording that is still fresh. The error names every
// case that was refused; their old recordings are untouched. If ctx ends, the recordings that are complete stay.
// The cases themselves are not changed: load them again to see the new recordings.
func (r Recorder) Record(ctx context.Context, all []*cases.Case) error {
	catalogue, err := cases.CatalogueOf(all)
	if err != nil {
		return err
	}
	problems := make([]error, len(all))
	var mu sync.Mutex
	parallel.Each(ctx, len(all), r.Jobs, func(i int) {
		written, err := r.record(ctx, all[i], enabling(catalogue, all[i]))
		if err != nil && ctx.Err() == nil {
			problems[i] = fmt.Errorf("case %s: %w", all[i].ID, err)
		}
		mu.Lock()
		defer mu.Unlock()
		if r.Progress != nil {
			r.Progress(all[i], written)
		}
	})
	return errors.Join(append(problems, ctx.Err())...)
}

// record runs a witness again with its flags, if it has any, on each Node that refuses it.
func (r Recorder) record(ctx context.Context, c *cases.Case, flags []string) (oracle.Recording, error) {
	recording, err := oracle.ReadRecording(c)
	if errors.Is(err, oracle.ErrForeignRecording) {
		return nil, err
	} else if err != nil {
		recording = oracle.Recording{}
	}
	refused := func(n Node) bool { return flags != nil && lacks(c, recording[n.Version]) }
	due := slices.DeleteFunc(slices.Clone(r.Nodes), func(n Node) bool {
		return !r.Force && recording.Has(n.Version) && (!refused(n) || recording.Has(flaggedVersion(n.Version, flags)))
	})
	if len(due) == 0 {
		return nil, nil
	}
	for _, node := range due {
		recording[node.Version], err = observeSteadily(ctx, node.Runtime, c)
		if err == nil && refused(node) {
			recording[flaggedVersion(node.Version, flags)], err = observeSteadily(ctx, node.Runtime, withFlags(c, flags))
		}
		if err != nil {
			return nil, err
		}
	}
	succeeds := false
	for _, o := range recording {
		succeeds = succeeds || !o.Failed()
	}
	if !succeeds && !c.HasTag(cases.TagFails) {
		outcome := Normalise(recording[due[len(due)-1].Version])
		return nil, fmt.Errorf("exits non-zero on every version, as a typo would: fix it, or tag it %q\n%s%s",
			cases.TagFails, outcome.Stderr, outcome.Text(CompareError))
	}
	if err := save(c, recording, due); err != nil {
		return nil, err
	}
	return recording, nil
}

// save writes a recording. For the versions that were not just run, it takes what the file holds by now.
func save(c *cases.Case, recording oracle.Recording, ran Nodes) error {
	path := filepath.Join(c.Dir, cases.RecordingFile)
	defer jsonfile.Lock(path)()
	now := *c
	now.Recording, _ = os.ReadFile(path)
	others, err := oracle.ReadRecording(&now) // One that is missing or stale has nothing to keep.
	if errors.Is(err, oracle.ErrForeignRecording) {
		return err
	}
	for _, node := range ran {
		maps.DeleteFunc(others, func(key string, _ *oracle.Observation) bool { return unflagged(key) == node.Version })
	}
	maps.Copy(recording, others)
	return recording.Write(c)
}

// observeSteadily refuses what should not be recorded. Of a program that succeeds and could be traced, the traced run
// has already repeated the output once; otherwise there is a doubt for a further run to settle.
func observeSteadily(ctx context.Context, node *oracle.Runtime, c *cases.Case) (*oracle.Observation, error) {
	o, err := node.Observe(ctx, c)
	switch {
	case err != nil:
		return nil, err
	case o.Limit != "":
		return nil, limitError(node.Version, o)
	case !o.Disturbed && o.Untraced == "" && !o.Failed():
		return o, nil
	}
	again, err := node.Observe(ctx, c)
	if err != nil {
		return nil, err
	}
	if differs := Compare(o, again).Differs; differs != nil {
		return nil, fmt.Errorf("two runs on Node %s differ in %s: make the case deterministic",
			node.Version, phrase.Join(differs, ", "))
	}
	return o, nil
}
