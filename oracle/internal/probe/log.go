package probe

import (
	"cmp"
	"encoding/json"
	"strings"
)

// Log is what the probe saw on the main thread of the main process.
type Log struct {
	// Start is nil if the probe did not load.
	Start *struct{ ExecPath, Pid string }
	// Order names marked files as their marker does, and JSON files by their key in the cache.
	Order []string
	// Began and Finished list the URLs of ES modules as their evaluation did so.
	Began, Finished []string
	// Cache is the last dump, an array of what package oracle calls Module, or nil if there was none.
	Cache json.RawMessage
	// Thrown is the last value that nothing was going to handle.
	Thrown  *Thrown
	Aborted bool

	// Frames holds the frames of the stacks that the runtime formatted, if Settings.Stacks asked for them.
	Frames       map[string]bool
	SawAllStacks bool
	Warned       bool

	// Stderr is the stream without the probe's lines. If the probe saw the program end, Before is what was written until
	// then, and After what exit listeners wrote later, in a runtime that reports an error before it calls them.
	Stderr, Before, After string
}

// Thrown describes a thrown value. Name is empty if it is not an Error.
type Thrown struct {
	Name, Code, Message, Stack, Details string
	Partial                             bool
}

// Read picks the probe's lines out of a traced run's standard error.
func Read(stderr string) *Log {
	log := &Log{Frames: map[string]bool{}}
	var rest strings.Builder
	var first string
	at := map[string]int{} // Where in the rest each kind of event last came.
	for line := range strings.Lines(stderr) {
		unfinished, entry, _ := strings.Cut(line, "@@nodediff ") // The program may have left a line unfinished.
		instance, text, _ := strings.Cut(entry, " ")
		var event map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &event) != nil {
			rest.WriteString(line)
			continue
		}
		rest.WriteString(unfinished)
		if first = cmp.Or(first, instance); instance == first {
			for kind, value := range event {
				at[kind] = rest.Len()
				log.note(kind, value)
			}
		}
	}
	log.Stderr = rest.String()
	log.Before = log.Stderr[:max(at["thrown"], at["ended"], at["aborted"])]
	if _, ended := at["ended"]; !ended && log.Thrown != nil && at["exiting"] > at["thrown"] {
		log.After = log.Stderr[at["exiting"]:]
	}
	return log
}

func (l *Log) note(kind string, value json.RawMessage) {
	switch kind {
	case "start":
		l.Start = decode[*struct{ ExecPath, Pid string }](value)
	case "file", "json":
		l.Order = append(l.Order, decode[string](value))
	case "began":
		l.Began = append(l.Began, decode[string](value))
	case "finished":
		l.Finished = append(l.Finished, decode[string](value))
	case "cache":
		l.Cache = value
	case "thrown":
		l.Thrown = decode[*Thrown](value)
	case "aborted":
		l.Aborted = true
	case "sawAllStacks":
		l.SawAllStacks = decode[bool](value)
	case "warned":
		l.Warned = true
	case "stack":
		stack := decode[struct {
			Text   string
			Frames int
		}](value)
		lines := strings.Split(stack.Text, "\n")
		for _, frame := range lines[len(lines)-min(max(stack.Frames, 0), len(lines)):] {
			l.Frames[strings.TrimSpace(frame)] = true
		}
	}
}

// decode gives the zero value for a line that a case has garbled.
func decode[T any](data json.RawMessage) (value T) {
	_ = json.Unmarshal(data, &value)
	return value
}
