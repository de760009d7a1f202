package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func recordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record [PATH...]",
		Short: "Record what real Node does with new and edited cases",
		Long: "Write recorded.json for the cases in or under each PATH (default ./cases). Versions that a case's\n" +
			"recording already holds are skipped, unless the case has changed.",
		Example: "  nodediff record\n  nodediff record cases/esm/my-case --oracle local --force",
	}
	options, versions, filter, jobs := oracleFlags(cmd), nodesFlag(cmd), filterFlag(cmd), jobsFlag(cmd)
	force := cmd.Flags().Bool("force", false, "record again even what is fresh")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if paths = defaultPaths(paths); len(paths) == 0 {
			return errors.New("there is no ./cases to record: name a folder of cases")
		}
		all, err := loadCases(paths, *filter)
		if err != nil {
			return err
		}
		options.Live = true
		nodes, err := runner.OpenNodes(cmd.Context(), *versions, *options)
		if err != nil {
			return err
		}
		defer closeOrWarn(nodes)
		recorder := runner.Recorder{Nodes: nodes, Force: *force, Jobs: int(*jobs)}
		end := reports.NewTerminal(cmd.OutOrStdout()).Recording(&recorder, len(all))
		err = recorder.Record(cmd.Context(), all)
		end(err)
		return err
	}
	return cmd
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new AREA/NAME",
		Short:   "Start a case in ./cases",
		Example: "  nodediff new esm/cycle-through-await",
		Args:    cobra.ExactArgs(1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		id := strings.TrimPrefix(filepath.Clean(args[0]), casesFolder+"/")
		if !filepath.IsLocal(id) || strings.Count(id, "/") != 1 {
			return fmt.Errorf("%q is not an id: give an area and a name, such as esm/cycle-through-await", args[0])
		}
		dir := filepath.Join(casesFolder, id)
		if _, err := os.Lstat(dir); err == nil {
			return fmt.Errorf("%s already exists: choose another name", dir)
		}
		if area := filepath.Dir(dir); cases.IsCase(area) {
			return fmt.Errorf("%s is a case, and none is looked for inside another: choose another area", area)
		}
		c, err := cases.New(id, cases.Manifest{
			Title: "One sentence on the behaviour that this case shows.",
			Files: map[string]string{"index.js": "console.log(require.main === module);\n"},
		})
		if err == nil {
			err = c.Write(dir)
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Created %s. Edit it, then run `nodediff record %s`.\n", dir, shellquote.Join(dir))
		}
		return err
	}
	return cmd
}
