package main

import (
	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [PATH...]",
		Short: "Run cases under the subject and under real Node, and compare them",
		Long: "Run the cases in or under each PATH. With no PATH, run ./cases if it exists, and otherwise the cases\n" +
			"that are built into nodediff. With --each, PATH is any folder, and each file that matches is a case.",
		Example: "  nodediff run --out report\n" +
			"  nodediff run --filter '^esm/' --node 22,24 --oracle container\n" +
			"  nodediff run my-cases --subject './my-runtime --compat' --compare stdout,exit,order\n" +
			"  nodediff run . --each 'test/**/*.test.js' --node 22 --subject node@24 --compare exit,error",
	}
	flags, chosen, compare := addMatrixFlags(cmd), selectionFlags(cmd), compareFlag(cmd)
	out := cmd.Flags().String("out", "", "write the reports and run.json to this folder")
	shard := cmd.Flags().String("shard", "", "run one part of the cases, such as 1/4")
	check, each := checkFlag(cmd), eachFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		matrix := runner.Matrix{Compare: *compare, CheckRecordings: *check}
		for _, path := range paths {
			matrix.Flags = append(matrix.Flags, "--suite="+path)
		}
		if *shard != "" {
			if matrix.Shard, err = runner.ParseShard(*shard); err != nil {
				return err
			}
		}
		paths = each.paths(paths)
		if matrix.Cases, err = each.load(chosen, paths, *out, *flags.baseline); err != nil {
			return err
		}
		if matrix.Baseline, err = each.baseline(*flags.baseline, paths).Read(); err != nil {
			return err
		}
		if *out != "" { // Before the run, so that a bad folder costs no results.
			if err := reports.Prepare(*out); err != nil {
				return err
			}
		}
		run, err := flags.run(cmd, matrix)
		if err != nil {
			return err
		}
		return conclude(cmd, run, *out)
	}
	return cmd
}
