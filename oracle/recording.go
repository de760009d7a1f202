package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle/internal/install"
)

const recordingFormat = 1

// Recording is what real Node did with a case, by exact version. Versions that did the same may share an
// observation, so none may be changed.
type Recording map[string]*Observation

// recordingFile is recorded.json.
type recordingFile struct {
	Format       int        `json:"format"`
	Hash         string     `json:"hash"`
	Observations []recorded `json:"observations"`
}

// recorded is one observation and the versions that gave it. Its streams are split into lines, for readable diffs.
type recorded struct {
	Node   []string `json:"node"`
	Stdout []string `json:"stdout,omitempty"`
	Stderr []string `json:"stderr,omitempty"`
	Observation
}

// ReadRecording returns a case's recording. It fails if there is none, or if the case has changed since.
func ReadRecording(c *cases.Case) (Recording, error) {
	if c.Recording == nil {
		return nil, fmt.Errorf("no recording: run `%s`, or use --oracle local", recordCommand(c))
	}
	var file recordingFile
	if err := jsonfile.Decode(cases.RecordingFile, c.Recording, &file); err != nil {
		return nil, fmt.Errorf("%w: run `%s`", err, recordCommand(c))
	}
	if file.Format != recordingFormat {
		return nil, fmt.Errorf("the recording has the unknown format %d: run `%s`", file.Format, recordCommand(c))
	}
	if file.Hash != c.Hash() {
		return nil, fmt.Errorf("the recording is stale, as the case has changed: run `%s`", recordCommand(c))
	}
	recording := Recording{}
	for _, r := range file.Observations {
		o := r.Observation
		o.Stdout, o.Stderr = strings.Join(r.Stdout, ""), strings.Join(r.Stderr, "")
		for _, version := range r.Node {
			recording[version] = &o
		}
	}
	return recording, nil
}

// Write replaces the recording in the case's folder, atomically.
func (r Recording) Write(c *cases.Case) error {
	if c.Dir == "" {
		return fmt.Errorf("case %s has no folder to hold a recording: name a folder of cases", c.ID)
	}
	file := recordingFile{Format: recordingFormat, Hash: c.Hash()}
	for _, version := range slices.SortedFunc(maps.Keys(r), install.Compare) {
		o := *r[version]
		at := slices.IndexFunc(file.Observations, func(have recorded) bool { return reflect.DeepEqual(have.Observation, o) })
		if at < 0 {
			at = len(file.Observations)
			file.Observations = append(file.Observations, recorded{
				Stdout: slices.Collect(strings.Lines(o.Stdout)), Stderr: slices.Collect(strings.Lines(o.Stderr)), Observation: o,
			})
		}
		file.Observations[at].Node = append(file.Observations[at].Node, version)
	}
	return jsonfile.Write(filepath.Join(c.Dir, cases.RecordingFile), file)
}

func replay(c *cases.Case, version string) (*Observation, error) {
	recording, err := ReadRecording(c)
	if err != nil {
		return nil, err
	}
	if o := recording[version]; o != nil {
		return o, nil
	}
	return nil, fmt.Errorf("no recording of Node %s: use --oracle local, or run `%s --node %[1]s`",
		version, recordCommand(c))
}

func recordCommand(c *cases.Case) string {
	return shellquote.Join("nodediff", "record", cmp.Or(c.Dir, c.ID))
}
