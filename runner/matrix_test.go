package runner_test

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

var _ = DescribeTable("a matrix refuses to run",
	func(ctx context.Context, matrix runner.Matrix, cause string) {
		Expect(matrix.Run(ctx)).Error().To(MatchError(ContainSubstring(cause)))
	},
	Entry("without a subject", runner.Matrix{}, "no subject"),
	Entry("with a shard of no count", runner.Matrix{Subject: &oracle.Runtime{}, Shard: &runner.Shard{}}, "shard 0/0"),
)
