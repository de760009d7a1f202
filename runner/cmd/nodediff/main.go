// Nodediff runs small programs under a subject runtime and under real versions of Node, and shows where they differ.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	tclog "github.com/testcontainers/testcontainers-go/log"
	"golang.org/x/term"

	"github.com/nodediff/nodediff/reports"
)

// commands is the table of subcommands, in alphabetical order.
var commands = []func() *cobra.Command{
	baselineCommand,
	bisectCommand,
	fuzzCommand,
	mergeCommand,
	newCommand,
	nightlyCommand,
	nodeCommand,
	packageCommand,
	recordCommand,
	reduceCommand,
	runCommand,
	showCommand,
	supportCommand,
	triageCommand,
}

// exitStatus is the error of a command that has said all there is to say, and only sets the exit status.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// checkedWriter remembers the first write that failed, so that lost output cannot pass for success.
type checkedWriter struct {
	to  io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.to.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

func main() { os.Exit(execute()) }

func execute() int {
	// Our containers remove themselves. The reaper would need an image registry and a network.
	os.Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	tclog.SetDefault(tclog.NewNoopLogger())

	// The first signal lets the command clean up and report; a second ends it at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop)

	root, stdout := rootCommand(), &checkedWriter{to: os.Stdout}
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		root.SetOut(stdout)
	}
	err := root.ExecuteContext(ctx)
	status, said := errors.AsType[exitStatus](err)
	if stdout.err != nil && (said || err == nil) {
		err = stdout.err
	} else if said {
		return int(status)
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if err != nil {
		reports.NewTerminal(os.Stderr).Say("nodediff: %v", err) // It may quote a case's output.
		return 2
	}
	return 0
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "nodediff",
		Short: "Show where a runtime's module system differs from real Node's",
		Long: "nodediff runs small programs under a subject runtime and under real versions of Node, and shows where\n" +
			"they differ: output, errors, load order and cache state.\n\n" +
			"Exit status: 0 nothing new, 1 a new difference or a flaky subject, 2 something could not be run.",
		Example: "  nodediff run --out report\n" +
			"  nodediff run --subject bun --node 24\n" +
			"  nodediff show cjs/cycle-partial-exports",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		root.Version = build.Main.Version
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w: see `%s --help`", err, cmd.CommandPath())
	})
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

// group returns a command that only holds others, and refuses any word but their names.
func group(name, short string, members ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(members...)
	return cmd
}
