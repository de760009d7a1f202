package container

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/moby/moby/api/pkg/stdcopy"
	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/client"
	"github.com/testcontainers/testcontainers-go"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

const (
	label    = "nodediff" // `docker ps --filter label=nodediff` lists our containers.
	user     = "1000:1000"
	maxTasks = 4096 // Threads count too, and each Node has about ten.
)

//go:embed agent.js
var agentScript string

var errLost = errors.New("the container or its engine died")

// agent is a running container and the conversation with the script inside it.
type agent struct {
	engine client.APIClient
	id     string
	stream client.HijackedResponse
	shared job.Staged

	sending sync.Mutex
	waiting sync.Map      // A chan reply for each job's Top; the greeting comes under "".
	done    chan struct{} // Closed when the container has stopped talking.
	stderr  bytes.Buffer  // Complete once done is closed.
}

type reply struct {
	Version, Top, Error string
	Output              *job.Output
}

func (e *Executor) request() testcontainers.ContainerRequest {
	return testcontainers.ContainerRequest{
		Image:      e.tag,
		Entrypoint: []string{Node, "-e", agentScript},
		Labels:     map[string]string{label: e.version, ownerLabel: fmt.Sprint(hostname(), " ", os.Getpid())},
		// The agent ends with its stdin and the container is then removed, even if this process is killed.
		ConfigModifier: func(c *container.Config) { c.User, c.OpenStdin, c.StdinOnce = user, true, true },
		HostConfigModifier: func(h *container.HostConfig) {
			h.AutoRemove, h.NetworkMode, h.Init = true, noNetwork, new(true)
			h.Memory, h.PidsLimit = e.memory, new(int64(maxTasks))
			h.CapDrop, h.SecurityOpt = []string{"ALL"}, []string{"no-new-privileges"}
			h.LogConfig.Type = "none"
		},
	}
}

func (e *Executor) launch(ctx context.Context) (_ *agent, err error) {
	// Not interrupted half way, which could leave a container that was created and never started.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), engineTimeout)
	defer cancel()
	created, err := e.provider.CreateContainer(ctx, e.request())
	if created == nil {
		return nil, err
	}
	a := &agent{engine: e.provider.Client(), id: created.GetContainerID(), done: make(chan struct{})}
	defer func() {
		if err != nil {
			_ = a.close() // The first error says more.
		}
	}()
	if err != nil {
		return nil, err
	}
	attached, err := a.engine.ContainerAttach(ctx, a.id,
		client.ContainerAttachOptions{Stream: true, Stdin: true, Stdout: true, Stderr: true})
	if err != nil {
		return nil, err
	}
	a.stream = attached.HijackedResponse
	greeting := a.expect("")
	go a.listen()
	if err := created.Start(ctx); err != nil {
		return nil, err
	}
	hello, err := a.await(ctx, greeting, engineTimeout)
	if err == nil && hello.Version != e.version {
		err = fmt.Errorf("it holds Node %s: remove the image", hello.Version)
	}
	return a, err
}

// listen hands each reply to the job that waits for it.
func (a *agent) listen() {
	defer close(a.done)
	replies, stdout := io.Pipe()
	var copying sync.WaitGroup
	copying.Go(func() {
		_, err := stdcopy.StdCopy(stdout, &a.stderr, a.stream.Reader)
		stdout.CloseWithError(err)
	})
	for decoder := json.NewDecoder(replies); ; {
		var r reply
		if decoder.Decode(&r) != nil {
			break
		}
		if waiter, ok := a.waiting.LoadAndDelete(r.Top); ok {
			waiter.(chan reply) <- r
		}
	}
	replies.Close()
	a.stream.Close()
	copying.Wait()
}

func (a *agent) expect(top string) chan reply {
	answer := make(chan reply, 1)
	a.waiting.Store(top, answer)
	return answer
}

func (a *agent) await(ctx context.Context, answer chan reply, patience time.Duration) (reply, error) {
	select {
	case r := <-answer:
		return r, nil
	case <-ctx.Done():
		return reply{}, ctx.Err()
	case <-time.After(patience):
		a.stream.Close()
		<-a.done
	case <-a.done:
	}
	if said := bytes.TrimSpace(a.stderr.Bytes()); len(said) > 0 {
		return reply{}, fmt.Errorf("%w: %s", errLost, said)
	}
	return reply{}, errLost
}

func (a *agent) run(ctx context.Context, j *job.Job) (*job.Output, error) {
	if err := a.shared.Stage(j.Shared, func(tree *job.Tree) error { return a.stageTree(ctx, tree) }); err != nil {
		return nil, err
	}
	answer := a.expect(j.Top)
	go func() { // A container that has stopped reading must not block the caller.
		a.sending.Lock()
		defer a.sending.Unlock()
		if json.NewEncoder(a.stream.Conn).Encode(j) != nil {
			a.stream.Close()
		}
	}()
	r, err := a.await(ctx, answer, j.Limits.Time+engineTimeout)
	if r.Error != "" {
		err = fmt.Errorf("in the container: %s", r.Error)
	}
	return r.Output, err
}

func (a *agent) alive() bool {
	select {
	case <-a.done:
		return false
	default:
		return true
	}
}

// close returns once the container is gone.
func (a *agent) close() error {
	ctx, cancel := context.WithTimeout(context.Background(), engineTimeout)
	defer cancel()
	if a.stream.Conn != nil {
		defer a.stream.Close()
	}
	removal := a.engine.ContainerWait(ctx, a.id, client.ContainerWaitOptions{Condition: container.WaitConditionRemoved})
	// This fails if the engine is already removing the container, or has done so.
	_, _ = a.engine.ContainerRemove(ctx, a.id, client.ContainerRemoveOptions{Force: true})
	select {
	case <-removal.Result:
	case err := <-removal.Error:
		if ctx.Err() != nil {
			return fmt.Errorf("remove container %.12s: %w", a.id, err)
		}
	}
	return nil
}
