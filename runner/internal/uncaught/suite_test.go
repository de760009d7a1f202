package uncaught_test

import (
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func TestUncaught(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Uncaught")
}
