package reports

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner"
)

// listedOnTerminal is how many results a terminal is shown before the totals. A pipe gets them all.
const listedOnTerminal = 30

const causesOnTerminal = 5

// ANSI styles.
const (
	styleBold   = "1"
	styleRed    = "31"
	styleGreen  = "32"
	styleYellow = "33"
)

// Terminal writes for a person at a terminal, or plain lines if its writer is anything else. One goroutine at a
// time may use it. Control characters in a case's text are spelt out, and errors in writing are left to the writer.
type Terminal struct {
	out         io.Writer
	interactive bool
	colour      bool
	progress    *mpb.Progress
	bar         *mpb.Bar
}

// NewTerminal returns a Terminal that writes to out, in colour unless NO_COLOR is set.
func NewTerminal(out io.Writer) *Terminal {
	file, ok := out.(*os.File)
	interactive := ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
	return &Terminal{out: out, interactive: interactive, colour: interactive && os.Getenv("NO_COLOR") == ""}
}

// Progress shows a bar, on a terminal only, until EndProgress is called.
func (t *Terminal) Progress(done, total int) {
	if !t.interactive {
		return
	}
	if t.bar == nil {
		t.progress = mpb.New(mpb.WithOutput(t.out), mpb.WithWidth(40))
		t.bar = t.progress.AddBar(int64(total), mpb.BarRemoveOnComplete(),
			mpb.AppendDecorators(decor.CountersNoUnit("%d of %d")))
	}
	t.bar.SetCurrent(int64(done))
}

// EndProgress removes the bar, if there is one.
func (t *Terminal) EndProgress() {
	if t.bar != nil {
		t.bar.Abort(true)
		t.progress.Wait()
		t.bar = nil
	}
}

// Say writes one line, which may hold a user's text.
func (t *Terminal) Say(format string, args ...any) { t.line("", format, args...) }

// line writes one line, which may hold a case's text, in a style or in none.
func (t *Terminal) line(style, format string, args ...any) {
	text := printable(fmt.Sprintf(format, args...))
	if t.colour && style != "" {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	fmt.Fprintln(t.out, text)
}

// Summary lists the results that need attention, and then the totals for each version.
func (t *Terminal) Summary(run *runner.Run) {
	t.attention(run)
	t.line(styleBold, "%s against Node: %s in %.1f s",
		subjectName(run.Subject), count(len(run.Cases), "case"), run.Seconds)
	for _, column := range run.Columns {
		t.Say("  %s: %s", columnTitle(column), columnTotals(run, column))
	}
	for _, column := range run.Columns {
		if column.Why != "" {
			t.Say("  %s for %s because %s", column.Oracle, column.Node, column.Why)
		}
	}
	if run.ExitCode() != 0 {
		t.causes(runner.NewTable(run).Causes)
	}
	switch code := run.ExitCode(); {
	case run.Partial:
		t.line(styleRed, "Partial: the run was interrupted, or a shard is missing.")
	case len(run.Results) == 0:
		t.line(styleRed, "No case was run.")
	case code == 2:
		t.line(styleRed, "Not every case could be run.")
	case code == 1 && !slices.ContainsFunc(run.Results, func(r runner.Result) bool { return differsAnew(&r) }):
		t.line(styleRed, "The subject is flaky: `nodediff show CASE` prints both runs, and `baseline update` accepts that.")
	case code == 1 && run.Sources != nil:
		t.line(styleRed, "There are new differences: `nodediff show FILE %s` prints one in full.",
			shellquote.Join(run.Flags...))
	case code == 1:
		t.line(styleRed, "There are new differences: `nodediff show CASE` prints one in full.")
	default:
		t.line(styleGreen, "Nothing new.")
	}
}

// causes names the first few, if they say more than the list of cases does.
func (t *Terminal) causes(all []runner.Cause) {
	if !slices.ContainsFunc(all, func(c runner.Cause) bool { return len(c.Cases) > 1 }) {
		return
	}
	faults, wording := splitCauses(all)
	t.line(styleBold, "%s, those to fix first at the top:", count(len(all), "cause"))
	for i, c := range faults[:min(len(faults), causesOnTerminal)] {
		t.Say("  %d. %s (%s)", i+1, oneLine(c.Title), causeFacts(c))
	}
	for _, c := range wording {
		t.Say("  Set apart: %s (%s)", oneLine(c.Title), count(len(c.Cases), "case"))
	}
}

// attention writes one line for each case and finding, naming the versions that share it.
func (t *Terminal) attention(run *runner.Run) {
	type finding struct{ label, id, detail string }
	var findings []finding
	versions := map[finding][]string{}
	for _, r := range run.Results {
		f := finding{resultLabel(r), r.Case, resultDetail(r)}
		if slices.Contains([]string{"match", "known", "differ"}, f.label) {
			continue
		}
		if versions[f] == nil {
			findings = append(findings, f)
		}
		versions[f] = append(versions[f], r.Node)
	}
	for i, f := range findings {
		if t.interactive && i == listedOnTerminal {
			t.Say("... and %d more, which a pipe or the report lists", len(findings)-i)
			break
		}
		t.line(labelStyle(f.label), "%-7s %s on %s%s", f.label, f.id, strings.Join(versions[f], ", "), f.detail)
	}
}

func labelStyle(label string) string {
	switch label {
	case "match", "fixed":
		return styleGreen
	case "known", "flaky", "differ":
		return styleYellow
	}
	return styleRed
}

func resultDetail(r runner.Result) string {
	switch r.Verdict {
	case runner.Error:
		return ": " + r.Error
	case runner.Flaky:
		return ": unsteady side: " + r.Flaky
	case runner.Differs:
		return ": " + phrase.Join(r.Differs, " ")
	}
	return ""
}

func columnTotals(run *runner.Run, column runner.Column) string {
	const unobserved = "partly unobserved"
	counts := map[string]int{}
	for _, r := range run.Results {
		if r.Node == column.Node {
			counts[resultLabel(r)]++
			counts[unobserved] += min(1, len(r.Unobserved))
		}
	}
	totals := fmt.Sprint(counts["match"], " match")
	for _, label := range []string{"fixed", "known", "new", "changed", "differ", "flaky", "error", unobserved} {
		if counts[label] > 0 {
			totals += fmt.Sprintf(", %d %s", counts[label], label)
		}
	}
	return totals
}

// Triage prints a report's verdict, after one line for each change if the report is a triage.
func (t *Terminal) Triage(r *Report) {
	if r.diff != nil {
		for _, change := range r.diff.Changes {
			line := fmt.Sprintf("%-10s %s", change.Kind, change.Case)
			if len(change.Nodes) > 0 {
				line += " on " + strings.Join(change.Nodes, ", ")
			}
			if why := cmp.Or(string(change.Blame), change.Detail); why != "" {
				line += ": " + why
			}
			t.Say("%s", line)
		}
	}
	v := r.verdict()
	for _, note := range v.Notes {
		t.Say("%s", note)
	}
	t.line(map[string]string{"good": styleGreen, "warn": styleYellow, "bad": styleRed}[v.Tone], "%s.", v.Headline)
}
