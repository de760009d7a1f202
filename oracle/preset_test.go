package oracle_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

var _ = DescribeTable("A preset",
	func(ctx SpecContext, name, args, want string) {
		program := filepath.Join(GinkgoT().TempDir(), name)
		Expect(os.WriteFile(program, []byte("#!/bin/sh\necho $NODE_OPTIONS \"$@\"\n"), 0o755)).To(Succeed())
		subject, err := oracle.OpenSubject(ctx, program, oracle.Options{})
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(subject.Close)
		seen, err := subject.Observe(ctx, &cases.Case{ID: "c", Manifest: cases.Manifest{Args: strings.Fields(args)}})
		Expect(err).NotTo(HaveOccurred())
		own := strings.Fields("--allow-all --quiet --no-remote --unstable-detect-cjs --node-modules-dir=manual")
		words := slices.DeleteFunc(strings.Fields(seen.Stdout), func(word string) bool { return slices.Contains(own, word) })
		Expect(strings.Join(words, " ")).To(Equal(want))
	},
	Entry("translates options, and only before the script", "deno", "-r ./a -C dev main.js -r -C x",
		"run --require=./a --conditions=dev main.js -r -C x"),
	Entry("joins an option to its value", "bun", "--loader ./a.mjs -- main.js",
		"--no-install --experimental-loader=./a.mjs main.js"),
	Entry("asks for standard input", "bun", "--input-type=module", "--no-install --input-type=module -"),
	Entry("leaves a program given as text to bun", "bun", "-e 1 x", "--no-install -e 1 x"),
	Entry("gives it to deno's subcommand", "deno", "--input-type commonjs -p 1 x", "eval --ext=cjs --print 1 x"),
	Entry("moves an option into the environment", "deno", "--no-warnings main.js", "--no-warnings run main.js"),
	Entry("is not given to another runtime", "other", "-C dev -- main.js", "-C dev -- main.js"),
)
