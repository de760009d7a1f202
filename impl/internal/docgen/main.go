// Command docgen writes the pages under docs/ that are made from the code: `go generate ./impl/internal/docgen`.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/gonode"
	"github.com/nodediff/nodediff/impl/internal/bootstrap"
	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/release"
)

//go:generate go run .

const (
	docs   = "../../../docs/"
	notice = "<!-- Written by `go generate ./impl/internal/docgen`. Do not edit. -->\n"
)

//go:embed survey.js
var survey string

func main() {
	texts, err := pages()
	for name, text := range texts {
		if err == nil {
			err = os.WriteFile(docs+name, []byte(text), 0o644)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

func pages() (map[string]string, error) {
	table, err := builtinsPage()
	return map[string]string{"versions.md": versions(), "builtins.md": table}, err
}

func versions() string {
	var page strings.Builder
	page.WriteString(notice + "# What differs between Node versions\n\n" +
		"`GONODE_VERSION` picks a column. Each row is a row of gonode's release table, with the case that shows it.\n\n" +
		"| Behaviour | Case |")
	for _, r := range release.All() {
		fmt.Fprintf(&page, " %s |", r)
	}
	page.WriteString("\n|---|---|" + strings.Repeat("---|", len(release.All())) + "\n")
	rows := release.Table()
	slices.SortStableFunc(rows, func(a, b *release.Behaviour) int { return strings.Compare(a.Case, b.Case) })
	escape := strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`, "_", `\_`)
	for _, row := range rows {
		fmt.Fprintf(&page, "| %s | [%s](../cases/%[2]s) |", escape.Replace(row.Text), row.Case)
		for _, r := range release.All() {
			page.WriteString(map[bool]string{true: " yes |", false: " no |"}[r.Has(row)])
		}
		page.WriteString("\n")
	}
	return page.String()
}

func builtinsPage() (string, error) {
	rel := release.Default()
	var present, absent []string
	for _, id := range slices.Concat(builtins.Public(rel), builtins.SchemeOnly(rel)) {
		if _, implemented := bootstrap.Source(id); implemented {
			present = append(present, id)
		} else {
			absent = append(absent, "`"+id+"`")
		}
	}
	var page strings.Builder
	fmt.Fprintf(&page, notice+"# Built-in modules\n\nWhat gonode has as Node %s. Whatever is unsupported still resolves "+
		"and loads; using it throws\n`ERR_GONODE_UNSUPPORTED` with its name.\n\n"+
		"| Module | Exports | Unsupported |\n|---|---|---|\n", rel)
	node, err := gonode.New(gonode.Options{Args: present, Stdout: &page})
	if err != nil {
		return "", err
	}
	defer node.Close()
	err = node.RunSource(context.Background(), survey)
	fmt.Fprintf(&page, "| %s | | all |\n", strings.Join(absent, ", "))
	return page.String(), err
}
