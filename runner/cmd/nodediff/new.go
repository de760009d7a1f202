package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
)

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
