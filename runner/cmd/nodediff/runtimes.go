package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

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

// liveFlags are the flags of the commands that run cases of their own making, which no recording can serve.
type liveFlags struct {
	oracle  *oracle.Options
	subject *string
	compare *comparisons
}

func addLiveFlags(cmd *cobra.Command) liveFlags {
	return liveFlags{oracleFlags(cmd), subjectFlag(cmd), compareFlag(cmd)}
}

// with calls work with a matrix of open runtimes, and closes them.
func (f liveFlags) with(cmd *cobra.Command, nodes []string, work func(runner.Matrix) error) (err error) {
	f.oracle.Live = true
	sides := runner.Matrix{Compare: *f.compare, Flags: given(cmd, "node-source")}
	if sides.Subject, err = oracle.OpenSubject(cmd.Context(), *f.subject, *f.oracle); err != nil {
		return err
	}
	defer closeOrWarn(sides.Subject)
	if sides.Nodes, err = runner.OpenNodes(cmd.Context(), nodes, *f.oracle); err != nil {
		return err
	}
	defer closeOrWarn(sides.Nodes)
	for _, node := range sides.Nodes {
		if !sides.Subject.Models(node.Version) {
			return fmt.Errorf("%s does not model Node %s: choose another --node or --subject", *f.subject, node.Version)
		}
	}
	return work(sides)
}

// closeOrWarn closes runtimes. A failure must not cost the results, so it is only reported.
func closeOrWarn(runtimes interface{ Close() error }) {
	if err := runtimes.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "nodediff: cleaning up:", err)
	}
}
