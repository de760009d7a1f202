package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/tools/consume"
	"github.com/nodediff/nodediff/internal/tools/publish"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/baselinefile"
)

type packageFlags struct {
	oracle                                  *oracle.Options
	nodes, subjects                         *[]string
	against, exclude, baseline, accept, out *string
	jobs                                    *uint
}

func packageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "package DIR|TARBALL|NAME@VERSION",
		Short: "Check that a release of an npm package hurts none of its users, on any version of Node",
		Long: "Load each export of what npm would publish, by require and by import, and start each command. Exit 1 means\n" +
			"that a user is hurt. None of the package's scripts runs, but its code does: use --oracle container for\n" +
			"code that you do not trust.",
		Example: "  nodediff package .\n  nodediff package . --against my-lib@latest --out report\n" +
			"  nodediff package my-lib-1.0.0.tgz --node 22.11.0,22.12.0 --subject bun",
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	f := packageFlags{
		oracle: oracleFlags(cmd), jobs: jobsFlag(cmd),
		nodes: flags.StringSlice("node", nil,
			`versions of Node (default: as far as "engines" allows, the oldest, those where loading changed, and 12 to 26)`),
		subjects: flags.StringArray("subject", nil, "another runtime to try, such as bun, deno or gonode; may be repeated"),
		against:  flags.String("against", "", "an earlier release, whose users must lose nothing"),
		exclude:  flags.String("exclude", "", "leave out the entry points that match this regular expression"),
		baseline: flags.String("baseline", "", "the file of accepted findings"),
		accept:   flags.String("accept", "", "add what is found to the --baseline file, with this reason"),
		out:      flags.String("out", "", "write the reports, package-report.json and junit.xml to this folder"),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		baseline, err := f.openBaseline(cmd)
		if err == nil {
			err = prepareOut(*f.out)
		}
		if err != nil {
			return err
		}
		survey, err := f.survey(cmd, args[0])
		if err != nil {
			return err
		}
		var unsaved error
		if *f.accept != "" {
			survey.Accept(baseline, *f.accept)
			unsaved = baselinefile.Find(*f.baseline).Edit(func(current *runner.Baseline) error {
				survey.Accept(current, *f.accept)
				return nil
			})
		}
		survey.Excuse(baseline)
		doc, err := reports.NewSurvey(survey, *f.out != "")
		if err == nil {
			err = errors.Join(present(cmd, doc, *f.out), unsaved)
		}
		if err != nil {
			return err
		}
		return exitStatus(survey.ExitCode())
	}
	return cmd
}

func (f packageFlags) openBaseline(cmd *cobra.Command) (*runner.Baseline, error) {
	accepts := cmd.Flags().Changed("accept")
	if accepts && (*f.baseline == "" || strings.TrimSpace(*f.accept) == "") {
		return nil, errors.New("--accept needs a reason, and a --baseline file to keep it in")
	}
	data, err := os.ReadFile(*f.baseline)
	if err != nil && *f.baseline != "" && (!accepts || !errors.Is(err, fs.ErrNotExist)) {
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	return runner.ParseBaseline(*f.baseline, data)
}

// survey opens the releases and the runtimes, runs the gate and closes them.
func (f packageFlags) survey(cmd *cobra.Command, source string) (_ *consume.Survey, err error) {
	ctx, terminal := cmd.Context(), reports.NewTerminal(cmd.ErrOrStderr())
	f.oracle.Live = true
	gate := consume.Gate{DefaultNodes: !cmd.Flags().Changed("node"), Jobs: int(*f.jobs), Progress: terminal.Progress}
	if *f.exclude != "" {
		if gate.Exclude, err = regexp.Compile(*f.exclude); err != nil {
			return nil, fmt.Errorf("--exclude: %w", err)
		}
	}
	terminal.Say("Asking what %s publishes", source)
	if gate.Package, err = publish.Open(ctx, source); err != nil {
		return nil, err
	}
	defer closeOrWarn(gate.Package)
	if cmd.Flags().Changed("against") {
		if gate.Against, err = publish.Open(ctx, *f.against); err != nil {
			return nil, fmt.Errorf("--against %w", err)
		}
		defer closeOrWarn(gate.Against)
	}
	for _, name := range *f.subjects {
		subject, err := oracle.OpenSubject(ctx, name, *f.oracle)
		if err != nil {
			return nil, err
		}
		defer closeOrWarn(subject)
		gate.Subjects = append(gate.Subjects, subject)
	}
	if gate.DefaultNodes {
		releases, err := oracle.Releases(ctx, *f.oracle)
		if err != nil {
			return nil, fmt.Errorf("choosing versions, which --node would save: %w", err)
		}
		if *f.nodes, err = consume.DefaultVersions(gate.Package, releases); err != nil {
			return nil, err
		}
	}
	if gate.Nodes, err = runner.OpenNodes(ctx, *f.nodes, *f.oracle); err != nil {
		return nil, err
	}
	defer closeOrWarn(gate.Nodes)
	terminal.Say("Loading it on Node %s", strings.Join(*f.nodes, ", "))
	defer terminal.EndProgress()
	return gate.Run(ctx)
}
