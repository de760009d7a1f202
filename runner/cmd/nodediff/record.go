package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func recordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record [PATH...]",
		Short: "Record what real Node does with new and edited cases",
		Long: "Write recorded.json for the cases in or under each PATH (default ./cases). Versions that a case's\n" +
			"recording already holds are skipped, unless the case has changed.",
		Example: "  nodediff record\n  nodediff record cases/esm/my-case --oracle local --force",
	}
	options, versions, filter, jobs := oracleFlags(cmd), nodesFlag(cmd), filterFlag(cmd), jobsFlag(cmd)
	force := cmd.Flags().Bool("force", false, "record again even what is fresh")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if paths = defaultPaths(paths); len(paths) == 0 {
			return errors.New("there is no ./cases to record: name a folder of cases")
		}
		all, err := loadCases(paths, *filter)
		if err != nil {
			return err
		}
		options.Live = true
		nodes, err := runner.OpenNodes(cmd.Context(), *versions, *options)
		if err != nil {
			return err
		}
		defer closeOrWarn(nodes)
		recorder := runner.Recorder{Nodes: nodes, Force: *force, Jobs: int(*jobs)}
		end := reports.NewTerminal(cmd.OutOrStdout()).Recording(&recorder, len(all))
		err = recorder.Record(cmd.Context(), all)
		end(err)
		return err
	}
	return cmd
}
