package peek

import "github.com/dop251/goja"

// asyncMethod stands for goja's instruction that makes an async method, which gives it the prototype of a plain
// function. It has goja's operand, so whatever follows the programs of functions can follow this one's.
type asyncMethod struct{}

var (
	ourAsyncMethod  = (*words)(pointer(new(instruction((*asyncMethod)(nil)))))[0]
	gojaAsyncMethod pointer
	globalAsyncs    = find[*goja.Object]("global", "AsyncFunctionPrototype") // Every runtime makes it as it starts.
)

func (operand *asyncMethod) exec(vm pointer) {
	(*(*instruction)(pointer(&words{gojaAsyncMethod, pointer(operand)}))).exec(vm)
	prototype := globalAsyncs.of(pointer(runtimeGlobal.in(pointer(vmRuntime.of(vm)))))
	_ = operands(vm, 1)[0].(*goja.Object).SetPrototype(prototype) // It is new.
}
