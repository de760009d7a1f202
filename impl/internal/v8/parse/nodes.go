package parse

import (
	"sync"

	"github.com/dop251/goja/ast"
)

// nodes allocates what a parse makes most of. Those of a function that is dropped are used again, and so are those of
// a tree that is released.
type nodes struct {
	used marks

	names        pool[ast.Identifier]
	members      pool[ast.DotExpression]
	calls        pool[ast.CallExpression]
	binaries     pool[ast.BinaryExpression]
	assignments  pool[ast.AssignExpression]
	numbers      pool[ast.NumberLiteral]
	strings      pool[ast.StringLiteral]
	properties   pool[ast.PropertyKeyed]
	arrows       pool[ast.ArrowFunctionLiteral]
	blocks       pool[ast.BlockStatement]
	declarations pool[ast.LexicalDeclaration]
	bindings     pool[ast.Binding]
	parameters   pool[ast.ParameterList]
	callables    pool[callable]
	scopes       pool[scope]

	// Most lists are short, and start in one of these.
	expressionLists pool[[3]ast.Expression]
	statementLists  pool[[3]ast.Statement]
	bindingLists    pool[[3]*ast.Binding]
}

// marks says how much of each pool is in use. Going back to earlier ones takes back all that was added since.
type marks [18]int32

var spareNodes = sync.Pool{New: func() any {
	n := &nodes{}
	for i, count := range [len(marks{})]**int32{
		&n.names.used, &n.members.used, &n.calls.used, &n.binaries.used, &n.assignments.used, &n.numbers.used,
		&n.strings.used, &n.properties.used, &n.arrows.used, &n.blocks.used, &n.declarations.used, &n.bindings.used,
		&n.parameters.used, &n.callables.used, &n.scopes.used, &n.expressionLists.used, &n.statementLists.used,
		&n.bindingLists.used,
	} {
		*count = &n.used[i]
	}
	return n
}}

// Release lets another parse use the tree's nodes. Only Module and Deferred stay valid.
func (t *Tree) Release() {
	const mostChunks = 512 // A spare pool keeps what is left of its last tree alive.
	if len(t.nodes.names.chunks) <= mostChunks {
		t.nodes.used = marks{}
		spareNodes.Put(t.nodes)
	}
}

const chunkSize = 8

type pool[T any] struct {
	chunks []*[chunkSize]T
	used   *int32
}

// next gives a node that may hold anything.
func (p *pool[T]) next() *T {
	i := uint(*p.used) //nolint:gosec // It counts.
	if *p.used++; i/chunkSize == uint(len(p.chunks)) {
		p.chunks = append(p.chunks, new([chunkSize]T))
	}
	return &p.chunks[i/chunkSize][i%chunkSize]
}

func (p *pool[T]) add(value T) *T {
	node := p.next()
	*node = value
	return node
}

// push appends to a list.
func push[T any](short *pool[[3]T], list []T, item T) []T {
	if list == nil {
		list = short.next()[:0]
	}
	return append(list, item)
}
