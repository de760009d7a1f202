package reports

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/tools/nightly"
	"github.com/nodediff/nodediff/runner"
)

// The files that a site has besides those of a run's report.
const (
	reportFile   = "report.html"
	previousFile = "previous.json"
)

// LastNight returns the run that the site in dir has to compare tonight's with, or nil if it has none. A night that
// is written again is not compared with itself. It fails if WriteSite would refuse the folder.
func LastNight(dir string, tonight *runner.Run) (*runner.Run, error) {
	if err := Prepare(dir); err != nil {
		return nil, err
	}
	last, err := runner.ReadRun(filepath.Join(dir, runFile))
	if err == nil && last.Started.Equal(tonight.Started) {
		last, err = runner.ReadRun(filepath.Join(dir, previousFile))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return last, err
}

// WriteSite writes a night's report as Report.Write does, but as report.html, behind a front page that it returns.
// The page links to the tools' reports in the folders support and fuzz, each of which holds its tool's exit status in
// a file called status.
func WriteSite(dir string, night *nightly.Night) (*Document, error) {
	f := &front{Report: New(night.Run), Document: &Document{}, night: night}
	if night.Last != nil {
		f.Report = NewTriage(night.Last, night.Run)
	}
	_, err := os.Stat(filepath.Join(dir, historyFile))
	f.fresh = err != nil
	f.word(toolStatus(dir, "support"), toolStatus(dir, "fuzz"))
	renderers := map[string]renderer{
		summaryFile: func() ([]byte, error) { return []byte(runMark + "\n" + f.summary), nil },
		pageFile: shell{
			Mark: runMark, Title: f.title, Style: asset("front.css"),
			Body: `<main class="document">` + f.page.String() + "</main>",
		}.render,
	}
	if night.Last != nil {
		renderers[previousFile] = func() ([]byte, error) { return jsonfile.Encode(night.Last) }
	}
	return f.Document, f.write(dir, reportFile, true, renderers)
}

// toolStatus returns the exit status of the tool that wrote a folder of the site, or "" if it did not run.
func toolStatus(dir, tool string) string {
	status, _ := os.ReadFile(filepath.Join(dir, tool, "status"))
	return strings.TrimSpace(string(status))
}
