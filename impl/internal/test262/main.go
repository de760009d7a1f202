// Command test262 runs a checkout of tc39/test262 under gonode, a runtime for each test, and sorts the failures into
// the classes of classes.yaml. It exits 1 if a failure is in none, and 2 if it cannot run.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

//go:embed host.js
var hostScript []byte

const unclassed = "UNCLASSED"

type options struct {
	out, again  string
	jobs, every int
	all         bool
}

// outcome is what became of a test. One that passed has no class.
type outcome struct{ name, class, reason string }

func main() {
	if os.Getenv(workerVariable) != "" {
		serve()
	}
	var o options
	flag.StringVar(&o.out, "out", "reports/out/test262.tsv", "the `file` that lists each failure: test, class, reason")
	flag.StringVar(&o.again, "again", "", "run only the tests that an earlier -out `file` lists")
	flag.IntVar(&o.jobs, "jobs", runtime.NumCPU(), "how many tests run at once")
	flag.IntVar(&o.every, "every", 1, "run only each `n`th test, in the order of their names")
	flag.BoolVar(&o.all, "all", false, "run the tests of skipped classes too")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	clean, err := o.run(ctx, flag.Args(), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "test262:", err)
		os.Exit(2)
	}
	if !clean {
		os.Exit(1)
	}
}

// run reports whether every failure is in a class.
func (o options) run(ctx context.Context, args []string, stdout io.Writer) (clean bool, err error) {
	if len(args) == 0 || args[0] == "" {
		return false, errors.New("name a checkout of tc39/test262: make test262 TEST262=DIR [ONLY='PATH...']")
	}
	scratch, err := os.MkdirTemp("", "test262-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(scratch)
	s := suite{host: filepath.Join(scratch, "host.cjs")}
	if s.root, err = filepath.Abs(args[0]); err != nil {
		return false, err
	}
	names, unlisted := o.choose(s, args[1:])
	classes, unread := readClasses()
	err = errors.Join(unlisted, unread, os.WriteFile(s.host, hostScript, 0o600), os.MkdirAll(filepath.Dir(o.out), 0o777))
	if err != nil {
		return false, err
	}
	outcomes := make([]outcome, len(names))
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range max(1, o.jobs) {
		group.Go(func() (err error) {
			var w worker
			defer w.stop()
			for i := taken.Add(1) - 1; int(i) < len(names) && err == nil; i = taken.Add(1) - 1 {
				outcomes[i], err = o.attempt(ctx, &w, s, classes, names[i])
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return false, err
	}
	return o.report(stdout, classes, outcomes)
}

func (o options) choose(s suite, paths []string) ([]string, error) {
	if len(paths) == 0 {
		paths = []string{"language", "built-ins"}
	}
	all, err := s.list(paths)
	var names []string
	for run := range slices.Chunk(all, max(1, o.every)) {
		names = append(names, run[0])
	}
	if err != nil || o.again == "" {
		return names, err
	}
	text, err := os.ReadFile(o.again)
	failed := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		name, _, _ := strings.Cut(line, "\t")
		failed[name] = true
	}
	return slices.DeleteFunc(names, func(name string) bool { return !failed[name] }), err
}

func (o options) attempt(ctx context.Context, w *worker, s suite, classes []class, name string) (outcome, error) {
	t, err := s.read(name)
	if err != nil {
		return outcome{}, err
	}
	reason := "not run"
	if o.all || !slices.ContainsFunc(classes, func(c class) bool { return c.Skip && c.holds(t, "") }) {
		output, err := w.run(ctx, s.arguments(t))
		if reason = t.judge(output); reason == "" || err != nil {
			return outcome{name: name}, err
		}
	}
	if i := slices.IndexFunc(classes, func(c class) bool { return c.holds(t, reason) }); i >= 0 {
		return outcome{name, classes[i].Name, reason}, nil
	}
	return outcome{name, unclassed, reason}, nil
}

func (o options) report(stdout io.Writer, classes []class, outcomes []outcome) (clean bool, err error) {
	var failures strings.Builder
	counts := map[string]int{}
	for _, result := range outcomes {
		if counts[result.class]++; result.class != "" {
			fmt.Fprintf(&failures, "%s\t%s\t%s\n", result.name, result.class, result.reason)
		}
	}
	for _, c := range append(classes, class{Name: unclassed, Why: "Mend these, or add a class. See " + o.out + "."}) {
		if counts[c.Name] > 0 {
			fmt.Fprintf(stdout, "%6d  %-22s %s\n", counts[c.Name], c.Name, c.Why)
		}
	}
	fmt.Fprintf(stdout, "%6d of %d passed\n", counts[""], len(outcomes))
	return counts[unclassed] == 0, os.WriteFile(o.out, []byte(failures.String()), 0o666)
}
