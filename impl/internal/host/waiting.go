package host

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"syscall"
	"time"
)

// patience is how long a call that is under way may go on after done is closed. One that is merely slow then has its
// buffers and streams to itself no longer than its caller does.
const patience = 20 * time.Millisecond

// SetStreams sets those of the standard streams that are not nil. A program's threads take turns at them, and at both
// outputs together, which may be one buffer.
func (h *Host) SetStreams(stdin io.Reader, stdout, stderr io.Writer) {
	if _, isFile := stdin.(*os.File); isFile {
		h.Stdin = stdin
	} else if stdin != nil {
		h.Stdin = &lockedReader{source: stdin}
	}
	var writing sync.Mutex
	for own, given := range map[*io.Writer]io.Writer{&h.Stdout: stdout, &h.Stderr: stderr} {
		if _, isFile := given.(*os.File); isFile {
			*own = given
		} else if given != nil {
			*own = lockedWriter{&writing, given}
		}
	}
}

type lockedReader struct {
	mu     sync.Mutex
	source io.Reader
}

func (r *lockedReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.source.Read(p)
}

type lockedWriter struct {
	mu   *sync.Mutex
	sink io.Writer
}

func (w lockedWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sink.Write(p)
}

// Reader returns source with reads that give up when done is closed.
func (h *Host) Reader(source io.Reader, done <-chan struct{}) io.Reader {
	if h.OwnsProcess || IsPrompt(source) {
		return source
	}
	return reader{source, done}
}

// Writer returns sink with writes that give up when done is closed.
func (h *Host) Writer(sink io.Writer, done <-chan struct{}) io.Writer {
	if h.OwnsProcess || sink == io.Discard || IsPrompt(sink) {
		return sink
	}
	return writer{sink, done}
}

// IsPrompt reports whether a stream is a file that never waits.
func IsPrompt(stream any) bool {
	file, ok := stream.(fs.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && !MayWait(info)
}

// MayWait reports whether opening, reading or writing a file can wait for another party.
func MayWait(info fs.FileInfo) bool {
	return info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeCharDevice) != 0
}

type reader struct {
	source io.Reader
	done   <-chan struct{}
}

func (r reader) Read(p []byte) (int, error) {
	own := make([]byte, len(p)) // The read may outlive this call.
	n, err := until(r.done, func() (int, error) { return r.source.Read(own) })
	return copy(p, own[:n]), err
}

type writer struct {
	sink io.Writer
	done <-chan struct{}
}

func (w writer) Write(p []byte) (int, error) {
	own := bytes.Clone(p)
	return until(w.done, func() (int, error) { return w.sink.Write(own) })
}

// until runs op on a goroutine of its own, which is left behind if done is closed first.
func until[T any](done <-chan struct{}, op func() (T, error)) (none T, _ error) {
	select {
	case <-done:
		return none, syscall.ECANCELED
	default:
	}
	var result T
	var err error
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("the host's stream panicked: %v", cause)
			}
		}()
		result, err = op()
	}()
	select {
	case <-finished:
	case <-done:
		select {
		case <-finished:
		case <-time.After(patience):
			return none, syscall.ECANCELED
		}
	}
	return result, err
}
