package oracle_test

import (
	"context"
	"fmt"
	"log"
	"regexp"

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
