package oracle

import (
	"cmp"
	"errors"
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
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// Format 1 lacks "files" and what Observation.Probe stands for, and so reads as it is.
const recordingFormat = 2

// ErrForeignRecording is in the error about a recorded.json that this nodediff cannot read, and so must not replace.
var ErrForeignRecording = errors.New("it is left as it is")

// Recording is what real Node did with a case, by exact version. Versions that did the same may share an
// observation, so none may be changed.
type Recording map[string]*Observation

// recordingFile is recorded.json.
type recordingFile struct {
	Format int    `json:"format"`
	Hash   string `json:"hash"`
	// Files holds the case's digests, by which a stale recording names what changed.
	Files        map[string]string `json:"files"`
	Observations []recorded        `json:"observations"`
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
		return nil, fmt.Errorf("no recording: run `%s`, or use --oracle local", RecordCommand(c))
	}
	file, err := parseRecording(c.Recording)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", err, ErrForeignRecording)
	}
	if file.Hash != c.Hash() && file.Hash != c.WithLitter().Hash() {
		return nil, staleError(c, file)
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

func parseRecording(data []byte) (*recordingFile, error) {
	if err := jsonfile.RefuseNewer(cases.RecordingFile, data, recordingFormat); err != nil {
		return nil, err
	}
	file := new(recordingFile)
	switch err := jsonfile.Decode(cases.RecordingFile, data, file); {
	case err != nil:
		return nil, fmt.Errorf("%w: delete the file if it is a damaged recording, and else rename it", err)
	case file.Format < 1 || file.Hash == "":
		return nil, fmt.Errorf("%s is not a recording, and a case cannot see a file of that name: rename it",
			cases.RecordingFile)
	case slices.ContainsFunc(file.Observations, func(r recorded) bool { return r.Probe > probe.Revision }):
		return nil, fmt.Errorf("%s was made with a newer probe: upgrade nodediff", cases.RecordingFile)
	}
	return file, nil
}

func staleError(c *cases.Case, file *recordingFile) error {
	unix := *c
	unix.Files = maps.Clone(c.Files)
	for name, text := range c.Files {
		unix.Files[name] = strings.ReplaceAll(text, "\r\n", "\n")
	}
	now, asUnix := c.Digests(), unix.Digests()
	var changes, converted []string
	for _, name := range slices.Sorted(maps.Keys(now)) {
		switch was := file.Files[name]; {
		case was == now[name]:
		case now[name] != asUnix[name] && (was == asUnix[name] || file.Hash == unix.Hash()):
			converted = append(converted, name)
		case file.Files == nil:
		case was == "":
			changes = append(changes, name+" is new")
		default:
			changes = append(changes, name+" has changed")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(file.Files)) {
		if now[name] == "" {
			changes = append(changes, name+" is gone")
		}
	}
	if converted != nil {
		return fmt.Errorf("the recording is stale, as %s now has CRLF line endings, which a runtime can see: "+
			"put `* -text` into .gitattributes and check the case out again", converted[0])
	}
	if len(changes) > 5 {
		changes = append(changes[:5], "more")
	}
	return fmt.Errorf("the recording is stale, as %s: run `%s`",
		cmp.Or(strings.Join(changes, " and "), "the case has changed"), RecordCommand(c))
}

// Has reports whether the recording holds all that can be observed of a version today.
func (r Recording) Has(version string) bool {
	return r[version] != nil && r[version].Probe == probe.Revision
}

// Write replaces the recording in the case's folder, atomically.
func (r Recording) Write(c *cases.Case) error {
	if c.Dir == "" {
		return fmt.Errorf("case %s has no folder to hold a recording: name a folder of cases", c.ID)
	}
	file := recordingFile{Format: recordingFormat, Hash: c.Hash(), Files: c.Digests()}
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
		version, RecordCommand(c))
}

// RecordCommand returns the command line that records a case.
func RecordCommand(c *cases.Case) string {
	return shellquote.Join("nodediff", "record", cmp.Or(c.Dir, c.ID))
}
