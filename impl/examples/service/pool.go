package main

import (
	"context"
	"time"

	"github.com/nodediff/nodediff/impl/gonode"
)

// loadLimit is how long a plugin may take to load.
const loadLimit = 30 * time.Second

// pool lends each of a fixed number of runtimes to one request at a time.
type pool struct {
	options gonode.Options
	slots   chan *slot
}

// slot is a runtime that has loaded the plugin. It is empty at first, and after its runtime was thrown away.
type slot struct {
	node   *gonode.Runtime
	plugin gonode.Value
}

func newPool(size int, options gonode.Options) *pool {
	options.Cache = &gonode.Cache{} // so that a replacement compiles nothing
	p := &pool{options, make(chan *slot, size)}
	for range size {
		p.slots <- &slot{}
	}
	return p
}

// call calls a function of the plugin, which has limit to answer from when it gets a runtime.
func (p *pool) call(ctx context.Context, limit time.Duration, name string, argument, result any) error {
	var s *slot
	select {
	case s = <-p.slots:
		defer func() { p.slots <- s }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if s.node == nil {
		if err := s.fill(ctx, p.options); err != nil {
			s.empty()
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	answer, err := s.plugin.Call(ctx, name, argument)
	if err == nil {
		err = answer.Decode(ctx, result)
	}
	err = withStatus(ctx, err)
	// The next request must inherit no work from this one. Wait fails if time is up or the runtime has ended.
	if s.node.Wait(ctx) != nil {
		s.empty()
	}
	return err
}

func (s *slot) fill(ctx context.Context, options gonode.Options) (err error) {
	ctx, cancel := context.WithTimeout(ctx, loadLimit)
	defer cancel()
	if s.node, err = gonode.New(options); err == nil {
		s.plugin, err = s.node.Import(ctx, "./index.mjs")
	}
	return err
}

func (s *slot) empty() {
	if s.node != nil {
		s.node.Close()
	}
	*s = slot{}
}

// close waits for the runtimes that are lent, and closes them all.
func (p *pool) close() {
	for range cap(p.slots) {
		(<-p.slots).empty()
	}
}
