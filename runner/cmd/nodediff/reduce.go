package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/document"
	"github.com/nodediff/nodediff/runner/internal/reduce"
)

func reduceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce CASE",
		Short: "Shrink a case while it shows the same difference, and write a bug report",
		Example: "  nodediff reduce ./my-case --subject bun\n" +
			"  nodediff reduce ./my-case --node 24 --subject node@22.11.0 --out small",
		Args: cobra.ExactArgs(1),
	}
	options, subject := oracleFlags(cmd), subjectFlag(cmd)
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
		return withLiveSides(cmd.Context(), []string{*node}, *subject, *options, func(sides runner.Matrix) error {
			return reduceCase(cmd, c, sides, *out)
		})
	}
	return cmd
}

func reduceCase(cmd *cobra.Command, c *cases.Case, sides runner.Matrix, out string) error {
	version := sides.Nodes[0].Version
	reducer := newReducer(cmd, sides, version)
	found, err := reducer.Find(cmd.Context(), c)
	if err != nil {
		return err
	}
	if err := document.Prepare(out); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Reducing %s. Keeping %s\n", reduce.Size(c), found.Symptom)
	best, stopped := reducer.Reduce(cmd.Context(), found)
	if errors.Is(stopped, reduce.ErrUnsteady) {
		return stopped
	}
	folder, err := best.Save(out)
	if err != nil {
		return err
	}
	doc := document.New("%s differs from Node %s on %s", sides.Subject.Name, version, c.ID)
	doc.Say("Reduced from %s to %s, in %s.", reduce.Size(c), reduce.Size(best.Case), folder)
	if stopped != nil {
		doc.Say("Partial: the reduction was stopped early, and this is its best result so far.")
	}
	best.Report(doc, 2, version, sides.Subject.Identity)
	return errors.Join(presentOld(cmd, doc, out), stopped)
}

func newReducer(cmd *cobra.Command, sides runner.Matrix, version string) reduce.Reducer {
	at := slices.IndexFunc(sides.Nodes, func(node runner.Node) bool { return node.Version == version })
	return reduce.Reducer{
		Node: sides.Nodes[at], Subject: sides.Subject.As(version),
		Progress: func(smaller *cases.Case, tried int) {
			fmt.Fprintf(cmd.ErrOrStderr(), "  attempt %d: %s\n", tried, reduce.Size(smaller))
		},
	}
}

// withLiveSides calls work with a matrix of open runtimes that can run new cases, and closes them.
func withLiveSides(
	ctx context.Context, nodes []string, subject string, options oracle.Options, work func(runner.Matrix) error,
) (err error) {
	options.Live = true
	var sides runner.Matrix
	if sides.Subject, err = oracle.OpenSubject(ctx, subject, options); err != nil {
		return err
	}
	defer closeOrWarn(sides.Subject)
	if sides.Nodes, err = runner.OpenNodes(ctx, nodes, options); err != nil {
		return err
	}
	defer closeOrWarn(sides.Nodes)
	for _, node := range sides.Nodes {
		if !sides.Subject.Models(node.Version) {
			return fmt.Errorf("%s does not model Node %s: choose another --node or --subject", subject, node.Version)
		}
	}
	return work(sides)
}

// present writes a document to out, if that is set, and prints it.
func presentOld(cmd *cobra.Command, doc *document.Document, out string) (err error) {
	if out != "" { // First, since printing to a closed pipe ends the process.
		err = doc.Write(out)
	}
	fmt.Fprint(cmd.OutOrStdout(), doc)
	if out != "" && err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), "\nReport:", filepath.Join(out, document.PageFile))
	}
	return err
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
