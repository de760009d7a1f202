package builtins

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/rand"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"crypto/subtle"
	"hash"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

func asHash[H hash.Hash](start func() H) func() hash.Hash { return func() hash.Hash { return start() } }

// cryptoBinding has the hashes of Go's library under OpenSSL's names, and random bytes.
func cryptoBinding(r *realm.Realm) realm.Exports {
	algorithms := realm.Exports{}
	for name, start := range map[string]func() hash.Hash{
		"md5": md5.New, "sha1": sha1.New, "sha224": sha256.New224, "sha256": sha256.New, "sha384": sha512.New384,
		"sha512": sha512.New, "sha512-224": sha512.New512_224, "sha512-256": sha512.New512_256,
		"sha3-224": asHash(sha3.New224), "sha3-256": asHash(sha3.New256), "sha3-384": asHash(sha3.New384),
		"sha3-512": asHash(sha3.New512),
	} {
		// With a key, the digest is an HMAC.
		algorithms[name] = func(key goja.Value) *digest {
			if goja.IsUndefined(key) {
				return &digest{start()}
			}
			return &digest{hmac.New(start, payload(key))}
		}
	}
	return realm.Exports{
		"algorithms": algorithms,
		"write":      func(d *digest, data goja.Value) { d.state.Write(payload(data)) },
		"sum":        func(d *digest) goja.ArrayBuffer { return r.VM.NewArrayBuffer(d.state.Sum(nil)) },
		"copy": func(d *digest) (*digest, error) {
			state, err := d.state.(hash.Cloner).Clone()
			return &digest{state}, err
		},
		"fill":  func(bytes goja.Value) { rand.Read(payload(bytes)) },
		"equal": func(a, b goja.Value) bool { return subtle.ConstantTimeCompare(payload(a), payload(b)) == 1 },
		"post":  r.Post,
	}
}

type digest struct{ state hash.Hash }
