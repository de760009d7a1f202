package loop_test

import (
	"errors"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/loop"
)

func TestLoop(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "loop")
}

var _ = Describe("the loop", func() {
	var l *loop.Loop
	var log []string
	note := func(entry string) func() { return func() { log = append(log, entry) } }

	BeforeEach(func() {
		l, log = loop.New(), nil
		l.Enter = func(fn func()) { fn() }
		l.Attempt = func(fn func()) bool { fn(); return true }
	})

	DescribeTable("runs",
		func(schedule func(), want ...string) {
			schedule()
			l.Run(nil)
			Expect(log).To(HaveExactElements(want))
		},
		Entry("timers, then completions, then immediates", func() {
			l.Immediate(note("immediate"))
			l.Post(note("completion"))
			l.After(0, note("timer"))
		}, "timer", "completion", "immediate"),
		Entry("timers of one delay in the order set", func() {
			l.After(time.Millisecond, note("a"))
			l.After(time.Millisecond, note("b"))
		}, "a", "b"),
		Entry("nothing that was closed", func() {
			l.After(time.Hour, note("timer")).Close()
			l.Immediate(note("immediate")).Close()
		}),
		Entry("nothing that is only unreferenced or offered", func() {
			l.After(0, note("timer")).Unref()
			l.Offer(note("signal"))
		}),
		Entry("a completion from another goroutine while a handle is held", func() {
			held := l.Hold()
			go l.Post(func() {
				held.Close()
				note("completion")()
			})
		}, "completion"),
	)

	It("wakes when it is stopped, and keeps the first cause", func() {
		cause := errors.New("enough")
		l.After(time.Hour, note("timer"))
		go l.Stop(cause)
		l.Run(nil)
		l.OnClose(note("cleanup"))
		l.Close()
		Expect(l.Err()).To(MatchError(cause))
		Expect(log).To(HaveExactElements("cleanup"))
	})
})
