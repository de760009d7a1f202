// Package reports presents a run: in a terminal, and as files. Judging results is left to package runner.
package reports

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/nodediff/nodediff/runner"
)

// listedOnTerminal is how many results a terminal is shown before the totals. A pipe gets them all.
const listedOnTerminal = 30

// ANSI styles.
const (
	styleBold   = "1"
	styleRed    = "31"
	styleGreen  = "32"
	styleYellow = "33"
)

// controlCharacter matches what a case could print to take over the terminal.
var controlCharacter = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f-\x9f]`)

// Terminal writes for a person at a terminal, or plain lines if its writer is anything else.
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

// line writes one line, which may hold a case's text, in a style or in none.
func (t *Terminal) line(style, format string, args ...any) {
	text := controlCharacter.ReplaceAllStringFunc(fmt.Sprintf(format, args...), func(character string) string {
		return strings.Trim(strconv.Quote(character), `"`)
	})
	if t.colour && style != "" {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	fmt.Fprintln(t.out, text)
}

// Summary lists the results that need attention, and then the totals for each version.
func (t *Terminal) Summary(run *runner.Run) {
	t.attention(run)
	t.line(styleBold, "%s against Node: %d cases in %.1f s",
		strings.TrimSpace(run.Subject.Name+" "+run.Subject.Version), len(run.Cases), run.Seconds)
	for _, column := range run.Columns {
		t.line("", "  %s: %s", columnTitle(column), columnTotals(run, column))
	}
	for _, column := range run.Columns {
		if column.Why != "" {
			t.line("", "  %s for %s because %s", column.Oracle, column.Node, column.Why)
		}
	}
	switch code := run.ExitCode(); {
	case run.Partial:
		t.line(styleRed, "Partial: the run was interrupted, or a shard is missing.")
	case code == 2:
		t.line(styleRed, "Not every case could be run.")
	case code == 1:
		t.line(styleRed, "There are new differences: `nodediff show CASE` prints one in full.")
	default:
		t.line(styleGreen, "Nothing new.")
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
			t.line("", "... and %d more, which a pipe or the report lists", len(findings)-i)
			break
		}
		t.line(labelStyle(f.label), "%-7s %s on %s%s", f.label, f.id, strings.Join(versions[f], ", "), f.detail)
	}
}

// resultLabel is the one word under which a result is counted.
func resultLabel(r runner.Result) string {
	switch {
	case r.Status == runner.History && r.Verdict == runner.Differs:
		return "differ"
	case r.Status == runner.History, r.Status == "":
		return string(r.Verdict)
	}
	return string(r.Status)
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
		return ": " + strings.Trim(fmt.Sprint(r.Differs), "[]")
	}
	return ""
}

func columnTitle(column runner.Column) string {
	title := fmt.Sprintf("Node %s (%s)", column.Node, column.Oracle)
	if column.Against != "" {
		title += " against Node " + column.Against
	}
	return title
}

func columnTotals(run *runner.Run, column runner.Column) string {
	const unobserved = "with order and cache unobserved"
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

// Details prints every result in full: what both sides did where they agree, and a diff where they do not.
// A version on which both sides did the same as on the one before is only named.
func (t *Terminal) Details(run *runner.Run) {
	titles := map[string]string{}
	for _, c := range run.Cases {
		titles[c.ID] = c.Title
	}
	var last runner.Result
	for _, r := range run.Results {
		if r.Case != last.Case {
			t.line(styleBold, "%s  %s", r.Case, titles[r.Case])
		}
		column := run.Columns[slices.IndexFunc(run.Columns, func(c runner.Column) bool { return c.Node == r.Node })]
		t.line(labelStyle(resultLabel(r)), "\n%s: %s%s", columnTitle(column), resultLabel(r), resultDetail(r))
		if r.Reason != "" {
			t.line("", "  baseline: %s", r.Reason)
		}
		if r.Expected != "" && r.Case == last.Case && r.Expected == last.Expected && r.Actual == last.Actual {
			t.line("", "  as on %s", last.Node)
		} else if r.Expected != "" {
			t.parts(run, r, column)
		}
		last = r
	}
}

func (t *Terminal) parts(run *runner.Run, r runner.Result, column runner.Column) {
	subject := run.Subject.Name
	if column.Against != "" {
		subject = "Node " + column.Against
	}
	for _, part := range runner.Comparisons() {
		want := run.Observations[r.Expected].Normalised.Text(part)
		if !slices.Contains(r.Differs, part) && !slices.Contains(r.Ignored, part) {
			if want != "" {
				t.line(styleBold, "  %s", part)
				t.line("", "     %s", strings.ReplaceAll(strings.TrimSuffix(want, "\n"), "\n", "\n     "))
			}
			continue
		}
		t.line(styleBold, "  %s differs (- Node %s, + %s)", part, r.Node, subject)
		diff := udiff.Unified("", "", want, run.Observations[r.Actual].Normalised.Text(part))
		for i, line := range strings.Split(strings.TrimSuffix(diff, "\n"), "\n") {
			if i > 2 { // After the two file names and the first position.
				t.line(map[byte]string{'-': styleRed, '+': styleGreen}[line[0]], "    %s", line)
			}
		}
	}
}
