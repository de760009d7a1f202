package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/nodediff/nodediff/impl/gonode"
)

const (
	workerVariable = "GONODE_TEST262_WORKER"
	// A test is bounded by CPU time, so that a busy machine fails none.
	cpuLimit    = 10 * time.Second
	memoryLimit = 4 << 30
)

// worker is a copy of this command that runs one test after another. A runtime costs a tenth of what a process does,
// and a test that ends the process costs only that test.
type worker struct {
	command *exec.Cmd
	asks    io.WriteCloser
	answers *json.Decoder
	stderr  bytes.Buffer
}

// run gives the output of a script with its arguments, or the last words of the worker that it killed.
func (w *worker) run(ctx context.Context, args []string) (output string, err error) {
	if w.command == nil {
		if err := w.start(ctx); err != nil {
			return "", err
		}
	}
	if json.NewEncoder(w.asks).Encode(args) != nil || w.answers.Decode(&output) != nil {
		w.stop()
		output = w.stderr.String()
	}
	return output, ctx.Err()
}

func (w *worker) start(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	*w = worker{command: exec.CommandContext(ctx, self)}
	w.command.Env = []string{workerVariable + "=1", "TZ=UTC", "GOMAXPROCS=1", "GOGC=800"}
	w.command.Stderr = &w.stderr
	if w.asks, err = w.command.StdinPipe(); err != nil {
		return err
	}
	answers, err := w.command.StdoutPipe()
	if err != nil {
		return err
	}
	w.answers = json.NewDecoder(answers)
	return w.command.Start()
}

func (w *worker) stop() {
	if w.command != nil {
		w.asks.Close()
		_ = w.command.Wait() // What it wrote tells more than its status.
		w.command = nil
	}
}

// serve is the worker's side. It never returns.
func serve() {
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: memoryLimit, Max: memoryLimit}) // macOS refuses.
	started := make(chan struct{})
	go watch(started)
	var cache gonode.Cache
	for asks := json.NewDecoder(os.Stdin); ; {
		var args []string
		if asks.Decode(&args) != nil {
			os.Exit(0)
		}
		started <- struct{}{}
		var output bytes.Buffer
		// Printing is done in Go, where no test can have broken it.
		modules := map[string]gonode.Exports{"test262": {"print": func(line string) { fmt.Fprintln(&output, line) }}}
		node, err := gonode.New(gonode.Options{Args: args[1:], Modules: modules, Cache: &cache})
		if err == nil {
			err = node.Run(context.Background(), args[0])
			node.Close()
		}
		if err != nil {
			fmt.Fprintf(&output, "test262: threw uncaught: %q\n", err)
		}
		_ = json.NewEncoder(os.Stdout).Encode(output.String()) // If the parent has gone, the next read ends the loop.
	}
}

// watch ends the process when a test has used up its time.
func watch(started <-chan struct{}) {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	for since, ticks := used(), time.Tick(time.Second); used()-since < cpuLimit; {
		select {
		case <-started:
			since = used()
		case <-ticks:
		}
	}
	fmt.Fprint(os.Stderr, "out of time")
	os.Exit(1)
}
