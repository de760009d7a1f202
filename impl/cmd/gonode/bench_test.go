package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkLoad times generated graphs.
func BenchmarkLoad(b *testing.B) {
	runtimes := findRuntimes(b)
	for _, work := range []struct {
		extension string
		modules   int
		functions string
	}{
		{"cjs", 1, "unused"}, {"cjs", 1000, "unused"}, {"mjs", 1000, "unused"}, {"cjs", 1000, "exported"},
		{"mjs", 1000, "exported"}, {"cjs", 10000, "unused"}, {"mjs", 10000, "unused"},
	} {
		b.Run(fmt.Sprintf("%d-%s-%s", work.modules, work.extension, work.functions), func(b *testing.B) {
			entry := writeGraph(b, work.modules, work.extension, work.functions == "exported")
			race(b, runtimes, entry, fmt.Sprint(work.modules))
		})
	}
}

// BenchmarkPackage times real packages, which it installs with npm.
func BenchmarkPackage(b *testing.B) {
	runtimes, dir := findRuntimes(b), b.TempDir()
	install := exec.CommandContext(b.Context(), "npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit",
		"lodash-es@4.18.1", "date-fns@4.4.0", "typescript@5.9.3")
	if out, err := install.CombinedOutput(); err != nil {
		b.Skipf("needs npm and its registry: %v\n%s", err, out)
	}
	for _, work := range []struct{ file, text string }{
		{"lodash-es.mjs", "import { chunk } from 'lodash-es'; console.log(typeof chunk);"},
		{"date-fns.mjs", "import { addDays } from 'date-fns'; console.log(typeof addDays);"},
		{"date-fns.cjs", "console.log(typeof require('date-fns').addDays);"},
		{"typescript.cjs", "console.log(typeof require('typescript').transpile);"},
	} {
		b.Run(work.file, func(b *testing.B) { race(b, runtimes, write(b, dir, work.file, work.text), "function") })
	}
}

// race times whole processes: gonode, the node on PATH, and bun and deno if they are there. They take turns within
// each round, so that a busy machine slows all alike. A time is a median, and memory is the highest peak.
func race(b *testing.B, runtimes map[string][]string, entry, want string) {
	times, peak := map[string][]time.Duration{}, map[string]int64{}
	for b.Loop() {
		for name, command := range runtimes {
			start := time.Now()
			out, resident := output(b, append(command, entry)...)
			if out != want {
				b.Fatalf("%s printed %q", name, out)
			}
			times[name], peak[name] = append(times[name], time.Since(start)), max(peak[name], resident)
		}
	}
	b.ReportMetric(0, "ns/op")
	for name := range runtimes {
		b.ReportMetric(median(times[name]), name+"-ms")
		b.ReportMetric(float64(peak[name]>>20), name+"-MB")
	}
	b.ReportMetric(median(times["gonode"])/median(times["node"]), "x-node")
}

func findRuntimes(b *testing.B) map[string][]string {
	node, err := exec.LookPath("node")
	snapshot := ""
	if err == nil {
		snapshot, _ = output(b, node, "-p", "process.config.variables.node_use_node_snapshot")
	}
	if snapshot != "true" {
		b.Skip("needs a node on PATH that has a start-up snapshot: builds without one start three times slower")
	}
	gonode, err := filepath.Abs("../../../bin/gonode")
	if err != nil {
		b.Fatal(err)
	}
	runtimes := map[string][]string{"gonode": {gonode}, "node": {node}}
	if bun, err := exec.LookPath("bun"); err == nil {
		runtimes["bun"] = []string{bun}
	}
	if deno, err := exec.LookPath("deno"); err == nil {
		runtimes["deno"] = []string{deno, "run", "--allow-all"}
	}
	return runtimes
}

// output runs a command in a bare environment: one inherited variable can triple Node's start-up time.
// It also gives the most bytes that were resident.
func output(b *testing.B, argv ...string) (string, int64) {
	command := exec.CommandContext(b.Context(), argv[0], argv[1:]...)
	command.Env = []string{"NO_COLOR=1", "DO_NOT_TRACK=1", "DENO_NO_UPDATE_CHECK=1",
		"DENO_DIR=" + filepath.Join(os.TempDir(), "nodediff-bench-deno")}
	out, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v", command, err)
	}
	resident := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "linux" {
		resident <<= 10
	}
	return strings.TrimSpace(string(out)), resident
}

// writeGraph writes a binary tree of modules with 60 small functions each, whose root prints how many loaded.
func writeGraph(b *testing.B, size int, extension string, exported bool) string {
	load, export := "const c%d = require('./%[1]d.cjs').count;\n", "const count = exports.count = %s;\n"
	offer := "exports.pick%d = pick%[1]d;\n"
	if extension == "mjs" {
		load, export = "import { count as c%d } from './%[1]d.mjs';\n", "export const count = %s;\n"
		offer = "export { pick%d };\n"
	}
	dir := b.TempDir()
	for i := range size {
		var text strings.Builder
		sum := "1"
		for child := 2*i + 1; child <= 2*i+2 && child < size; child++ {
			fmt.Fprintf(&text, load, child)
			sum += fmt.Sprint(" + c", child)
		}
		for j := range 20 {
			fmt.Fprintf(&text, "function pick%d(list) { return list.filter((n) => n > %[1]d).map((n) => n * 2 + 1); }\n", j)
			if exported {
				fmt.Fprintf(&text, offer, j)
			}
		}
		fmt.Fprintf(&text, export, sum)
		if i == 0 {
			text.WriteString("console.log(`${count}`);\n")
		}
		write(b, dir, fmt.Sprint(i, ".", extension), text.String())
	}
	return filepath.Join(dir, "0."+extension)
}

func write(b *testing.B, dir, name, text string) string {
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return file
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}
