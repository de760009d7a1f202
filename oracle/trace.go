package oracle

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// maxDetails is how much of a thrown value's details is kept. A digest stands for the rest.
const maxDetails = 32 << 10

var (
	probeFrame = regexp.MustCompile(`\n +at .*/` + regexp.QuoteMeta(probe.File) + `:\d+:\d+\)?`)
	shifted    = regexp.MustCompile(`(?m)(:\d+):\d+|^[ \t]+(\^)`)
	childPid   = regexp.MustCompile(`(?m)(\.pid: )\d+$`)
	excerptAt  = regexp.MustCompile(`(?m)^(?:file://)?` + Root + `/(.+:\d+)$`)
)

// twoRuns is a case's untouched run and its traced one. What the probe saw in the second counts only as far as the
// two agree.
type twoRuns struct {
	pristine, traced *Observation
	log              *probe.Log
	scrub            scrubber
	// said holds the untouched run's streams, and then the texts of the thrown value, before they were scrubbed.
	said []string
}

func newTwoRuns(layout job.Layout, command string, pristine, traced *job.Output) *twoRuns {
	t := &twoRuns{log: probe.Read(string(traced.Stderr))}
	t.said, traced.Stderr = []string{string(pristine.Stdout), string(pristine.Stderr)}, []byte(t.log.Stderr)
	var execPath, pid string
	if t.log.Start != nil {
		execPath, pid = t.log.Start.ExecPath, t.log.Start.Pid
	}
	t.scrub = newScrubber(layout, execPath, command)
	// A process id differs from run to run, so a number that both runs print is the program's own.
	first := map[string]bool{}
	for _, word := range pidPrefix.FindAllString(strings.Join(t.said, ""), -1) {
		first[word] = word != "(node:"+pid+")"
	}
	for _, word := range pidPrefix.FindAllString(string(traced.Stdout)+t.log.Stderr, -1) {
		t.scrub.notPids[word] = first[word]
	}
	t.pristine, t.traced = t.scrub.observation(pristine), t.scrub.observation(traced)
	return t
}

func (t *twoRuns) observation(known *calibration) *Observation {
	o := *t.pristine
	o.Probe = probe.Revision
	if o.Limit != "" {
		return &o
	}
	endsAlike := t.traced.Ending() == o.Ending()
	if o.Signal != "" {
		o.Written = o.Stderr
	}
	if endsAlike {
		t.ending(&o)
	}
	o.Literal = t.scrub.literal(t.said...)
	switch {
	case t.log.Start == nil && known.unprobed != "":
		o.Untraced = known.unprobed
	case t.log.Start == nil && (!o.Failed() || o.Stdout != "" || !endsAlike):
		o.Untraced = "the runtime preloads nothing with these arguments"
	case !endsAlike || !alike(o.Stdout, t.traced.Stdout):
		o.Disturbed = true
	default:
		o.Order, o.Cache, o.Modules = t.scrub.files(t.log.Order), t.scrub.cache(t.log.Cache), t.instances()
		o.BareURLs = known.bareURLs && o.Modules != nil
		o.Own = t.ownLines(&o)
	}
	return &o
}

