package peek

import "github.com/dop251/goja"

var (
	waitingScope  = find[pointer]("context", "stash")
	functionScope = find[pointer]("baseJsFuncObject", "stash")
)

// AdoptScope has the script that called the running built-in look for its free names where a function does.
func (m *Machine) AdoptScope(function goja.Value) {
	*waitingScope.in(row(vmCallers, m.vm, m.Depth()-1)) = functionScope.of(scripted(function))
}

// CallerTrustsTarget reports whether goja set new.target for the function that called the running built-in. After a
// plain call from JavaScript it is still that of the code before.
func (m *Machine) CallerTrustsTarget() bool {
	return waiting.pc.of(row(vmCallers, m.vm, m.Depth()-2)) == returnsToGo
}
