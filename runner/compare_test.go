package runner_test

import (
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

type observation = oracle.Observation

// seen completes an observation that a probe looked on.
func seen(o observation) observation {
	o.Probe = 2
	if o.Cache == nil {
		o.Cache = []oracle.Module{}
	}
	return o
}

func thrownAt(frame string) observation {
	return seen(observation{Exit: 1, Stderr: "Error: m\n    at f (/case/" + frame + ":1)\n",
		Thrown: &oracle.Thrown{Name: "Error", Message: "m", Frame: frame, Details: ".a: 1\n"}})
}

func reportedAt(frame string) observation {
	return seen(observation{Exit: 1, Stderr: "Error: m\n    at f (" + frame + ")\n"})
}

func imported(url string, bare bool) observation {
	return seen(observation{Modules: []oracle.Instance{{URL: url, Evaluated: 1}}, BareURLs: bare})
}

var traced = seen(observation{Order: []string{"a.js"}})

var _ = DescribeTable("comparing",
	func(node, subject observation, differs, unobserved string) {
		difference := runner.Compare(&node, &subject)
		Expect(fmt.Sprint(difference.Differs, difference.Unobserved)).To(Equal("[" + differs + "] [" + unobserved + "]"))
		Expect(difference.Why).To(HaveLen(len(difference.Unobserved)))
	},
	Entry("never matches two time-outs", observation{Limit: "time"}, observation{Limit: "time"}, "exit", ""),
	Entry("tells a signal from a status", seen(observation{Signal: "SIGTERM"}), seen(observation{Exit: 143}), "exit", ""),
	Entry("minds a missing newline", seen(observation{Stdout: "a\n"}), seen(observation{Stdout: "a"}), "stdout", ""),
	Entry("does not blame a subject for the probe", traced, seen(observation{Disturbed: true}), "", "order cache modules"),
	Entry("takes no missing dump for a cache", traced, observation{Probe: 2, Order: traced.Order}, "", "cache"),
	Entry("leaves out what the probe never saw", traced, seen(observation{Untraced: "no"}), "", "order cache modules"),
	Entry("blames a subject that loads the probe and runs nothing", traced, seen(observation{}), "order", ""),
	Entry("leaves out what Node's own trace cannot show", observation{Disturbed: true}, traced, "", "order cache modules"),
	Entry("minds the line of the top user frame", thrownAt("a.js:1"), thrownAt("a.js:2"), "error", ""),
	Entry("reads both reports if the subject gives no value", thrownAt("a.js:1"), reportedAt("/case/a.js:1:63"), "", ""),
	Entry("minds the line in them", thrownAt("a.js:1"), reportedAt("/case/a.js:2:1"), "error", ""),
	Entry("ignores a frame that only one side shows", thrownAt("a.js:1"), reportedAt("node:fs:1:1"), "", ""),
	Entry("minds an error that only one side throws", thrownAt("a.js:1"), seen(observation{Exit: 1}), "error", ""),
	Entry("calls no error equal whose value Node did not give",
		reportedAt("/case/a.js:1:1"), thrownAt("a.js:1"), "", "error"),
	Entry("takes a literal stand-in for what it stands for if the recording is too old to say",
		observation{Stdout: "/case"}, seen(observation{Stdout: "/case", Literal: []string{"/case"}}), "", "cache modules"),
	Entry("minds a query", imported("a.mjs?x", false), imported("a.mjs", false), "modules", ""),
	Entry("unless the subject cannot show one", imported("a.mjs?x", false), imported("a.mjs", true), "", "modules"),
	Entry("and still minds its other modules", imported("a.mjs", false), imported("b.mjs", true), "modules", ""),
)

var _ = It("tells two hangs apart by what was printed before them", func() {
	hang := func(stdout string) string {
		return runner.Compare(&traced, &observation{Limit: "time", Stdout: stdout}).Fingerprint
	}
	Expect(hang("a")).To(And(Equal(hang("a")), Not(Equal(hang("b")))))
})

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
