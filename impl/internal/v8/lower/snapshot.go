package lower

import (
	"encoding/binary"
	"hash/fnv"
	"io/fs"
	"strconv"

	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

var snapshot fs.FS

// UseSnapshot supplies the images of gonode's own scripts. Only an initialiser may call it.
func UseSnapshot(images fs.FS) { snapshot = images }

// Own is Function for a script of gonode's own, which the snapshot may hold.
func Own(src parse.Source, params []string) (*Program, error) {
	if snapshot != nil {
		if image, err := fs.ReadFile(snapshot, imageName(src)); err == nil {
			code := peek.Thaw(image, file.NewFile(src.Name, src.Text, 1))
			return &Program{Source: src, Goal: parse.Goal{Kind: parse.Function, Parameters: params}, Code: code}, nil
		}
	}
	return Function(src, params)
}

// Image gives the file that the snapshot needs for a program from Own.
func (p *Program) Image() (name string, image []byte, err error) {
	src := p.Source
	src.Late = false
	if p, err = Function(src, p.Parameters); err == nil {
		image, err = peek.Freeze(p.Code)
	}
	return imageName(src), image, err
}

// imageName depends on the text and on the form of a word, so that an edited script, or a command that was built for
// another kind of processor, finds no image.
func imageName(src parse.Source) string {
	hash := fnv.New64a()
	_, _ = hash.Write(binary.NativeEndian.AppendUint16([]byte(src.Text), strconv.IntSize)) // It cannot fail.
	return strconv.FormatUint(hash.Sum64(), 36)
}
