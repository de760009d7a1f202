package normalise_test

import (
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func TestNormalise(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Normalise")
}
