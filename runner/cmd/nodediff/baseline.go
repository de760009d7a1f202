package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/baselinefile"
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
	flags, chosen, each, compare := addMatrixFlags(cmd), selectionFlags(cmd), eachFlag(cmd), compareFlag(cmd)
	reason := cmd.Flags().String("reason", "", "why the new differences are accepted")
	reruns := cmd.Flags().Uint("reruns", 6, "further runs of each new difference, to find those that are flaky")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(*compare) > 0 && *each == "" {
			return errors.New("--compare would leave the fingerprints incomplete: give it only with --each")
		}
		return baselineUpdate{flags, chosen, *each, *compare, strings.TrimSpace(*reason), int(*reruns)}.perform(cmd, paths)
	}
	return group("baseline", "Manage the file of accepted differences", cmd)
}

type baselineUpdate struct {
	flags   matrixFlags
	chosen  selection
	each    eachGlob
	compare comparisons
	reason  string
	reruns  int
}

func (u baselineUpdate) perform(cmd *cobra.Command, paths []string) (err error) {
	var run *runner.Run
	flags, chosen := u.flags, u.chosen
	everyCase := len(paths) == 0 && chosen.takesAll() && *flags.baseline == "" && u.each == ""
	if len(paths) == 1 && !isFolder(paths[0]) {
		if run, paths, err = readRunToAccept(paths[0], chosen); err != nil {
			return err
		}
		run.Subject.Name = cmp.Or(*flags.name, run.Subject.Name)
	}
	paths = u.each.paths(paths)
	file := u.each.baseline(*flags.baseline, paths)
	if run != nil && run.Sources != nil {
		file = baselinefile.In(*flags.baseline, paths[0])
	}
	baseline, err := file.Draft()
	if err != nil {
		return err
	}
	if run == nil {
		all, err := u.each.load(chosen, paths, *flags.baseline)
		if err != nil {
			return err
		}
		matrix := runner.Matrix{Cases: all, Baseline: baseline, Compare: u.compare, Reruns: u.reruns}
		if run, err = flags.run(cmd, matrix); err != nil {
			return err
		}
	}
	if run.ExitCode() == 2 {
		reports.NewTerminal(cmd.OutOrStdout()).Summary(run)
		return fmt.Errorf("%s is unchanged, because the run is incomplete", file.Path)
	}
	if err = file.Accept(run, everyCase, askReasons(cmd, u.reason)); err == nil {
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
	case len(run.Compare) < len(runner.Comparisons()) && run.Sources == nil:
		return nil, nil, fmt.Errorf("%s was made with --compare, so its fingerprints are incomplete: run without it", path)
	case len(run.Cases) == 0 || run.Cases[0].Dir == "":
		return run, nil, nil
	}
	return run, []string{filepath.Clean(strings.TrimSuffix(run.Cases[0].Dir, run.Cases[0].ID))}, nil
}

// askReasons returns the source of reasons for a baseline: the one given, or else for each case the next line of
// input that is not blank. It asks about no case twice.
func askReasons(cmd *cobra.Command, given string) func(runner.Result) (string, error) {
	input, reasons := bufio.NewScanner(cmd.InOrStdin()), map[string]string{}
	return func(r runner.Result) (string, error) {
		for given == "" && reasons[r.Case] == "" {
			reports.NewTerminal(cmd.ErrOrStderr()).Say("%s differs from Node %s in %s. Why is that accepted?",
				r.Case, r.Node, phrase.Join(r.Differs, ", "))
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
