package main

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/consume"
	"github.com/nodediff/nodediff/runner/internal/publish"
)

func packageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "package DIR|TARBALL",
		Short: "Show what a package's users get from each export, by require and by import, on each version of Node",
		Long: "Load every export of the files that npm would publish, with their installed dependencies. No install\n" +
			"script runs, but the package's own code does: use --oracle container for code that you do not trust.",
		Example: "  nodediff package .\n  nodediff package my-lib-1.0.0.tgz --node 22.11.0,22.12.0 --out report",
		Args:    cobra.ExactArgs(1),
	}
	options := oracleFlags(cmd)
	versions := cmd.Flags().StringSlice("node", nil,
		`versions of Node (default: the oldest that "engines" allows, those where loading changed, and 20 to 26)`)
	out := cmd.Flags().String("out", "", "write the report to this folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options.Live = true
		p, err := publish.Read(args[0])
		if err != nil {
			return err
		}
		survey, err := consume.NewSurvey(p)
		if err != nil {
			return err
		}
		if err := prepareOut(*out); err != nil {
			return err
		}
		if !cmd.Flags().Changed("node") {
			releases, err := oracle.Releases(cmd.Context(), *options)
			if err != nil {
				return fmt.Errorf("choosing versions, which --node would save: %w", err)
			}
			if *versions, err = consume.DefaultVersions(p, releases); err != nil {
				return err
			}
		}
		if err := runSurvey(cmd, survey, *versions, *options); err != nil {
			return err
		}
		doc, clean := survey.Report(*out != "")
		if err := presentOld(cmd, doc, *out); err != nil || clean {
			return err
		}
		return exitStatus(1)
	}
	return cmd
}

func runSurvey(cmd *cobra.Command, survey *consume.Survey, versions []string, options oracle.Options) error {
	nodes, err := runner.OpenNodes(cmd.Context(), versions, options)
	if err != nil {
		return err
	}
	defer closeOrWarn(nodes)
	slices.SortFunc(nodes, func(a, b runner.Node) int { return oracle.CompareVersions(a.Version, b.Version) })
	survey.Columns = make([]consume.Column, len(nodes))
	group, ctx := errgroup.WithContext(cmd.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, node := range nodes {
		group.Go(func() (err error) {
			survey.Columns[i], err = survey.Run(ctx, node.Runtime)
			return err
		})
		fmt.Fprintf(cmd.ErrOrStderr(), "Loading on Node %s (%s), %d of %d\n", node.Version, node.Kind, i+1, len(nodes))
	}
	return group.Wait()
}
