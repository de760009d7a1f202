package main

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show CASE",
		Short:   "Run one case and print what each side did, with the differences marked",
		Example: "  nodediff show cjs/cycle-partial-exports\n  nodediff show ./my-case --node 24 --subject bun",
		Args:    cobra.ExactArgs(1),
	}
	flags, compare, check := addMatrixFlags(cmd), compareFlag(cmd), checkFlag(cmd)
	suites := cmd.Flags().StringArray("suite", nil, "a PATH as given to run, which decides the case's id and baseline")
	each := eachFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, paths, err := caseToShow(args[0], *suites, *each, *flags.baseline)
		if err != nil {
			return err
		}
		baseline, err := each.baseline(*flags.baseline, paths).Read()
		if err != nil {
			return err
		}
		run, err := flags.run(cmd, runner.Matrix{
			Cases: []*cases.Case{c}, Baseline: baseline, Compare: *compare, CheckRecordings: *check,
		})
		if err != nil {
			return err
		}
		reports.NewTerminal(cmd.OutOrStdout()).Details(run)
		return exitStatus(run.ExitCode())
	}
	return cmd
}

// caseToShow returns a case as a run of the suites had it, and the paths that decide its baseline.
func caseToShow(name string, suites []string, each eachGlob, baseline string) (*cases.Case, []string, error) {
	if each != "" {
		c, err := each.loadOne(name, each.paths(suites), baseline)
		return c, each.paths(suites), err
	}
	c, err := loadCase(name)
	if err != nil {
		return nil, nil, err
	}
	for _, suite := range slices.Backward(suites) {
		if id, err := filepath.Rel(suite, c.Dir); err == nil && id != "." && filepath.IsLocal(id) {
			c.ID = filepath.ToSlash(id)
		}
	}
	if c.Dir != "" {
		suites = append(suites, c.Dir)
	}
	return c, suites, nil
}
