package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func reduceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce CASE",
		Short: "Shrink a case while it shows the same difference, and write a bug report",
		Example: "  nodediff reduce ./my-case --subject bun\n" +
			"  nodediff reduce ./my-case --node 24 --subject node@22.11.0 --compare cache --out small",
		Args: cobra.ExactArgs(1),
	}
	flags := addLiveFlags(cmd)
	node := cmd.Flags().String("node", "24", "the version of Node: a major, an exact version, 24-latest, or a binary")
	out := cmd.Flags().String("out", "reduced", "write the smaller case and the bug report to this folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := loadCase(args[0])
		if err != nil {
			return err
		}
		if c.Dir != "" && within(c.Dir, *out) {
			return fmt.Errorf("--out %s is inside the case, which reduce never edits: name another folder", *out)
		}
		return flags.with(cmd, []string{*node}, func(sides runner.Matrix) error {
			return reduceCase(cmd, c, reduce.On(sides, sides.Nodes[0].Version), *out)
		})
	}
	return cmd
}

func reduceCase(cmd *cobra.Command, c *cases.Case, reducer *reduce.Live, out string) error {
	found, err := reducer.Find(cmd.Context(), c)
	if err != nil {
		return err
	}
	if err := prepareOut(out); err != nil {
		return err
	}
	log := reports.NewTerminal(cmd.ErrOrStderr())
	log.Say("Reducing %s. Keeping: %s", c.ID, found.Symptom.Title)
	reducer.Progress = log.Attempt
	best, stopped := reducer.Reduce(cmd.Context(), found)
	if errors.Is(stopped, reduce.ErrUnsteady) {
		return stopped
	}
	report, unsaved := reducer.Report(cmd.Context(), c, best, out)
	report.Partial = stopped != nil
	return errors.Join(present(cmd, reports.NewReduction(report), out), unsaved, stopped)
}

// within reports whether name, which need not exist yet, is dir or lies under it.
func within(dir, name string) bool {
	outer, err := os.Stat(dir)
	name, _ = filepath.Abs(name)
	for ; err == nil && name != filepath.Dir(name); name = filepath.Dir(name) {
		if resolved, err := filepath.EvalSymlinks(name); err == nil {
			name = resolved
		}
		if info, err := os.Stat(name); err == nil && os.SameFile(outer, info) {
			return true
		}
	}
	return false
}
