package builtins

import (
	"slices"
	"strings"
	"sync"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// public lists the ids that can be loaded with or without "node:", sorted.
const public = ` _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _stream_duplex
 _stream_passthrough _stream_readable _stream_transform _stream_wrap _stream_writable _tls_common _tls_wrap assert
 assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
 dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
 path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
 stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
 wasi worker_threads zlib`

var publicIDs = sync.OnceValue(func() []string { return strings.Fields(public) })

// Public lists the ids that need no scheme.
func Public(rel release.Release) []string {
	return slices.DeleteFunc(slices.Clone(publicIDs()), func(id string) bool { return !IsPublic(id, rel) })
}

// IsPublic reports whether Public lists id.
func IsPublic(id string, rel release.Release) bool {
	_, found := slices.BinarySearch(publicIDs(), id)
	return found && (!strings.HasPrefix(id, "_stream_") || !rel.Has(release.NoStreamAliases))
}

// SchemeOnly lists the ids that load only with "node:" in front.
func SchemeOnly(rel release.Release) []string {
	return slices.DeleteFunc([]string{"ffi", "sea", "sqlite", "test", "test/reporters"}, func(id string) bool {
		return id == "sqlite" && !rel.Has(release.SQLite) || id == "ffi" && !rel.Has(release.FFI)
	})
}
