package consume

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"path"
	"regexp"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

const (
	// linePrefix marks the consumer's lines among whatever the package prints.
	linePrefix = "nodediff-use "
	timeLimit  = "30s"
	// exitName stands for the name of an error where a process has ended without one.
	exitName = "Exit"
)

// sighting is what one process made of one entry. consumer.js fills the exported fields.
type sighting struct {
	Loaded, Settled bool
	Unable          bool // The runtime cannot import anything of this kind.
	Type            string
	Names           map[string]string
	Instances       int
	// Refused is what loading threw. The others are the last of their kind.
	Refused, Uncaught, Printed, Warning, Exited *thrown

	warnings []*thrown
	failure  *thrown
}

func (s *sighting) works() bool { return s != nil && !s.Unable && s.failure == nil }

// observe uses an entry in a process of its own.
func (r *release) observe(ctx context.Context, runtime *oracle.Runtime, a attempt) (*sighting, error) {
	if a.way == ByCommand {
		return r.observeCommand(ctx, runtime, a)
	}
	s, o, err := r.start(ctx, runtime, a, cases.Placeholder+"/consumer.js")
	if err == nil && !s.Unable && !s.Settled {
		s.failure = cmp.Or(s.Refused, s.Uncaught, s.ending(o))
		if s.Loaded && !o.Failed() {
			s.failure = nil
		}
		s.addReport(o)
	}
	return s, err
}

// observeCommand asks a command for help. An error that is not the loader's may be its way to refuse an argument, so
// that counts only if it comes without the argument too.
func (r *release) observeCommand(ctx context.Context, runtime *oracle.Runtime, a attempt) (*sighting, error) {
	args := []string{"--require", cases.Placeholder + "/consumer.js", path.Join(r.Home(), r.commands[a.entry])}
	s, o, err := r.start(ctx, runtime, a, append(args, "--help")...)
	if err != nil || !o.Failed() {
		return s, err
	}
	// An error that only the runtime's report shows is a child's, or deno's, which emits no event for a failure to link.
	if e := runner.Normalise(o).Error; e != nil && s.Uncaught == nil && s.Printed == nil {
		said := &thrown{Name: e.Name, Code: e.Code, Message: e.Message, Stack: o.Stderr}
		if said.isLoaders() || e.Name == "SyntaxError" && !strings.Contains(e.Message, "JSON") {
			s.failure = said
		}
	}
	switch {
	case s.Uncaught.isLoaders():
		s.failure = s.Uncaught
	case s.Printed.isLoaders():
		s.failure = s.Printed
	case o.Signal != "":
		s.failure = s.ending(o)
	case s.Uncaught != nil && !usage.MatchString(s.Uncaught.Message):
		bare, o, err := r.start(ctx, runtime, a, args...)
		if err != nil {
			return nil, err
		}
		if o.Failed() && bare.Uncaught != nil && (bare.Uncaught.isLoaders() || bare.Uncaught.Message == s.Uncaught.Message) {
			s.failure = bare.Uncaught
		}
	}
	s.addReport(o)
	return s, nil
}

var usage = regexp.MustCompile(`(?i)^\s*usage\b`)

func (r *release) start(ctx context.Context, runtime *oracle.Runtime, a attempt, args ...string) (
	*sighting, *oracle.Observation, error,
) {
	use, _ := json.Marshal(map[string]any{ // Plain data always encodes.
		"way": a.way, "specifier": r.nameOf(a.entry),
		"json": a.way == ByImport && path.Ext(r.file(a.entry, a.way)) == ".json",
	})
	id := rand.Text() // Cases that are the same take turns.
	o, err := runtime.Run(ctx, &cases.Case{ID: id, Root: r.Project, Manifest: cases.Manifest{
		Args: args, Env: map[string]string{"NODEDIFF_USE": string(use)}, Timeout: timeLimit,
	}})
	if err != nil {
		return nil, nil, err
	}
	s := new(sighting)
	for line := range strings.Lines(o.Stdout) {
		if text, ours := strings.CutPrefix(line, linePrefix); ours && json.Unmarshal([]byte(text), s) == nil &&
			s.Warning != nil {
			s.warnings, s.Warning = append(s.warnings, s.Warning), nil
		}
	}
	return s, o, nil
}

// addReport lets the runtime's own report of a syntax error stand in for a stack that lacks its place.
func (s *sighting) addReport(o *oracle.Observation) {
	if s.failure != nil && s.failure.Name == "SyntaxError" && !place.MatchString(s.failure.Stack) {
		s.failure.Stack = o.Stderr
	}
}

func (s *sighting) ending(o *oracle.Observation) *thrown {
	if o.Limit != "" || o.Signal != "" {
		return &thrown{Message: "the process was " + o.Ending()}
	}
	stack := cmp.Or(s.Exited, &thrown{}).Stack
	if !s.Loaded && !o.Failed() && !place.MatchString(stack) {
		return &thrown{Message: "loading never finished, as when a top-level await waits for nothing"}
	}
	message := "the process ended with status " + o.Ending()
	if said, _, _ := strings.Cut(strings.TrimSpace(o.Stderr), "\n"); said != "" && len(s.warnings) == 0 {
		message += ", saying: " + said
	}
	return &thrown{Name: exitName, Message: message, Stack: stack}
}
