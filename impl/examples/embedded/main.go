// Command embedded is a single Go binary that carries a node_modules folder and calls an ESM-only package from it.
//
//	go run ./impl/examples/embedded "Crème Brûlée, Twice"
package main

import (
	"context"
	"embed"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/nodediff/nodediff/impl/gonode"
)

// Without "all:", go:embed would drop the files of packages whose names start with "." or "_".
//
//go:embed all:app
var app embed.FS

func main() {
	slug, err := slugify(context.Background(), strings.Join(os.Args[1:], " "))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slug)
}

func slugify(ctx context.Context, title string) (string, error) {
	node, err := gonode.New(gonode.Options{FS: app, Dir: "/app"})
	if err != nil {
		return "", err
	}
	defer node.Close()
	slugger, err := node.Import(ctx, "slugger")
	if err != nil {
		return "", err
	}
	result, err := slugger.Call(ctx, "slug", title)
	if err != nil {
		return "", err
	}
	var slug string
	err = result.Decode(ctx, &slug)
	return slug, err
}
