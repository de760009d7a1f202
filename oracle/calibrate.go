package oracle

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nodediff/nodediff/cases"
)

//go:embed calibration
var calibrationFiles embed.FS

// calibration is what a runtime showed of itself on a program that does next to nothing.
type calibration struct {
	// empty is the program's untouched run.
	empty *Observation
	// unprobed says why the probe does not load, if it does not.
	unprobed string
	// entry holds the properties of the entry's module that preloading changes, as they are without it.
	entry    map[string]any
	bareURLs bool
}

// tuning holds a runtime's calibration, once that is made.
type tuning struct {
	mu    sync.Mutex
	known *calibration
}

func (r *Runtime) calibrate(ctx context.Context) (*calibration, error) {
	r.tuning.mu.Lock()
	defer r.tuning.mu.Unlock()
	if r.tuning.known != nil {
		return r.tuning.known, nil
	}
	program := &cases.Case{ID: r.Name + r.Version, Manifest: cases.Manifest{
		Args: []string{"index.js"}, Files: map[string]string{},
	}}
	files, _ := calibrationFiles.ReadDir("calibration") // What is embedded can be read.
	for _, file := range files {
		text, _ := calibrationFiles.ReadFile("calibration/" + file.Name())
		program.Files[file.Name()] = string(text)
	}
	runs, err := r.runTwice(ctx, program, nil)
	if err != nil {
		return nil, err
	}
	known := &calibration{empty: runs.pristine}
	known.bareURLs = !slices.ContainsFunc(runs.log.Began, func(url string) bool {
		return strings.HasSuffix(url, "?query#fragment")
	})
	switch flag := r.preloadFlag(); {
	case runs.log.Start != nil:
		var preloaded map[string]any
		if json.Unmarshal([]byte(runs.pristine.Stdout), &known.entry) == nil &&
			json.Unmarshal([]byte(runs.traced.Stdout), &preloaded) == nil {
			maps.DeleteFunc(known.entry, func(key string, value any) bool {
				return fmt.Sprint(value) == fmt.Sprint(preloaded[key])
			})
		}
	case runs.pristine.Failed():
		known.unprobed = "even an empty program fails, " + runs.pristine.lastWords()
	case runs.traced.Failed():
		known.unprobed = fmt.Sprintf("with `%s FILE`, an empty program fails, %s", flag, runs.traced.lastWords())
	default:
		known.unprobed = fmt.Sprintf("the runtime ignores `%s FILE`", flag)
	}
	r.tuning.known = known
	return known, nil
}

// failsLike reports whether a run failed as the empty program did.
func (k *calibration) failsLike(o *Observation) bool {
	return o.Failed() && o.Ending() == k.empty.Ending()
}

// lastWords says how a run failed.
func (o *Observation) lastWords() string {
	said := strings.Join(strings.Fields(o.Stderr), " ")
	if o.Exit != 0 {
		said = "with status " + o.Ending() + ": " + said
	} else {
		said = o.Ending() + ": " + said
	}
	return strings.TrimSuffix(fmt.Sprintf("%.300s", said), ": ")
}
