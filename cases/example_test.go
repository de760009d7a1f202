package cases_test

import (
	"fmt"
	"log"
	"regexp"

	"github.com/nodediff/nodediff/cases"
)

func ExampleLoad() {
	found, err := cases.Load(regexp.MustCompile("^cycle-partial-exports$"), "cjs")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found[0].ID, found[0].Dir, found[0].Args)
	// Output: cycle-partial-exports cjs/cycle-partial-exports [index.js]
}

func ExampleEmbedded() {
	found, err := cases.Embedded(regexp.MustCompile("^cjs/cycle-partial-exports$"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found[0].ID, found[0].Recording != nil)
	// Output: cjs/cycle-partial-exports true
}

// A case needs no folder. One that could not be run is refused.
func ExampleNew() {
	files := map[string]string{"index.mjs": "console.log(typeof require);"}
	c, err := cases.New("no-require", cases.Manifest{Files: files})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Args, c.TimeLimit())

	_, err = cases.New("typo", cases.Manifest{Files: files, Args: []string{"main.mjs"}})
	fmt.Println(err)
	// Output:
	// [index.mjs] 10s
	// case typo: entry "main.mjs" not found: add it, name another entry, or tag the case "fails"
}
