package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/nightly"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func nightlyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nightly RUN.json...",
		Short: "Join a night's shards, run the witnesses on old versions of Node, and bring a site up to date",
		Long: "Merge the shards, compare them with the night that the site holds, and write a front page that says\n" +
			"whether the night is green, what changed, and whose change it was.\n\n" +
			"Exit status: 2 if anything could not be run; else 1 for a regression or a new difference; else 0.",
		Example: "  nodediff nightly shard-*/run.json --old 14,16,18 --out site",
	}
	options, filter := oracleFlags(cmd), filterFlag(cmd)
	old := cmd.Flags().StringSlice("old", nil, "versions of Node that run only the witnesses, against their recordings")
	out := cmd.Flags().String("out", "site", "the site's folder, which holds last night's run and the history")
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		night := new(nightly.Night)
		if night.Run, err = runner.Merge(paths...); err != nil {
			return err
		}
		if night.Last, err = reports.LastNight(*out, night.Run); err != nil {
			return err
		}
		all, err := loadCases(defaultPaths(nil), *filter)
		if err != nil {
			return err
		}
		if night.Catalogue, err = cases.CatalogueOf(all); err != nil {
			return err
		}
		witnesses := slices.DeleteFunc(all, func(c *cases.Case) bool {
			feature := night.Catalogue.Find(c.OwnFeature())
			return feature == nil || feature.Witness != c.ID
		})
		for _, request := range *old {
			if len(witnesses) > 0 {
				night.Old = append(night.Old, nightly.RunWitnesses(cmd.Context(), request, *options, witnesses))
			}
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		front, err := reports.WriteSite(*out, night)
		if err != nil {
			return err
		}
		reports.NewTerminal(cmd.OutOrStdout()).Say("%s\nReport: %s/index.html", front.Brief(), *out)
		return exitStatus(night.ExitCode())
	}
	return cmd
}
