package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/document"
	"github.com/nodediff/nodediff/runner/internal/fuzz"
	"github.com/nodediff/nodediff/runner/internal/reduce"
)

func fuzzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fuzz",
		Short: "Run generated module graphs, group the differences by cause and reduce one of each",
		Example: "  nodediff fuzz --seed 1 --count 500 --node 22,24 --out findings\n" +
			"  nodediff fuzz --subject bun --reduce 5",
		Args: cobra.NoArgs,
	}
	var campaign fuzz.Campaign
	options, subject, jobs := oracleFlags(cmd), subjectFlag(cmd), jobsFlag(cmd)
	nodes := cmd.Flags().StringSlice("node", []string{"24"}, "the versions of Node that each graph runs on")
	out := cmd.Flags().String("out", "", "write the report and a case for each cause to this folder")
	limit := cmd.Flags().Uint("reduce", 0, "reduce only this many causes, the most frequent (default: all)")
	cmd.Flags().Uint64Var(&campaign.Seed, "seed", 0, "the same seed gives the same graphs (default: a random one)")
	cmd.Flags().IntVar(&campaign.Count, "count", 100, "how many graphs to generate")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if campaign.Count < 1 {
			return fmt.Errorf("--count %d: ask for at least one graph", campaign.Count)
		}
		if !cmd.Flags().Changed("seed") {
			campaign.Seed = rand.Uint64N(1e9)
		}
		return withLiveSides(cmd.Context(), *nodes, *subject, *options, func(sides runner.Matrix) error {
			if err := prepareOut(*out); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Running %s of seed %d\n", phrase.Count(campaign.Count, "graph"), campaign.Seed)
			terminal := reports.NewTerminal(cmd.OutOrStdout())
			sides.Jobs = int(*jobs)
			err := campaign.Run(cmd.Context(), sides, terminal.Progress)
			if terminal.EndProgress(); err != nil {
				return err
			}
			causes := campaign.Causes
			if cmd.Flags().Changed("reduce") {
				causes = causes[:min(uint(len(causes)), *limit)]
			}
			stopped := reduceCauses(cmd, causes, sides)
			return errors.Join(concludeFuzz(cmd, &campaign, sides, *out, stopped != nil), stopped)
		})
	}
	return cmd
}

func reduceCauses(cmd *cobra.Command, causes []*fuzz.Cause, sides runner.Matrix) (err error) {
	for i, cause := range causes {
		if cmd.Context().Err() != nil {
			break
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Reducing cause %d of %d: %s\n", i+1, len(causes), cause.Title)
		cause.Example, err = newReducer(cmd, sides, cause.Node).Reduce(cmd.Context(), cause.Example)
		if err != nil && !errors.Is(err, reduce.ErrUnsteady) { // An unsteady example is reported as it is.
			return err
		}
	}
	return cmd.Context().Err()
}

func concludeFuzz(cmd *cobra.Command, c *fuzz.Campaign, sides runner.Matrix, out string, partial bool) error {
	doc := document.New("Fuzzing %s with seed %d: %s", sides.Subject.Name, c.Seed, phrase.Count(len(c.Causes), "cause"))
	var versions []string
	for _, node := range sides.Nodes {
		versions = append(versions, node.Version)
	}
	doc.Say("%d of %d runs on Node %s. %d ran deep: Node evaluated at least half of their modules. "+
		"%d were set aside because Node disagreed with itself, and %d because it crashed.",
		c.Runs, c.Count*len(versions), strings.Join(versions, ", "), c.Deep, c.Unsteady, c.Crashed)
	if partial {
		doc.Say("Partial: the command was stopped early, and these are its best results so far.")
	}
	if len(c.Errors) > 0 {
		doc.Say("%d could not be run. The first was %s: %s", len(c.Errors), c.Errors[0].Case, c.Errors[0].Error)
	}
	rows := [][]string{{"", "runs", "example", "cause"}}
	for i, cause := range c.Causes {
		rows = append(rows, []string{strconv.Itoa(i + 1), strconv.Itoa(cause.Runs), cause.Example.Case.ID, cause.Title})
	}
	if len(c.Causes) > 0 {
		doc.Table(rows)
	}
	if out != "" {
		doc.Fold()
	}
	var unsaved error
	for i, cause := range c.Causes {
		doc.Heading(2, "Cause %d: %s", i+1, cause.Title)
		if out != "" && unsaved == nil {
			var folder string
			if folder, unsaved = cause.Example.Save(out); unsaved == nil {
				doc.Say("The case is in %s.", folder)
			}
		}
		cause.Example.Report(doc, 3, cause.Node, sides.Subject.Identity)
	}
	switch err := errors.Join(unsaved, presentOld(cmd, doc, out)); {
	case err != nil || partial:
		return err
	case len(c.Errors) > 0:
		return exitStatus(2)
	}
	return exitStatus(min(len(c.Causes), 1))
}
