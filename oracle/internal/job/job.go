// Package job describes one run of one program, in terms that both this machine and a container can carry out.
package job

import (
	"context"
	"time"
)

// Executor runs jobs, several at a time.
type Executor interface {
	// Layout gives the folders for a name, as Place does.
	Layout(name string) (Layout, error)
	// Run stages the job, runs it, and removes what it staged. Jobs with one Top take turns. An error means that nothing
	// was learnt.
	Run(ctx context.Context, job *Job) (*Output, error)
	// Close releases what the executor holds.
	Close() error
}

// Job is a command with the files that it needs. The container's agent reads its JSON form.
type Job struct {
	// Top is the folder that is made for the job. It holds every entry.
	Top     string  `json:"top"`
	Entries []Entry `json:"entries"`
	// Shared, if not nil, is staged before the first job that names it, and stays until the executor is closed.
	Shared *Tree    `json:"-"`
	Dir    string   `json:"dir"`
	Argv   []string `json:"argv"`
	// Env is the whole environment, as NAME=value.
	Env    []string `json:"env"`
	Stdin  string   `json:"stdin"`
	Limits Limits   `json:"limits"`
}

// Entry is a symlink if it has a target, a folder if its absolute path ends in a slash, and otherwise a file.
type Entry struct {
	Path       string `json:"path"`
	Data       []byte `json:"data,omitempty"`
	Executable bool   `json:"executable,omitempty"`
	Target     string `json:"target,omitempty"`
}

// Limits say when a job is stopped.
type Limits struct {
	Time time.Duration `json:"time"`
	// Output is in bytes for each stream, and Memory in resident bytes of the main process.
	Output int64 `json:"output"`
	Memory int64 `json:"memory"`
	// Kept is how much of each stream is returned once a limit has been hit.
	Kept int64 `json:"kept"`
}

// The limits that an Output can name.
const (
	LimitTime   = "time"
	LimitOutput = "output"
	LimitMemory = "memory"
)

// Output is how a job ended and what it wrote.
type Output struct {
	Stdout []byte `json:"stdout"`
	Stderr []byte `json:"stderr"`
	Exit   int    `json:"exit"`
	Signal string `json:"signal"`
	Limit  string `json:"limit"`
}
