package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/tools/fuzz"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func fuzzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fuzz",
		Short: "Run generated module graphs, group the differences by cause and reduce one of each",
		Example: "  nodediff fuzz --seed 1 --count 500 --node 22,24 --out findings\n" +
			"  nodediff fuzz --subject bun --lenient --reduce 5",
		Args: cobra.NoArgs,
	}
	flags, jobs, lenient := addLiveFlags(cmd), jobsFlag(cmd), lenientFlag(cmd)
	nodes := cmd.Flags().StringSlice("node", []string{"24"}, "the versions of Node that each graph runs on")
	out := cmd.Flags().String("out", "", "write the report and a case for each cause to this folder")
	limit := cmd.Flags().Uint("reduce", 0, "reduce only this many causes, the most frequent (default: all)")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed gives the same graphs (default: a random one)")
	count := cmd.Flags().Int("count", 100, "how many graphs to generate")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 1 {
			return fmt.Errorf("--count %d: ask for at least one graph", *count)
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(1e9)
		}
		if !cmd.Flags().Changed("reduce") {
			*limit = math.MaxUint
		}
		return flags.with(cmd, *nodes, func(sides runner.Matrix) error {
			if err := prepareOut(*out); err != nil {
				return err
			}
			log, terminal := reports.NewTerminal(cmd.ErrOrStderr()), reports.NewTerminal(cmd.OutOrStdout())
			log.Say("Running seed %d up to graph %d", *seed, *count)
			sides.Jobs, sides.Lenient = int(*jobs), *lenient
			sides.Progress = func(_ runner.Result, done, total int) { terminal.Progress(done, total) }
			campaign, err := fuzz.Run(cmd.Context(), sides, *seed, *count)
			if terminal.EndProgress(); err != nil {
				return err
			}
			stopped := fuzz.Reduce(cmd.Context(), campaign, sides, *limit, *out, func(i int, reducer *reduce.Live) {
				log.Say("Reducing cause %d of %d: %s", i+1, len(campaign.Catches), campaign.Catches[i].Example.Symptom.Title)
				reducer.Progress = log.Attempt
			})
			if err := errors.Join(present(cmd, reports.NewCampaign(campaign), *out), stopped); err != nil {
				return err
			}
			return exitStatus(campaign.ExitCode())
		})
	}
	return cmd
}