// ending parts what the program wrote to stderr from the runtime's report, and takes the value that was thrown.
func (t *twoRuns) ending(o *Observation) {
	if o.Signal != "" && !t.log.Aborted {
		// Nothing announces a crash, but its report has addresses, which differ from run to run.
		o.Written = o.Stderr[:agreement(o.Stderr, t.traced.Stderr)]
		return
	}
	before := withoutProbe(t.scrub.text(t.log.Before))
	cut := agreement(o.Stderr, before)
	written, report := o.Stderr[:cut], o.Stderr[cut:]
	if blur(written) != blur(before) {
		return
	}
	if o.Failed() {
		o.Written = written
	}
	value, after := t.log.Thrown, t.scrub.text(t.log.After)
	if value == nil || report == "" || !strings.HasSuffix(report, after) {
		return
	}
	thrown := &Thrown{
		Name: t.scrub.text(value.Name), Code: t.scrub.text(value.Code), Message: withoutProbe(t.scrub.text(value.Message)),
		Details: childPid.ReplaceAllString(withoutProbe(t.scrub.text(value.Details)), "${1}PID"), Partial: value.Partial,
	}
	headline, _, _ := strings.Cut(thrown.Message, "\n")
	if !strings.Contains(report, headline) && !alike(o.Stderr, t.traced.Stderr) {
		return // The untouched run threw something else.
	}
	if len(thrown.Details) > maxDetails {
		thrown.Details = strings.ToValidUTF8(thrown.Details[:maxDetails], "") +
			"\n(and more, with the digest " + jsonfile.Digest(thrown.Details) + ")\n"
	}
	stack := t.scrub.text(value.Stack)
	if _, frames, ok := strings.Cut(stack, ": "+thrown.Message+"\n"); ok {
		stack = frames
	}
	thrown.Frame = chatter.UserFrame(stack)
	if place := excerptAt.FindStringSubmatch(report); place != nil && thrown.Name == "SyntaxError" {
		thrown.Frame = cmp.Or(thrown.Frame, place[1]) // Code that does not compile has no frame.
	}
	o.Thrown, o.Written, t.said = thrown, written+after, append(t.said, value.Message, value.Details)
}

// agreement returns the length of the start of pristine that says, line by line, what the start of traced does.
func agreement(pristine, traced string) (length int) {
	for want := range strings.Lines(traced) {
		rest := pristine[length:]
		have := rest[:strings.IndexByte(rest, '\n')+1]
		switch {
		case strings.HasPrefix(rest, want): // The last line may be unfinished.
			length += len(want)
		case blur(have) == blur(want):
			length += len(have)
		default:
			return length
		}
	}
	return length
}

// alike reports whether the two runs printed the same, but for what markers and the probe are bound to change.
func alike(pristine, traced string) bool {
	return pristine == traced || blur(chatter.Strip(pristine, nil)) == blur(chatter.Strip(withoutProbe(traced), nil))
}

func withoutProbe(traced string) string { return probeFrame.ReplaceAllString(probe.Unmark(traced), "") }

// blur hides columns and the place of carets, which a marker moves.
func blur(text string) string { return shifted.ReplaceAllString(text, "$1$2") }

// ownLines returns the lines that look like the runtime's although it made no such line.
func (t *twoRuns) ownLines(o *Observation) (own []string) {
	if !t.log.SawAllStacks {
		return nil
	}
	texts := []string{o.Stdout, o.Stderr[:agreement(o.Stderr, withoutProbe(t.scrub.text(t.log.Before)))]}
	if o.Thrown != nil {
		texts = append(texts, o.Thrown.Message, o.Thrown.Details)
	}
	frames := map[string]bool{}
	for frame := range t.log.Frames {
		frames[t.scrub.text(frame)] = true
	}
	for _, text := range texts {
		for _, line := range chatter.Find(text) {
			if !frames[line.Text] && (line.Kind != chatter.Elided || len(frames) == 0) &&
				(line.Kind != chatter.Hint || !t.log.Warned) {
				own = append(own, line.Text)
			}
		}
	}
	slices.Sort(own)
	return slices.Compact(own)
}

func (t *twoRuns) instances() (instances []Instance) {
	index := map[string]int{}
	find := func(address string) *Instance {
		if _, ok := index[address]; !ok {
			index[address], instances = len(instances), append(instances, Instance{URL: t.moduleName(address)})
		}
		return &instances[index[address]]
	}
	for _, address := range t.log.Finished {
		find(address).Finished++
	}
	for _, address := range slices.Sorted(slices.Values(t.log.Began)) {
		find(address).Evaluated++
	}
	return instances
}

// moduleName spells a file's URL as a path, which some runtimes give instead.
func (t *twoRuns) moduleName(address string) string {
	if rest, ok := strings.CutPrefix(address, "file://"); ok {
		end := strings.IndexAny(rest+"?", "?#")
		if name, err := url.PathUnescape(rest[:end]); err == nil {
			address = name + rest[end:]
		}
	}
	return t.scrub.file(address)
}
