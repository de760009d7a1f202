package peek

import (
	"os"
	"reflect"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func TestPeek(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "peek")
}

var _ = Describe("goja", func() {
	It("still has every private part that is used", func() {
		Expect(Check()).To(Succeed())
		Expect(canary()).To(Succeed())
	})

	It("is required in the version that the message of a failure names", func() {
		Expect(os.ReadFile("../../../../go.mod")).To(ContainSubstring(gojaModule + " " + tested + "\n"))
	})

	DescribeTable("does not fit",
		func(owner, name string, like reflect.Type) {
			Expect(resolve([]*place{{owner: owner, name: name, like: like}})).
				To(MatchError(ContainSubstring(owner + "." + name)))
		},
		Entry("if a field has been renamed", "vm", "stackPointer", reflect.TypeFor[int]()),
		Entry("if a type has been renamed", "machine", "sp", reflect.TypeFor[int]()),
		Entry("if a field has another type", "vm", "sp", reflect.TypeFor[int32]()),
		Entry("if a slice has other elements", "vm", "stack", reflect.TypeFor[[]int]()),
	)
})
