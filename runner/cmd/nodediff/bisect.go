package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/tools/bisect"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
)

func bisectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bisect CASE --good VERSION --bad VERSION",
		Short: "Find the releases of Node at which a case's behaviour changed",
		Example: "  nodediff bisect ./my-case --good 22.3.0 --bad 22.22.3\n" +
			"  nodediff bisect ./my-case --good 20 --bad 26 --compare stderr",
		Args: cobra.ExactArgs(1),
	}
	options := oracleFlags(cmd)
	good := cmd.Flags().String("good", "", "a release with the old behaviour: a major, an exact version or 24-latest")
	bad := cmd.Flags().String("bad", "", "a release with the new behaviour")
	compare := compareFlag(cmd)
	out := cmd.Flags().String("out", "", "write the report to this folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		ctx := cmd.Context()
		options.Live = true
		search := bisect.Search{
			Log: cmd.ErrOrStderr(), Compare: *compare,
			Open: func(ctx context.Context, v string) (bisect.Node, error) { return oracle.OpenNode(ctx, v, *options) },
		}
		if search.Case, err = loadCase(args[0]); err != nil {
			return err
		}
		if search.Good, search.Bad, err = exactEnds(ctx, *good, *bad, *options); err != nil {
			return err
		}
		if err := prepareOut(*out); err != nil {
			return err
		}
		if search.Releases, err = oracle.Releases(ctx, *options); err != nil {
			return err
		}
		result, err := search.Run(ctx)
		if err != nil {
			return err
		}
		return present(cmd, reports.NewBisection(result), *out)
	}
	return cmd
}

// exactEnds returns the two releases that --good and --bad stand for.
func exactEnds(ctx context.Context, good, bad string, options oracle.Options) (string, string, error) {
	if good == "" || bad == "" || strings.Contains(good+bad, "/") {
		return "", "", errors.New("--good and --bad must each name a release of Node, such as 22.3.0")
	}
	ends := []string{good, bad}
	for i := 0; i < len(ends) && good != bad; i++ {
		node, err := oracle.OpenNode(ctx, ends[i], options)
		if err != nil {
			return "", "", err
		}
		ends[i] = node.Version
		closeOrWarn(node)
	}
	if ends[0] == ends[1] {
		return "", "", fmt.Errorf("--good and --bad are both Node %s: name two releases that behave differently", ends[0])
	}
	return ends[0], ends[1], nil
}
