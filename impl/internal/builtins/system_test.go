package builtins_test

import (
	"context"
	"strings"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"go.uber.org/goleak"

	"github.com/nodediff/nodediff/impl/gonode"
)

// The cases compare these built-ins with real Node. What is left for here is what only an embedded runtime has.
var _ = Describe("the system built-ins in an embedded runtime", func() {
	printed := func(opts gonode.Options, source string) string {
		var out strings.Builder
		opts.Stdout = &out
		node, err := gonode.New(opts)
		Expect(err).NotTo(HaveOccurred())
		defer node.Close()
		Expect(node.RunSource(context.Background(), source)).To(Succeed())
		return strings.TrimSpace(out.String())
	}

	DescribeTable("over an fs.FS",
		func(expression, want string) {
			opts := gonode.Options{FS: fstest.MapFS{"lib/a.txt": {Data: []byte("hello")}}}
			source := "const fs = require('fs'); try { console.log(" + expression + ") } catch (e) { console.log(e.code) }"
			Expect(printed(opts, source)).To(Equal(want))
		},
		Entry("lists the tree", "fs.readdirSync('/', { recursive: true })", "[ 'lib', 'lib/a.txt' ]"),
		Entry("describes a file", "fs.statSync('lib/a.txt').isFile(), fs.statSync('lib/a.txt').size", "true 5"),
		Entry("reads at a position", "fs.readSync(fs.openSync('lib/a.txt'), Buffer.alloc(9), 0, 9, 3)", "2"),
		Entry("does not read a folder", "fs.readFileSync('lib')", "EISDIR"),
		Entry("does not write a file", "fs.writeFileSync('lib/a.txt', '')", "EROFS"),
		Entry("does not remove a file", "fs.rmSync('lib/a.txt')", "EROFS"),
		Entry("does not write to an open file", "fs.writeSync(fs.openSync('lib/a.txt'), 'x')", "EBADF"),
		Entry("starts no child process", "require('child_process').execSync('true')", "EACCES"),
	)

	It("reads the host's reader as standard input", func() {
		opts := gonode.Options{Stdin: strings.NewReader("typed")}
		Expect(printed(opts, "process.stdin.pipe(process.stdout)")).To(Equal("typed"))
	})

	DescribeTable("sends a child's inherited output to the host's writer",
		func(function string) {
			source := "require('child_process')." + function + "('echo', ['hi'], { stdio: 'inherit' })"
			Expect(printed(gonode.Options{AllowChildProcesses: true}, source)).To(Equal("hi"))
		},
		Entry("for spawn", "spawn"),
		Entry("for spawnSync", "spawnSync"),
	)

	It("leaves no goroutine behind for a child that is still running", func() {
		before := goleak.IgnoreCurrent()
		source := "require('child_process').spawn('sleep', ['60']); setImmediate(() => process.exit())"
		printed(gonode.Options{AllowChildProcesses: true}, source)
		Expect(goleak.Find(before)).To(Succeed())
	})
})
