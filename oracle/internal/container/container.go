// Package container runs jobs in one long-lived container for each version of Node: no network, an unprivileged
// user, limits on memory and processes, and files sent in, not mounted, so that the engine may be remote.
package container

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/testcontainers/testcontainers-go"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

// Node is where the binary is in every image.
const Node = "/usr/local/bin/node"

// engineTimeout is how long the engine may take over anything but an image.
const engineTimeout = 30 * time.Second

// ErrNoImage means that the engine answers, but that an image could not be pulled or built.
var ErrNoImage = errors.New("no image")

// Executor is a job.Executor that replaces its container if that dies.
type Executor struct {
	provider *testcontainers.DockerProvider
	tag      string
	version  string
	memory   int64
	turns    sync.Map // A *sync.Mutex for each job's Top.

	mu      sync.Mutex
	current *agent
	broken  error // Why no new container could be started.
}

// Start starts a container of the image. jobMemory is the most that one job may use.
// An error's text up to the first colon is a reason that stands by itself.
func Start(ctx context.Context, image Image, jobMemory int64) (_ *Executor, err error) {
	provider, err := connect(ctx)
	if err != nil {
		return nil, fmt.Errorf("no container engine answers: start one, set DOCKER_HOST, or use another oracle (%w)", err)
	}
	defer func() {
		if err != nil {
			provider.Close()
		}
	}()
	sweep(ctx, provider.Client())
	e := &Executor{provider: provider, version: image.Version, memory: 4 * jobMemory}
	if e.tag, err = image.obtain(ctx, provider); err != nil {
		return nil, fmt.Errorf("%w of Node %s can be had: %w", ErrNoImage, image.Version, err)
	}
	if _, err := e.agent(ctx); err != nil {
		return nil, fmt.Errorf("its container does not start: %s: %w", e.tag, err)
	}
	return e, nil
}

// Layout implements job.Executor.
func (e *Executor) Layout(name string) (job.Layout, error) {
	layout, _ := job.Place("/tmp", name) // It is short and plain, so it fits.
	return layout, nil
}

// Run implements job.Executor. A job that loses its container is tried again in a new one, since the fault may
// be another job's.
func (e *Executor) Run(ctx context.Context, j *job.Job) (out *job.Output, err error) {
	turn, _ := e.turns.LoadOrStore(j.Top, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	a, err := e.agent(ctx)
	if err == nil {
		out, err = a.run(ctx, j)
	}
	if !errors.Is(err, errLost) {
		return out, err
	}
	// The second try has a container to itself, so that a case which kills it costs no other result.
	if a, err = e.launch(ctx); err != nil {
		return nil, fmt.Errorf("%w, and a new one does not start: %w", errLost, err)
	}
	defer a.close()
	return a.run(ctx, j)
}

// agent returns the shared container's agent, starting one if there is none alive.
func (e *Executor) agent(ctx context.Context) (*agent, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.broken == nil && (e.current == nil || !e.current.alive()) {
		if e.current != nil {
			_ = e.current.close() // If the engine is gone, launch says so.
		}
		e.current, e.broken = e.launch(ctx)
	}
	return e.current, e.broken
}

// Close implements job.Executor by removing the container.
func (e *Executor) Close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer e.provider.Close()
	if e.current == nil {
		return nil
	}
	return e.current.close()
}
