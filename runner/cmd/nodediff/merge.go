package main

import (
	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/runner"
)

func mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge RUN.json...",
		Short:   "Join the shards of a run into one report",
		Example: "  nodediff merge shard-*/run.json --out report",
	}
	out := cmd.Flags().String("out", "", "write the reports and run.json to this folder")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		run, err := runner.Merge(paths...)
		if err != nil {
			return err
		}
		return conclude(cmd, run, *out)
	}
	return cmd
}
