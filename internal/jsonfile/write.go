package jsonfile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
)

// Encode returns v as indented JSON that ends in a newline.
func Encode(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(v)
	return out.Bytes(), err
}

// Write replaces the file at path with v, or the file that a symlink there leads to. If it fails, the old file is
// untouched.
func Write(path string, v any) error {
	path = followed(path)
	data, err := Encode(v)
	if err == nil {
		err = renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(filepath.Dir(path)))
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

func followed(path string) string {
	target, _ := filepath.EvalSymlinks(path) // What does not exist yet is meant as it is named.
	return cmp.Or(target, path)
}

// Lock makes others who lock a file in the same folder wait, so that reading, changing and writing it loses no update.
// It creates the folder. If that fails, the write will say why; where a file system has no locks, it goes ahead.
func Lock(path string) (unlock func()) {
	dir := filepath.Dir(followed(path)) // The file itself is replaced, and its lock would go with it.
	_ = os.MkdirAll(dir, 0o755)
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	_ = lock.Lock()
	return func() { _ = lock.Close() }
}

// Digest returns 16 hexadecimal digits that identify plain data.
func Digest(values ...any) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(values); err != nil {
		panic(err) // Only channels, functions and cycles fail to encode.
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
