package main

import (
	"context"
	"fmt"
)

func Example() {
	fmt.Println(slugify(context.Background(), "Crème Brûlée, Twice"))
	// Output: creme-brulee-twice <nil>
}
