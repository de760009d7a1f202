package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/pattern"
)

// patchRegExp keeps a literal from goja, which lacks two flags and would compile it at once.
func (w *walker) patchRegExp(n *ast.RegExpLiteral) ast.Expression {
	if message := pattern.Check(n.Pattern, n.Flags); message != "" {
		panic(w.errorAt(w.offset(n.Idx0()), w.offset(n.Idx1()), message))
	}
	if w.withDepth > 0 {
		return n
	}
	return helper(n.Idx, "regexp",
		stringLiteral(unistring.NewFromString(n.Pattern)), stringLiteral(unistring.NewFromString(n.Flags)))
}
