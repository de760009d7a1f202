package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func baselineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "update [PATH... | RUN.json]",
		Short: "Accept the present differences, and drop those that are fixed",
		Long: "Run the cases as `run` does, or read a finished run, and rewrite the baseline. Reasons are kept. A case\n" +
			"that is new to the baseline takes --reason, or else a line of standard input.",
		Example: "  nodediff baseline update\n" +
			"  nodediff baseline update --filter '^wasm/' --reason 'The engine has no WebAssembly.'\n" +
			"  nodediff baseline update report/run.json --baseline bun.json",
	}
	flags, chosen := addMatrixFlags(cmd), selectionFlags(cmd)
	reason := cmd.Flags().String("reason", "", "why the new differences are accepted")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return updateBaseline(cmd, flags, paths, chosen, strings.TrimSpace(*reason))
	}
	return group("baseline", "Manage the file of accepted differences", cmd)
}

func updateBaseline(cmd *cobra.Command, flags matrixFlags, paths []string, chosen selection, reason string) (err error) {
	var run *runner.Run
	everyCase := len(paths) == 0 && chosen.takesAll() && *flags.baseline == ""
	if len(paths) == 1 && !isFolder(paths[0]) {
		if run, paths, err = readRunToAccept(paths[0], chosen); err != nil {
			return err
		}
		run.Subject.Name = cmp.Or(*flags.name, run.Subject.Name)
	}
	paths = defaultPaths(paths)
	file := runner.FindBaseline(*flags.baseline, paths...)
	baseline, err := file.Draft()
	if err != nil {
		return err
	}
	if run == nil {
		all, err := chosen.load(paths)
		if err != nil {
			return err
		}
		if run, err = flags.run(cmd, runner.Matrix{Cases: all, Baseline: baseline}); err != nil {
			return err
		}
	}
	if run.ExitCode() == 2 {
		reports.NewTerminal(cmd.OutOrStdout()).Summary(run)
		return fmt.Errorf("%s is unchanged, because the run is incomplete", file.Path)
	}
	if err = file.Accept(run, everyCase, askReasons(cmd, reason)); err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), "Updated", file.Path)
	}
	return err
}

// readRunToAccept reads a run file, and returns with it the folder that its cases came from, if any.
func readRunToAccept(path string, chosen selection) (*runner.Run, []string, error) {
	run, err := runner.ReadRun(path)
	switch {
	case err != nil:
		return nil, nil, err
	case !chosen.takesAll():
		return nil, nil, errors.New("--filter, --exclude or --feature does not apply to a run file: leave it out")
	case len(run.Compare) < len(runner.Comparisons()):
		return nil, nil, fmt.Errorf("%s was made with --compare, so its fingerprints are incomplete: run without it", path)
	}
	return run, run.Folders(), nil
}

// askReasons returns the source of reasons for a baseline: the one given, or else for each case the next line of
// input that is not blank. It asks about no case twice.
func askReasons(cmd *cobra.Command, given string) func(runner.Result) (string, error) {
	input, reasons := bufio.NewScanner(cmd.InOrStdin()), map[string]string{}
	return func(r runner.Result) (string, error) {
		for given == "" && reasons[r.Case] == "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s differs from Node %s in %s. Why is that accepted?\n",
				phrase.Printable(r.Case), r.Node, phrase.Join(r.Differs, ", "))
			read := make(chan bool, 1)
			go func() { read <- input.Scan() }()
			select {
			case <-cmd.Context().Done():
				return "", cmd.Context().Err()
			case ok := <-read:
				if !ok {
					return "", fmt.Errorf("%s needs a reason: type one, or give --reason", r.Case)
				}
			}
			reasons[r.Case] = strings.TrimSpace(input.Text())
		}
		return cmp.Or(given, reasons[r.Case]), nil
	}
}
