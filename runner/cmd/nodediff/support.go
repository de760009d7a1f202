package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func supportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "support [PATH...]",
		Short: "Measure which features each Node and each subject supports",
		Long: "Make a table of the features of the built-in cases, or of those under each PATH. Node's columns come\n" +
			"from recordings unless --oracle says otherwise. A missing feature does not change the exit status.",
		Example: "  nodediff support\n  nodediff support --subject bun --subject deno --node 20,22,24 --out support",
	}
	options, selected, jobs := oracleFlags(cmd), selectionFlags(cmd), jobsFlag(cmd)
	options.Kind, cmd.Flag("oracle").DefValue = oracle.Recorded, string(oracle.Recorded)
	versions := cmd.Flags().StringSlice("node", nil,
		"versions of Node: majors, exact versions, 24-latest, or binaries (default: every recorded line)")
	subjects := cmd.Flags().StringArray("subject", []string{oracle.Gonode},
		"a runtime under test, as for run; repeat the flag for each")
	out := cmd.Flags().String("out", "", "write index.html, summary.md and support.json to this folder")
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		terminal := reports.NewTerminal(cmd.ErrOrStderr())
		matrix := runner.SupportMatrix{Jobs: int(*jobs), Progress: func(done, total int) {
			if terminal.Progress(done, total); done == total {
				terminal.EndProgress()
			}
		}}
		if matrix.Cases, err = selected.load(paths); err != nil {
			return err
		}
		features, err := matrix.Features()
		if err != nil {
			return err
		}
		if err := prepareOut(*out); err != nil {
			return err
		}
		if !cmd.Flag("node").Changed {
			*versions = recordedVersions(features[0].Case)
		}
		if matrix.Nodes, err = runner.OpenNodes(cmd.Context(), *versions, *options); err != nil {
			return err
		}
		defer closeOrWarn(matrix.Nodes)
		for _, name := range *subjects {
			subject, err := oracle.OpenSubject(cmd.Context(), name, *options)
			if err != nil {
				return err
			}
			defer closeOrWarn(subject)
			matrix.Subjects = append(matrix.Subjects, subject)
		}
		table, err := matrix.Run(cmd.Context())
		if terminal.EndProgress(); err != nil {
			return err
		}
		doc, err := reports.NewSupport(table)
		if err != nil {
			return err
		}
		return present(cmd, doc, *out)
	}
	return cmd
}

// recordedVersions returns the pinned versions that a witness's recording holds. If that is none it returns them all,
// so that the matrix says what is wrong with the recording.
func recordedVersions(witness *cases.Case) []string {
	recording, _ := oracle.ReadRecording(witness)
	if held := slices.DeleteFunc(pinned.All(), func(v string) bool { return recording[v] == nil }); len(held) > 0 {
		return held
	}
	return pinned.All()
}
