package oracle

// Root is what the staged folder is called in an observation.
const Root = "/case"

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

	// Disturbed is set if tracing changed the program's stdout or exit status. Order and Cache are then nil.
	Disturbed bool `json:"disturbed,omitempty"`
	// Order lists the case's files in the order in which their evaluation began.
	Order []string `json:"order,omitempty"`
	// Cache is require.cache at exit, in its own order. It is nil, not empty, if the runtime gave no dump.
	Cache []Module `json:"cache,omitzero"`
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

// Failed reports whether the process ended in any way other than with status 0.
func (o *Observation) Failed() bool { return o.Exit != 0 || o.Signal != "" || o.Limit != "" }
