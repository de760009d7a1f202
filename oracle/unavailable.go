package oracle

import (
	"context"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

// UnavailableError says that a version of Node cannot be listed, installed, pulled or started.
type UnavailableError struct {
	// Version is exact, unless it is a request such as "24-latest" whose releases could not be listed.
	Version string
	Err     error
}

func (e *UnavailableError) Error() string { return e.Err.Error() }
func (e *UnavailableError) Unwrap() error { return e.Err }

// Runtime returns a stand-in for the version, of the given kind, which answers every case with the error.
func (e *UnavailableError) Runtime(kind Kind) *Runtime {
	return newNode(e.Version, kind, failing{e}, "")
}

// failing is a job.Executor that runs nothing.
type failing struct{ err error }

func (f failing) Layout(string) (job.Layout, error)                  { return job.Layout{}, f.err }
func (f failing) Run(context.Context, *job.Job) (*job.Output, error) { return nil, f.err }
func (failing) Close() error                                         { return nil }
