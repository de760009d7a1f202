package gonode_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing/fstest"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/gonode"
)

var ctx = context.Background()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ExampleRuntime_Run() {
	files := fstest.MapFS{
		"main.mjs":  {Data: []byte(`import greet from './greet.cjs'; console.log(greet(process.argv[2]));`)},
		"greet.cjs": {Data: []byte(`module.exports = (name) => 'hello, ' + name;`)},
	}
	node := must(gonode.New(gonode.Options{FS: files, Args: []string{"Go"}, Stdout: os.Stdout}))
	defer node.Close()
	fmt.Println(node.Run(context.Background(), "main.mjs"))
	// Output:
	// hello, Go
	// <nil>
}

func ExampleRuntime_RunSource() {
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 50*time.Millisecond)
	defer cancel()
	fmt.Println(node.RunSource(ctx, "for (;;);"))
	// Output: context deadline exceeded
}

func ExampleRuntime_Require() {
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	path := must(node.Require(ctx, "node:path"))
	var joined string
	err := must(path.Call(ctx, "join", "a", "..", "b")).Decode(ctx, &joined)
	fmt.Println(joined, err)
	// Output: b <nil>
}

func ExampleRuntime_Import() {
	files := fstest.MapFS{"config.mjs": {Data: []byte(`export const ports = await Promise.resolve([80, 443]);`)}}
	node := must(gonode.New(gonode.Options{FS: files}))
	defer node.Close()
	config := must(node.Import(ctx, "./config.mjs"))
	var ports []int
	err := must(config.Get(ctx, "ports")).Decode(ctx, &ports)
	fmt.Println(ports, err)
	// Output: [80 443] <nil>
}

func ExampleExports() {
	node := must(gonode.New(gonode.Options{
		Modules: map[string]gonode.Exports{"shout": {"upper": strings.ToUpper}},
		Stdout:  os.Stdout,
	}))
	defer node.Close()
	fmt.Println(node.RunSource(context.Background(), `import { upper } from 'shout'; console.log(upper('quiet'));`))
	// Output:
	// QUIET
	// <nil>
}

func ExampleRuntime_Eval() {
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	result := must(node.Eval(ctx, `require('timers/promises').setTimeout(1, { user_id: 7 })`))
	var user struct {
		ID int `json:"user_id"`
	}
	err := result.Decode(ctx, &user)
	fmt.Println(user.ID, err)
	// Output: 7 <nil>
}

func ExampleRuntime_Wait() {
	node := must(gonode.New(gonode.Options{Stdout: os.Stdout}))
	defer node.Close()
	must(node.Eval(ctx, `setTimeout(console.log, 10, 'late')`))
	fmt.Println(node.Wait(ctx))
	// Output:
	// late
	// <nil>
}

func ExampleRuntime_Err() {
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	for _, source := range []string{"throw new Error('caught by Eval')", "process.exit(3)"} {
		_, _ = node.Eval(ctx, source)
		fmt.Println(node.Err())
	}
	// Output:
	// <nil>
	// gonode: exit status 3
}

func ExampleRuntime_Do() {
	node := must(gonode.New(gonode.Options{Stdout: os.Stdout}))
	defer node.Close()
	fmt.Println(node.Do(ctx, func(vm *goja.Runtime) error { return vm.Set("version", 3) }))
	must(node.Eval(ctx, "console.log(version)"))
	// Output:
	// <nil>
	// 3
}

func ExampleValue() {
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	url := must(must(node.Eval(ctx, "URL")).New(ctx, "file:///a"))
	fmt.Println(url.Set(ctx, "hash", "b"))
	var text string
	err := must(url.Call(ctx, "toString")).Decode(ctx, &text)
	fmt.Println(text, err, must(url.Get(ctx, "absent")).IsUndefined())
	// Output:
	// <nil>
	// file:///a#b <nil> true
}

func ExampleAsync() {
	double := func(ctx context.Context, n int) (int, error) {
		select {
		case <-time.After(time.Millisecond):
			return 2 * n, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	node := must(gonode.New(gonode.Options{
		Modules: map[string]gonode.Exports{"slow": {"double": gonode.Async(double)}},
		Stdout:  os.Stdout,
	}))
	defer node.Close()
	must(node.Eval(ctx, `Promise.all([1, 2].map(require('slow').double)).then(console.log)`))
	// Output: [ 2, 4 ]
}

func ExampleOptions_loaders() {
	counter := func(_ *goja.Runtime, module *goja.Object) {
		count := 0
		_ = module.Set("exports", func() int { count++; return count })
	}
	node := must(gonode.New(gonode.Options{
		Loaders: map[string]func(*goja.Runtime, *goja.Object){"next": counter},
		Stdout:  os.Stdout,
	}))
	defer node.Close()
	must(node.Eval(ctx, `const next = require('next'); console.log(next(), next())`))
	// Output: 1 2
}

func ExampleCache() {
	files := fstest.MapFS{"count.js": {Data: []byte(`globalThis.runs = (globalThis.runs ?? 0) + 1; console.log(runs);`)}}
	var cache gonode.Cache
	for range 2 { // Only the first runtime compiles count.js.
		node := must(gonode.New(gonode.Options{FS: files, Cache: &cache, Stdout: os.Stdout}))
		must(node.Require(context.Background(), "./count.js"))
		node.Close()
	}
	// Output:
	// 1
	// 1
}

func ExampleError() {
	node := must(gonode.New(gonode.Options{FS: fstest.MapFS{}}))
	defer node.Close()
	_, err := node.Require(context.Background(), "absent")
	if thrown, ok := errors.AsType[*gonode.Error](err); ok {
		fmt.Println(thrown.Name, thrown.Code)
	}
	// Output: Error MODULE_NOT_FOUND
}
