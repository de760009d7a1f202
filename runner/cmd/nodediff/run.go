package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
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

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show CASE",
		Short:   "Run one case and print what each side did, with the differences marked",
		Example: "  nodediff show cjs/cycle-partial-exports\n  nodediff show ./my-case --node 24 --subject bun",
		Args:    cobra.ExactArgs(1),
	}
	flags, compare, check := addMatrixFlags(cmd), compareFlag(cmd), checkFlag(cmd)
	suites := cmd.Flags().StringArray("suite", nil, "a PATH as given to run, which decides the case's id and baseline")
	each := eachFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, paths, err := caseToShow(args[0], *suites, *each, *flags.baseline)
		if err != nil {
			return err
		}
		baseline, err := each.baseline(*flags.baseline, paths).Read()
		if err != nil {
			return err
		}
		run, err := flags.run(cmd, runner.Matrix{
			Cases: []*cases.Case{c}, Baseline: baseline, Compare: *compare, CheckRecordings: *check,
		})
		if err != nil {
			return err
		}
		reports.NewTerminal(cmd.OutOrStdout()).Details(run)
		return exitStatus(run.ExitCode())
	}
	return cmd
}

// caseToShow returns a case as a run of the suites had it, and the paths that decide its baseline.
func caseToShow(name string, suites []string, each eachGlob, baseline string) (*cases.Case, []string, error) {
	if each != "" {
		c, err := each.loadOne(name, each.paths(suites), baseline)
		return c, each.paths(suites), err
	}
	c, err := loadCase(name)
	if err != nil {
		return nil, nil, err
	}
	for _, suite := range slices.Backward(suites) {
		if id, err := filepath.Rel(suite, c.Dir); err == nil && id != "." && filepath.IsLocal(id) {
			c.ID = filepath.ToSlash(id)
		}
	}
	if c.Dir != "" {
		suites = append(suites, c.Dir)
	}
	return c, suites, nil
}

func checkFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("check-recordings", false, "make it an error if live Node differs from a recording")
}

// matrixFlags are the flags of every command that runs a subject against several versions of Node.
type matrixFlags struct {
	oracle   *oracle.Options
	nodes    *[]string
	subject  *string
	name     *string
	baseline *string
	lenient  *bool
	jobs     *uint
}

func addMatrixFlags(cmd *cobra.Command) matrixFlags {
	return matrixFlags{
		oracle: oracleFlags(cmd), nodes: nodesFlag(cmd), subject: subjectFlag(cmd), jobs: jobsFlag(cmd),
		lenient:  lenientFlag(cmd),
		name:     cmd.Flags().String("subject-name", "", "the name in the baseline and reports (default: --subject)"),
		baseline: cmd.Flags().String("baseline", "", "the file of accepted differences (default: the cases' baseline.json)"),
	}
}

// run opens the runtimes, runs the matrix on them and closes them.
func (f matrixFlags) run(cmd *cobra.Command, matrix runner.Matrix) (_ *runner.Run, err error) {
	f.oracle.Live = matrix.CheckRecordings || matrix.Cases[0].Root != nil
	if matrix.Subject, err = oracle.OpenSubject(cmd.Context(), *f.subject, *f.oracle); err != nil {
		return nil, err
	}
	defer closeOrWarn(matrix.Subject)
	matrix.Subject.Rename(*f.name)
	if matrix.Nodes, err = runner.OpenAvailable(cmd.Context(), *f.nodes, *f.oracle); err != nil {
		return nil, err
	}
	defer closeOrWarn(matrix.Nodes)
	terminal := reports.NewTerminal(cmd.OutOrStdout())
	defer terminal.EndProgress()
	matrix.Jobs, matrix.Lenient = int(*f.jobs), *f.lenient
	matrix.Flags = append(matrix.Flags, given(cmd, "each", "baseline", "node-source", "check-recordings")...)
	matrix.Progress = func(_ runner.Result, done, total int) { terminal.Progress(done, total) }
	return matrix.Run(cmd.Context())
}

// closeOrWarn closes runtimes. A failure must not cost the results, so it is only reported.
func closeOrWarn(runtimes interface{ Close() error }) {
	if err := runtimes.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "nodediff: cleaning up:", err)
	}
}

// conclude prints a run's summary, writes its reports if out is set, and gives its exit status.
func conclude(cmd *cobra.Command, run *runner.Run, out string) error {
	var err error
	if out != "" { // First, since printing to a closed pipe ends the process.
		err = reports.New(run).Write(out)
	}
	reports.NewTerminal(cmd.OutOrStdout()).Summary(run)
	if err != nil {
		return err
	}
	if out != "" {
		fmt.Fprintln(cmd.OutOrStdout(), "Report:", filepath.Join(out, "index.html"))
	}
	return exitStatus(run.ExitCode())
}
