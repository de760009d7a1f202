package builtins

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"hash"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// hashesBinding has a function for each algorithm, which starts a digest.
func hashesBinding(r *realm.Realm) realm.Exports {
	exports := realm.Exports{}
	for name, start := range map[string]func() hash.Hash{
		"md5": md5.New, "sha1": sha1.New, "sha224": sha256.New224, "sha256": sha256.New, "sha384": sha512.New384,
		"sha512": sha512.New,
	} {
		exports[name] = func() realm.Exports {
			h := start()
			return realm.Exports{
				"write": func(data goja.Value) { h.Write(payload(data)) },
				"sum":   func() goja.ArrayBuffer { return r.VM.NewArrayBuffer(h.Sum(nil)) },
			}
		}
	}
	return exports
}
