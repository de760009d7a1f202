package parse_test

import (
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// unlike gives the path to the first difference between our tree and goja's, or "".
func unlike(ours, theirs reflect.Value) string {
	if !ours.IsValid() || !theirs.IsValid() || ours.Type() != theirs.Type() {
		if ours.IsValid() || theirs.IsValid() {
			return fmt.Sprintf(": %.80v, not %.80v", fmt.Sprint(ours), fmt.Sprint(theirs))
		}
		return ""
	}
	switch ours.Kind() {
	case reflect.Pointer, reflect.Interface:
		if number, ok := ours.Interface().(*big.Int); ok {
			return unlike(reflect.ValueOf(number.String()), reflect.ValueOf(fmt.Sprint(theirs)))
		}
		return unlike(ours.Elem(), theirs.Elem())
	case reflect.Slice:
		ours, theirs = withoutEmpty(ours), withoutEmpty(theirs)
		for i := range min(ours.Len(), theirs.Len()) {
			if path := unlike(ours.Index(i), theirs.Index(i)); path != "" {
				return path
			}
		}
		return unlike(reflect.ValueOf(ours.Len()), reflect.ValueOf(theirs.Len()))
	case reflect.Struct:
		for i := range ours.NumField() {
			name := ours.Type().Name() + "." + ours.Type().Field(i).Name
			if path := ""; !meaningless(name, ours) {
				if path = unlike(ours.Field(i), theirs.Field(i)); path != "" {
					return " " + name + path
				}
			}
		}
	default:
		if !ours.Equal(theirs) {
			return fmt.Sprintf(": %.80q, not %.80q", fmt.Sprint(ours), fmt.Sprint(theirs))
		}
	}
	return ""
}

// withoutEmpty drops empty statements: goja makes one of a semicolon that ends a statement on the next line.
func withoutEmpty(list reflect.Value) reflect.Value {
	if statements, ok := list.Interface().([]ast.Statement); ok {
		return reflect.ValueOf(slices.DeleteFunc(statements, func(s ast.Statement) bool {
			_, empty := s.(*ast.EmptyStatement)
			return empty
		}))
	}
	return list
}

// meaningless tells the fields that goja's compiler never reads, and that its parser fills carelessly.
func meaningless(field string, node reflect.Value) bool {
	element, _ := node.Interface().(ast.TemplateElement)
	return field == "Program.File" || field == "RegExpLiteral.Literal" || field == "ParameterList.Closing" ||
		field == "TemplateElement.Idx" || field == "TemplateElement.Parsed" && !element.Valid
}

var _ = Describe("A folder of JavaScript", func() {
	It("gives the trees that goja's parser gives, wherever both take a file", func() {
		dir := os.Getenv("JAVASCRIPT_CORPUS")
		if dir == "" {
			dir = "../../builtins/js"
		}
		var differing []string
		counts := map[string]int{}
		Expect(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !strings.HasSuffix(path, ".js") && !strings.HasSuffix(path, ".cjs") {
				return err
			}
			text, err := os.ReadFile(path)
			theirs, refused := parser.ParseFile(nil, path, text, 0, parser.WithDisableSourceMaps)
			ours, failure := parse.Parse(parse.Source{Text: string(text)}, parse.Goal{})
			counts[fmt.Sprint("ours: ", failure == nil, ", goja's: ", refused == nil)]++
			if failure == nil && refused == nil {
				if difference := unlike(reflect.ValueOf(ours.Program), reflect.ValueOf(theirs)); difference != "" {
					differing = append(differing, path+" …"+difference[max(0, len(difference)-200):])
				}
			}
			return err
		})).To(Succeed())
		AddReportEntry("files taken", counts)
		Expect(counts["ours: true, goja's: true"]).NotTo(BeZero())
		if len(differing) > 0 {
			Fail(strings.Join(differing, "\n"))
		}
	})
})
