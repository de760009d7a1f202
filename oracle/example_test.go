package oracle_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// A recording needs no Node. With another Kind, or with OpenSubject, the same call runs the case.
func ExampleRuntime_Observe() {
	ctx := context.Background()
	found, err := cases.Embedded(regexp.MustCompile("^cjs/cycle-partial-exports$"))
	if err != nil {
		log.Fatal(err)
	}
	node, err := oracle.OpenNode(ctx, "24", oracle.Options{Kind: oracle.Recorded})
	if err != nil {
		log.Fatal(err)
	}
	defer node.Close()
	observation, err := node.Observe(ctx, found[0])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(observation.Exit, observation.Order)
	// Output: 0 [index.js scene.js sprite.js]
}

func ExampleOpenNode() {
	node, err := oracle.OpenNode(context.Background(), "22", oracle.Options{Kind: oracle.Recorded})
	if err != nil {
		log.Fatal(err)
	}
	defer node.Close()
	fmt.Println(node.Name, node.Version, node.Kind)
	// Output: node 22.22.3 recorded
}

// Any command can be a subject. This one only prints the arguments that Node would get, so the probe never loads.
func ExampleOpenSubject() {
	ctx := context.Background()
	subject, err := oracle.OpenSubject(ctx, "echo running", oracle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer subject.Close()
	c, err := cases.New("empty", cases.Manifest{Files: map[string]string{"index.js": ""}})
	if err != nil {
		log.Fatal(err)
	}
	observation, err := subject.Observe(ctx, c)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q: %s\n", observation.Stdout, observation.Untraced)
	// Output: "running index.js\n": the runtime ignores `--require FILE`
}

func ExampleReadRecording() {
	found, err := cases.Embedded(regexp.MustCompile("^cjs/cycle-partial-exports$"))
	if err != nil {
		log.Fatal(err)
	}
	recording, err := oracle.ReadRecording(found[0])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.SortedFunc(maps.Keys(recording), oracle.CompareVersions))
	// Output: [20.20.2 22.22.3 24.16.0 26.10.0]
}

// Install needs the network, so `go test` only compiles this example.
func ExampleInstall() {
	binary, err := oracle.Install(context.Background(), "24-latest", oracle.Options{Log: os.Stderr})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(binary, oracle.Installed())
}
