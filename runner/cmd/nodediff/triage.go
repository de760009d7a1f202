package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func triageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "triage OLD.json NEW.json",
		Short: "Say what changed between two runs, and whose change it was",
		Long: "List the regressions, fixes and changes between two run files. Each is attributed to the subject, to\n" +
			"Node or to the case.\n\n" +
			"Exit status: 1 if anything regressed; else 2 if NEW lacks a verdict on some case; else 0.",
		Example: "  nodediff triage yesterday/run.json today/run.json --out triage",
		Args:    cobra.ExactArgs(2),
	}
	out := cmd.Flags().String("out", "", "write index.html and summary.md to this folder, and extend its history.json")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		before, err := runner.ReadRun(paths[0])
		if err != nil {
			return err
		}
		after, err := runner.ReadRun(paths[1])
		if err != nil {
			return err
		}
		report := reports.NewTriage(before, after)
		if *out != "" { // First, since printing to a closed pipe ends the process.
			if err := report.Write(*out); err != nil {
				return err
			}
			defer fmt.Fprintln(cmd.OutOrStdout(), "Report:", filepath.Join(*out, "index.html"))
		}
		reports.NewTerminal(cmd.OutOrStdout()).Triage(report)
		return exitStatus(report.ExitCode())
	}
	return cmd
}
