package gonode

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"github.com/nodediff/nodediff/impl/internal/bootstrap"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/startup/heap"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Node's exit statuses for a failed start.
const (
	exitFailure = 1
	exitUsage   = 9
)

// Main is the gonode command: it gives the whole process, with its arguments, environment, streams and signals, to a
// Node program. It is the one function here that ends the process, and it never returns. Unless GOGC is set, it
// postpones garbage collection while a large program loads.
func Main() {
	go catchBrokenPipes()
	bootstrap.Prepare()
	exit := command(os.Args)
	if exit.Signal != 0 {
		// Go's runtime handles most signals itself. A shell in this process's place dies of them as Node does.
		_ = syscall.Exec("/bin/sh", []string{"sh", "-c", "kill -" + strconv.Itoa(int(exit.Signal)) + " $$"}, nil)
	}
	os.Exit(exit.Code)
}

// With a listener, a closed standard output is an EPIPE for the program, and does not kill the process. Setting one up
// starts two threads, which the start need not wait for.
var catchBrokenPipes = sync.OnceFunc(func() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) })

func command(argv []string) *realm.Exit {
	dir, _ := syscall.Getwd() // a folder that is gone matters only to a program that asks for it
	h := host.New(host.Disk(), dir, os.Environ())
	h.Stdin, h.Stdout, h.Stderr, h.Spawn, h.OwnsProcess = os.Stdin, os.Stdout, os.Stderr, true, true
	if executable, err := os.Executable(); err == nil {
		h.ExecPath, _ = filepath.EvalSymlinks(executable)
	}
	h.Env.Delete(release.InheritedVariable)
	rel, err := release.Parse(cmp.Or(os.Getenv("GONODE_VERSION"), os.Getenv(release.InheritedVariable)))
	if err != nil {
		return refuse(argv[0], &startup.UsageError{Lines: []string{"GONODE_VERSION: " + err.Error()}})
	}
	options, err := startup.Parse(argv, h, rel)
	switch {
	case err != nil:
		return refuse(argv[0], err)
	case options.Bool("--version"):
		return answer(os.Stdout, 0, fmt.Sprintf("v%s\n", rel))
	case options.Bool("--help"):
		return answer(os.Stdout, 0, options.Help())
	}
	config := bootstrap.Config{Host: h, Release: rel, Options: options}
	config.Ahead.Compiling = heap.Tune()
	if err := v8.Check(); err != nil {
		return refuse(argv[0], err)
	}
	node := bootstrap.New(config)
	catchBrokenPipes()
	node.Main()
	if exit, ok := errors.AsType[*realm.Exit](node.Loop.Err()); ok {
		return exit
	}
	return refuse(argv[0], node.Loop.Err())
}

// answer ends the command with a text of its own.
func answer(to *os.File, status int, text string) *realm.Exit {
	catchBrokenPipes()
	fmt.Fprint(to, text)
	return &realm.Exit{Code: status}
}

func refuse(program string, err error) *realm.Exit {
	if bad, ok := errors.AsType[*startup.UsageError](err); ok {
		return answer(os.Stderr, exitUsage, program+": "+strings.Join(bad.Lines, "\n"+program+": ")+"\n")
	}
	if coded, ok := errors.AsType[*nodeerr.Error](err); ok {
		return answer(os.Stderr, exitFailure, fmt.Sprintf("%s [%s]: %s\n", coded.Class, coded.Code, coded.Message))
	}
	return answer(os.Stderr, exitFailure, fmt.Sprintf("%s: %v\n", program, err))
}
