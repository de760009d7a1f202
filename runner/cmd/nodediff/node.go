package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
)

func nodeCommand() *cobra.Command {
	return group("node", "Manage the versions of Node in the cache folder", nodeInstallCommand(), nodeListCommand())
}

func nodeInstallCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "install [VERSION...]",
		Short:   "Install versions of Node, by default those that a run uses, and print their paths",
		Example: "  nodediff node install\n  nodediff node install 18 22.3.0 24-latest --node-source conda-forge",
	}
	options := sourceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, requests []string) error {
		if len(requests) == 0 {
			requests = pinned.Modelled()
		}
		for _, request := range requests {
			binary, err := oracle.Install(cmd.Context(), request, *options)
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), binary)
		}
		return nil
	}
	return cmd
}

func nodeListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the pinned and the installed versions of Node",
		Example: "  nodediff node list\n  nodediff node list --available",
		Args:    cobra.NoArgs,
	}
	options := sourceFlag(cmd)
	available := cmd.Flags().Bool("available", false, "list every release that the source has for this machine instead")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installed, err := options.Installed()
		if err != nil {
			return err
		}
		versions := slices.Concat(pinned.All(), installed)
		if *available {
			if versions, err = oracle.Releases(cmd.Context(), *options); err != nil {
				return err
			}
		}
		reports.NewTerminal(cmd.OutOrStdout()).Versions(versions, installed)
		return nil
	}
	return cmd
}
