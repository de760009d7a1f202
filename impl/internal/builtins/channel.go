package builtins

import (
	"bytes"
	"errors"
	"io"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins/child"
	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// channel is standard input or a pipe to another process. Each read or write that has to wait gets a goroutine.
type channel struct {
	r       *realm.Realm
	stream  io.ReadCloser
	buffer  []byte
	reading *loop.Handle // while a read is under way
	weak    bool         // a read does not keep the loop alive
	closed  bool
	forget  func()
}

func newChannel(r *realm.Realm, stream io.ReadCloser) *channel {
	c := &channel{r: r, stream: stream}
	c.forget = r.Loop.OnClose(c.close)
	return c
}

func (c *channel) exports() realm.Exports {
	exports := realm.Exports{"read": c.read, "hold": c.hold, "close": c.close}
	if pipe, ok := c.stream.(*child.Pipe); ok {
		exports["write"] = func(data, callback goja.Value) bool { return c.write(pipe, payload(data), callback) }
		exports["end"] = pipe.CloseWrite
		exports["lend"] = func() sharedFile { return sharedFile{pipe.Blocking()} }
	}
	return exports
}

// read calls back with an error, or with null and an ArrayBuffer, or with two nulls at the end.
func (c *channel) read(callback goja.Value) {
	c.reading = c.r.Loop.Hold()
	c.hold(!c.weak)
	if c.buffer == nil {
		c.buffer = make([]byte, child.ChunkSize)
	}
	stream, buffer, call := c.stream, c.buffer, c.r.Bind(callback)
	go func() {
		n, err := io.ReadAtLeast(stream, buffer, 1)
		c.r.Loop.Post(func() {
			c.stopReading()
			switch {
			case c.closed:
			case n > 0:
				call(nil, c.r.VM.NewArrayBuffer(bytes.Clone(buffer[:n])))
			case errors.Is(err, io.EOF):
				call(nil, nil)
			default:
				call(c.r.Error(shortError(err, "read")))
			}
		})
	}()
}

// write reports whether it wrote everything at once. If not, it calls back later, with any error.
func (c *channel) write(pipe *child.Pipe, data []byte, callback goja.Value) bool {
	rest := bytes.Clone(data[pipe.TryWrite(data):])
	if len(rest) == 0 {
		return true
	}
	writing, call := c.r.Loop.Hold(), c.r.Bind(callback)
	go func() {
		_, err := pipe.Write(rest)
		c.r.Loop.Post(func() {
			writing.Close()
			if err == nil || c.closed {
				call()
			} else {
				call(c.r.Error(shortError(err, "write")))
			}
		})
	}()
	return false
}

// hold says whether waiting for input keeps the loop alive.
func (c *channel) hold(strong bool) {
	c.weak = !strong
	switch {
	case c.reading == nil:
	case strong:
		c.reading.Ref()
	default:
		c.reading.Unref()
	}
}

func (c *channel) stopReading() {
	if c.reading != nil {
		c.reading.Close()
		c.reading = nil
	}
}

func (c *channel) close() {
	c.closed, c.buffer = true, nil
	c.forget()
	c.stopReading()
	_ = c.stream.Close() // a second close fails, harmlessly
}
