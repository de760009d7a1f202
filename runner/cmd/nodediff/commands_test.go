package main_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	. "github.com/onsi/gomega"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/nodediff/nodediff/internal/testenv"
)

type script = testscript.TestScript

// scriptCommands returns the commands that testdata/README.md describes, for one script.
func scriptCommands() map[string]func(*script, bool, []string) {
	var background []*exec.Cmd
	plain := map[string]func(ts *script, args []string){
		"await": func(ts *script, args []string) {
			background = ts.BackgroundCmds()
			Eventually(ts.MkAbs).WithArguments(args[0]).Should(BeAnExistingFile())
		},
		"ended": func(ts *script, args []string) {
			Eventually(testenv.Running).WithArguments(ts.ReadFile(args[0])).Should(BeFalse())
		},
		"exited": func(ts *script, args []string) {
			Expect(background).To(HaveEach(HaveField("ProcessState.ExitCode()", number(ts, args[0]))))
		},
		"json": matchJSON,
		"needs": func(ts *script, args []string) {
			if ts.Exec(args[1], args[2:]...) != nil {
				testenv.Missing(args[0])
			}
		},
		"nodediff": func(ts *script, args []string) { exits(ts, args[0], "nodediff", args[1:]...) },
		"realnode": func(ts *script, _ []string) {
			_, binary := testenv.InstalledNode()
			ts.Setenv("NODE", binary)
		},
		"serve": func(ts *script, args []string) {
			status := number(ts, args[0])
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(status)
			}))
			ts.Defer(server.Close)
			ts.Setenv("URL", server.URL)
		},
		"sh":        func(ts *script, args []string) { exits(ts, args[0], "sh", "-c", args[1]) },
		"shellnode": func(ts *script, args []string) { testenv.ShellNode(ts.MkAbs(args[0]), args[1]) },
		"write": func(ts *script, args []string) {
			testenv.Write("/", map[string]string{ts.MkAbs(args[0]): strings.Join(args[1:], "\n") + "\n"})
		},
	}
	commands := map[string]func(*script, bool, []string){}
	for name, run := range plain {
		commands[name] = func(ts *script, negated bool, args []string) {
			if negated {
				ts.Fatalf("%s takes no !", name)
			}
			run(ts, args)
		}
	}
	return commands
}

func number(ts *script, text string) int {
	n, err := strconv.Atoi(text)
	ts.Check(err)
	return n
}

func exits(ts *script, status, program string, args ...string) {
	want, got := number(ts, status), 0
	err := ts.Exec(program, args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	if ts.Check(err); got != want {
		ts.Fatalf("exit status %d, not %d", got, want)
	}
}

func matchJSON(ts *script, args []string) {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &value))
	found, err := json.Marshal(pick(value, strings.Split(args[1], ".")))
	if ts.Check(err); !regexp.MustCompile(args[2]).Match(found) {
		ts.Fatalf("%s is %s", args[1], found)
	}
}

// pick follows a path of keys and indices. In an array, * takes every item and # counts them.
func pick(value any, path []string) any {
	if len(path) == 0 {
		return value
	}
	if object, ok := value.(map[string]any); ok {
		return pick(object[path[0]], path[1:])
	}
	items, _ := value.([]any)
	picked := []any{}
	for i, item := range items {
		if picked = append(picked, pick(item, path[1:])); path[0] == fmt.Sprint(i) {
			return picked[i]
		}
	}
	return map[string]any{"*": picked, "#": len(items)}[path[0]]
}
