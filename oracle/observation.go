package oracle

import (
	"strconv"

	"github.com/nodediff/nodediff/internal/chatter"
)

// Root is what the staged folder is called in an observation.
const Root = chatter.Root

// Observation is what one runtime did with one case. It holds nothing of the machine, and is otherwise raw.
type Observation struct {
	Stdout string `json:"stdout,omitempty"`
	Stderr string `json:"stderr,omitempty"`
	// Exit is the exit status, unless Signal or Limit is set.
	Exit int `json:"exit"`
	// Signal names the signal that ended the process, such as "SIGTERM".
	Signal string `json:"signal,omitempty"`
	// Limit is "time", "output" or "memory" if the process was stopped for passing that limit. The streams are
	// then cut short, and there is no trace.
	Limit string `json:"limit,omitempty"`

	// Probe is the revision of the probe that looked on. If it is zero, as in files of format 1, nobody looked for
	// Thrown, Written, Own, Literal or Modules.
	Probe int `json:"probe,omitempty"`
	// Thrown is the value that ended the program, if the runtime gave one.
	Thrown *Thrown `json:"thrown,omitempty"`
	// Written is what a program that failed is known to have written to Stderr itself. After a thrown value or a
	// signal, the rest is the runtime's report.
	Written string `json:"written,omitempty"`
	// Own lists the lines that look like a runtime's frames or footer but are the program's own words, sorted.
	Own []string `json:"own,omitempty"`
	// Literal lists the lines in which Root, or another stand-in for something of the machine, stands for nothing: it
	// was printed or thrown as it is. It is sorted.
	Literal []string `json:"literal,omitempty"`

	// Disturbed is set if tracing changed the program's stdout or exit status, and Untraced says why the probe did not
	// load, if it did not. Either way there is no Order, Cache or Modules.
	Disturbed bool   `json:"disturbed,omitempty"`
	Untraced  string `json:"untraced,omitempty"`
	// Order lists the case's files in the order in which their evaluation began.
	Order []string `json:"order,omitempty"`
	// Cache is require.cache at exit, in its own order. It is nil, not empty, if the runtime gave no dump.
	Cache []Module `json:"cache,omitzero"`
	// Modules lists the ES modules whose evaluation began, in the order in which they finished. The rest follow by URL.
	Modules []Instance `json:"modules,omitempty"`
	// BareURLs is set if the runtime does not show the query and fragment of a module's URL.
	BareURLs bool `json:"bareURLs,omitempty"`
}

// Thrown is a value that nothing caught.
type Thrown struct {
	// Name is empty if the value is not an Error. Message is then the value, or an object's class.
	Name    string `json:"name,omitempty"`
	Code    string `json:"code,omitempty"`
	Message string `json:"message"`
	// Frame is the file and line of the first stack frame inside the case, if there is one.
	Frame string `json:"frame,omitempty"`
	// Details has a line such as `.cause.code: 2` for all else that the value holds, and for the type of whatever
	// above is not a string.
	Details string `json:"details,omitempty"`
	// Partial is set if the value is too deep or too large for Details to cover it.
	Partial bool `json:"partial,omitempty"`
}

// Module is one entry of require.cache. Paths inside the case are relative to it.
type Module struct {
	Key    string `json:"key"`
	ID     string `json:"id"`
	Loaded bool   `json:"loaded"`
	// Parent and Children hold ids.
	Parent   string   `json:"parent,omitempty"`
	Children []string `json:"children,omitempty"`
}

// Instance is one entry of the ES module cache.
type Instance struct {
	// URL includes the query and the fragment. Inside the case it is a relative path.
	URL string `json:"url"`
	// Evaluated and Finished count how often the module's code began, and how often it ran to its end.
	Evaluated int `json:"evaluated"`
	Finished  int `json:"finished"`
}

// Failed reports whether the process ended in any way other than with status 0.
func (o *Observation) Failed() bool { return o.Exit != 0 || o.Signal != "" || o.Limit != "" }

// Ending says how the process ended: "0" or another status, "killed by SIGTERM", or "stopped at the time limit".
func (o *Observation) Ending() string {
	switch {
	case o.Limit != "":
		return "stopped at the " + o.Limit + " limit"
	case o.Signal != "":
		return "killed by " + o.Signal
	}
	return strconv.Itoa(o.Exit)
}
