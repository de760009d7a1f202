package lower_test

import (
	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

var _ = DescribeTable("a scoped script",
	func(text, want string) {
		program, err := lower.Script(parse.Source{Text: text})
		Expect(err).NotTo(HaveOccurred())
		program, err = lower.Scoped(program)
		Expect(err).NotTo(HaveOccurred())
		vm := goja.New()
		scoped, err := vm.RunProgram(program.Code)
		Expect(err).NotTo(HaveOccurred())
		Expect(vm.Set("scoped", scoped)).To(Succeed())
		got, err := vm.RunString(`var scope = { a: 0 }, same = (value) => value
			scoped(scope)({ declare: same, receiver: same, probe: same, probed: same }) + " " + scope.a`)
		Expect(err).NotTo(HaveOccurred())
		Expect(got.String()).To(Equal(want))
	},
	Entry("stores a variable in the scope", "var a = 1", "undefined 1"),
	Entry("stores a destructured loop variable there too", "for (var [a] of [[2]]);", "undefined 2"),
	Entry("hoists a function into the scope", "a.name; function a() {}", "a function a() {}"),
	Entry("keeps a lexical binding to itself", "let a = 1; a", "1 0"),
	Entry("gives the value of the last statement, but not of finally", "try { if (a) 1; else 2 } finally { 3 }", "2 0"),
	Entry("stays strict", "'use strict'; (function () { return typeof this })()", "undefined 0"),
	Entry("does not pass the scope as a receiver",
		"a = function () { 'use strict'; return this }; var b = a(); a = 1; b", "undefined 1"),
)
