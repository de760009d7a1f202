package v8_test

import (
	"testing"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Every start, worker and context pays for this.
func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for node := release.Default(); b.Loop(); {
		v8.New(goja.New(), node)
	}
}
