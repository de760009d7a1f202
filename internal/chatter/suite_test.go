package chatter_test

import (
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func TestChatter(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Chatter")
}
