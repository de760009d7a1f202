package child

import (
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// ChunkSize is how much libuv reads at once.
const ChunkSize = 64 << 10

// Limits say when Collect gives up on a child.
type Limits struct {
	Timeout   time.Duration  // 0 means none
	MaxOutput float64        // bytes from all pipes together
	Signal    syscall.Signal // sent when a limit is passed
	Cancel    <-chan struct{}
}

// Collect feeds the child its input, and reads each other pipe to the end. It returns when the child has ended.
// The error is ETIMEDOUT, ENOBUFS or ECANCELED if the child was killed; what it wrote until then is still returned.
func (p *Process) Collect(input []byte, limits Limits) (output [][]byte, status Status, err error) {
	output = make([][]byte, len(p.Pipes))
	overflow := make(chan struct{}, len(p.Pipes))
	var total atomic.Int64
	var work sync.WaitGroup
	for fd, pipe := range p.Pipes {
		switch {
		case pipe == nil:
		case fd == syscall.Stdin:
			work.Go(func() {
				_, _ = pipe.Write(input) // a child need not read its input
				pipe.CloseWrite()
			})
		default:
			work.Go(func() {
				within := true
				for chunk := make([]byte, ChunkSize); within; {
					n, err := pipe.Read(chunk)
					if err != nil {
						return
					}
					output[fd] = append(output[fd], chunk[:n]...)
					within = float64(total.Add(int64(n))) <= limits.MaxOutput
				}
				overflow <- struct{}{}
			})
		}
	}
	done := make(chan struct{})
	go func() {
		status = p.Wait()
		work.Wait()
		close(done)
	}()
	if err = limits.await(done, overflow); err != nil {
		_ = p.Signal(limits.Signal) // it may have ended already
	}
	p.closePipes()
	select {
	case <-done:
	case <-limits.Cancel:
		_ = p.Kill()
		<-done
	}
	return output, status, err
}

func (l Limits) await(done, overflow <-chan struct{}) error {
	var timeout <-chan time.Time
	if l.Timeout > 0 {
		timeout = time.After(l.Timeout)
	}
	select {
	case <-done:
		if len(overflow) == 0 {
			return nil
		}
	case <-overflow:
	case <-timeout:
		return syscall.ETIMEDOUT
	case <-l.Cancel:
		return syscall.ECANCELED
	}
	return syscall.ENOBUFS
}
