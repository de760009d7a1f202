package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

// prepareOut checks a tool's --out before the work, so that a bad folder costs no results.
func prepareOut(out string) error {
	if out == "" {
		return nil
	}
	return reports.PrepareForDocument(out)
}

// present writes a document to out, if that is set, and prints it.
func present(cmd *cobra.Command, doc *reports.Document, out string) (err error) {
	if out != "" { // First, since printing to a closed pipe ends the process.
		var page string
		if page, err = doc.Write(out); err == nil {
			reports.NewTerminal(cmd.OutOrStdout()).Say("%s\nReport: %s", doc.Brief(), page)
			return nil
		}
	}
	fmt.Fprint(cmd.OutOrStdout(), doc)
	return err
}

// conclude prints a run's summary, writes its reports if out is set, and gives its exit status.
func conclude(cmd *cobra.Command, run *runner.Run, out string) error {
	var err error
	if out != "" { // First, since printing to a closed pipe ends the process.
		err = reports.New(run).Write(out)
	}
	reports.NewTerminal(cmd.OutOrStdout()).Summary(run)
	if err != nil {
		return err
	}
	if out != "" {
		fmt.Fprintln(cmd.OutOrStdout(), "Report:", filepath.Join(out, "index.html"))
	}
	return exitStatus(run.ExitCode())
}
