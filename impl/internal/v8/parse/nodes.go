package parse

import "github.com/dop251/goja/ast"

// nodes allocates what a parse makes most of. Those of a function that is dropped are used again.
type nodes struct {
	names      pool[ast.Identifier]
	members    pool[ast.DotExpression]
	calls      pool[ast.CallExpression]
	binaries   pool[ast.BinaryExpression]
	numbers    pool[ast.NumberLiteral]
	strings    pool[ast.StringLiteral]
	bindings   pool[ast.Binding]
	parameters pool[ast.ParameterList]
	callables  pool[callable]
	scopes     pool[scope]
}

// marks says how much of each pool is in use.
type marks [10]int32

func (n *nodes) counts() [len(marks{})]*int32 {
	return [...]*int32{&n.names.used, &n.members.used, &n.calls.used, &n.binaries.used, &n.numbers.used,
		&n.strings.used, &n.bindings.used, &n.parameters.used, &n.callables.used, &n.scopes.used}
}

func (n *nodes) mark() (m marks) {
	for i, count := range n.counts() {
		m[i] = *count
	}
	return m
}

// release takes back all that was added since a mark.
func (n *nodes) release(m marks) {
	for i, count := range n.counts() {
		*count = m[i]
	}
}

const chunkSize = 8

type pool[T any] struct {
	chunks []*[chunkSize]T
	used   int32
}

func (p *pool[T]) add(value T) *T {
	if int(p.used) == len(p.chunks)*chunkSize {
		p.chunks = append(p.chunks, new([chunkSize]T))
	}
	item := &p.chunks[p.used/chunkSize][p.used%chunkSize]
	*item, p.used = value, p.used+1
	return item
}
