package runner_test

import (
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

type observation = oracle.Observation

func thrownAt(frame string) observation {
	return observation{Exit: 1, Stderr: "Error: m\n    at f (" + frame + ")\n"}
}

var traced = observation{Order: []string{"a.js"}, Cache: []oracle.Module{}}

var _ = DescribeTable("comparing",
	func(node, subject observation, differs, unobserved string) {
		difference := runner.Compare(&node, &subject)
		Expect(fmt.Sprint(difference.Differs, difference.Unobserved)).To(Equal("[" + differs + "] [" + unobserved + "]"))
	},
	Entry("never matches two time-outs", observation{Limit: "time"}, observation{Limit: "time"}, "exit", ""),
	Entry("tells a signal from a status", observation{Signal: "SIGTERM"}, observation{Exit: 143}, "exit", ""),
	Entry("minds a missing newline", observation{Stdout: "a\n"}, observation{Stdout: "a"}, "stdout", ""),
	Entry("blames a subject that tracing disturbs", traced, observation{Disturbed: true}, "order cache", ""),
	Entry("blames a subject that gives no dump", traced, observation{Order: traced.Order}, "cache", ""),
	Entry("blames a subject that ignores the probe", traced, observation{}, "order cache", ""),
	Entry("leaves out what Node's own trace cannot show", observation{Disturbed: true}, traced, "", "order cache"),
	Entry("minds the line of the top user frame", thrownAt("/case/a.js:1:1"), thrownAt("/case/a.js:2:1"), "error", ""),
	Entry("ignores its column", thrownAt("/case/a.js:1:1"), thrownAt("/case/a.js:1:63"), "", ""),
	Entry("ignores a frame that only one side shows", thrownAt("/case/a.js:1:1"), thrownAt("node:fs:1:1"), "", ""),
	Entry("minds an error that only one side throws", thrownAt("/case/a.js:1:1"), observation{Exit: 1}, "error", ""),
)

var _ = It("minds the order of the cache, but not in the fingerprint of one that has other entries", func() {
	versusNode := func(keys ...string) string {
		var subject observation
		for _, key := range keys {
			subject.Cache = append(subject.Cache, oracle.Module{Key: key})
		}
		return runner.Compare(&observation{Cache: []oracle.Module{{Key: "a"}, {Key: "b"}}}, &subject).Fingerprint
	}
	Expect(versusNode("b", "a")).To(HavePrefix("cache:"))
	Expect(versusNode("a", "b", "c")).To(And(HavePrefix("cache:"), Equal(versusNode("c", "b", "a"))))
})
