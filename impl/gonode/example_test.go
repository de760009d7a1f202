package gonode_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing/fstest"
	"time"

	"github.com/nodediff/nodediff/impl/gonode"
)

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
	ctx := context.Background()
	node := must(gonode.New(gonode.Options{}))
	defer node.Close()
	path := must(node.Require(ctx, "node:path"))
	var joined string
	err := must(path.Call(ctx, "join", "a", "..", "b")).Decode(ctx, &joined)
	fmt.Println(joined, err)
	// Output: b <nil>
}

func ExampleRuntime_Import() {
	ctx := context.Background()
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
