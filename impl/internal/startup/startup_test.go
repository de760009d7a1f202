package startup_test

import (
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
)

func TestStartup(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "startup")
}

func parse(line, nodeOptions string) (*startup.Options, error) {
	h := host.New(host.FromFS(fstest.MapFS{}), "/", []string{"NODE_OPTIONS=" + nodeOptions})
	return startup.Parse(append([]string{"node"}, strings.Fields(line)...), h, release.Default())
}

var _ = Describe("the command line", func() {
	DescribeTable("gives an option its value",
		func(line, nodeOptions, name string, want any) {
			options, err := parse(line, nodeOptions)
			Expect(err).NotTo(HaveOccurred())
			Expect(options.Get(name)).To(Equal(want))
		},
		Entry("from NODE_OPTIONS first", "-r b --require=c", "-r a", "--require", []string{"a", "b", "c"}),
		Entry("with quotes and escapes", "", `-C "a \"b\""`, "--conditions", []string{`a "b"`}),
		Entry("with underscores for dashes", "--no_warnings", "", "--warnings", false),
		Entry("overriding NODE_OPTIONS", "--warnings", "--no-warnings", "--no-warnings", false),
		Entry("only before the script", "a.js --trace-warnings", "", "--trace-warnings", false),
	)

	DescribeTable("chooses the main script",
		func(line, want string) {
			options, err := parse(line, "")
			Expect(err).NotTo(HaveOccurred())
			Expect(options.Main()).To(Equal(want))
		},
		Entry("for a file", "-- -a.js", "run_main_module"),
		Entry("for -p with text", "-p 1", "eval_string"),
		Entry("for -p alone", "-p", "eval_stdin"),
		Entry("for a dash", "- x", "eval_stdin"),
		Entry("for --check", "-c a.js", "check_syntax"),
	)

	DescribeTable("is refused",
		func(line, nodeOptions, want string) { Expect(parse(line, nodeOptions)).Error().To(MatchError(want)) },
		Entry("with every unknown option named", "--a --b", "", "bad option: --a\nbad option: --b"),
		Entry("with a flag that gonode lacks", "--inspect-brk=0", "", "The flag --inspect-brk is not supported by gonode"),
		Entry("with a missing value", "-r --warnings", "", "-r requires an argument"),
		Entry("with -e in NODE_OPTIONS", "", "-e 1", "-e is not allowed in NODE_OPTIONS"),
		Entry("with a missing env file", "--env-file=x", "", "x: not found"),
	)

	DescribeTable("reads an env file",
		func(text string) {
			Expect(startup.ParseEnv(text, release.Default())).To(Equal(map[string]string{"A": "é 1", "B": "x\ny"}))
		},
		Entry("that is clean", "A=é 1\nB=\"x\\ny\"\n"),
		Entry("with CRLF", "A=é 1\r\nB='x\r\ny'\r\n"),
		Entry("with comments, spaces and export", "# A=2\nexport A = é 1 # note\nstray\nB=`x\ny` # note"),
	)
})

func FuzzParse(f *testing.F) {
	f.Add(`-r a --eval=1 -pe x --no-warnings -- y`, `--title "a\"b" -C c`)
	f.Fuzz(func(t *testing.T, line, nodeOptions string) {
		startup.ParseEnv(line, release.Default())
		options, err := parse(line, nodeOptions)
		if err == nil && len(options.ExecArgv)+len(options.Args) > len(strings.Fields(line)) {
			t.Errorf("%q gained words: %q and %q", line, options.ExecArgv, options.Args)
		}
	})
}
