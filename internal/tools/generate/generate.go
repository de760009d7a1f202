// Package generate makes random module graphs, as cases. It leaves running them to package fuzz.
//
// A graph must do the same on every run of real Node, which reads ES modules concurrently. So no two imports are
// under way at once, no timer races with a read, and at most one import fails to link. Node 20 reads on its thread
// pool and goes on reading after an import has failed, so the pool has one thread, which keeps the reads in order, and
// each step of a driver waits until the event loop is empty.
package generate

import (
	"fmt"
	"math/rand/v2"
	"path"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

type format uint8

const (
	commonJS format = iota
	esModule
	jsonData
)

// module is a file of the graph. Every module exports "value" and has a default export.
type module struct {
	name, path string
	index      int
	format     format
	scope      *scope
	lines      []string
}

// graph is a case on its way.
type graph struct {
	*rand.Rand
	manifest cases.Manifest
	modules  []*module
	scopes   []*scope // The first is the case's own folder.

	messages   bool // Caught errors are printed with their messages.
	immediates bool // Modules may wait for the event loop, and so may not call import().
	mayImport  bool // No module has called import() yet.
	mayBreak   bool // No import has been broken yet.
}

// Graph returns the graph with that number in the seed's sequence, and how many JavaScript modules it has.
func Graph(seed uint64, number int) (c *cases.Case, modules int, err error) {
	g := &graph{
		Rand: rand.New(rand.NewPCG(seed, uint64(number))),
		manifest: cases.Manifest{
			// A graph may fail to link before any code runs, which in a written case would be taken for a typo.
			Tags:  []string{cases.TagFails},
			Files: map[string]string{}, Symlinks: map[string]string{}, Env: map[string]string{"UV_THREADPOOL_SIZE": "1"},
		},
	}
	g.messages, g.immediates, g.mayBreak = g.chance(30), g.chance(50), g.chance(25)
	g.mayImport = !g.immediates && g.chance(50)
	g.addScopes()
	for i := range 4 + g.IntN(8) {
		g.addModule(i)
	}
	for _, m := range g.modules {
		if m.format != jsonData {
			modules++
		}
		g.write(m)
		g.manifest.Files[m.path] = strings.Join(m.lines, "\n") + "\n"
	}
	g.addEntry()
	for _, s := range g.scopes {
		g.manifest.Files[path.Join(s.dir, "package.json")] = s.packageJSON()
	}
	g.manifest.Title = fmt.Sprintf("Graph %d of seed %d.", number, seed)
	c, err = cases.New(fmt.Sprintf("graph-%d-%d", seed, number), g.manifest)
	return c, modules, err
}

func (g *graph) chance(percent int) bool { return g.IntN(100) < percent }

func pick[T any](g *graph, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *graph) addModule(index int) {
	m := &module{name: fmt.Sprint("m", index), index: index, format: pick(g, commonJS, esModule), scope: g.scopes[0]}
	if index > 0 && g.chance(55) {
		m.scope = pick(g, g.scopes...)
	}
	if index > 1 && g.chance(8) {
		m.format = jsonData
	}
	extension := [...]string{".cjs", ".mjs", ".json"}[m.format]
	typed := m.scope.kind == [...]string{"commonjs", "module", "none"}[m.format]
	if m.format != jsonData && (typed || m.scope.kind == "") && g.chance(50) {
		extension = ".js" // Without a type, the syntax decides.
	}
	m.path = path.Join(m.scope.dir, pick(g, "", "", "lib"), m.name+extension)
	g.modules = append(g.modules, m)
}

// dependencies chooses what m loads: mostly later modules, and now and then an earlier one, which makes a cycle.
func (g *graph) dependencies(m *module) (targets []*module) {
	later := g.modules[m.index+1:]
	for i := range min(len(later), 1+g.IntN(3)) {
		if i == 0 && g.chance(70) {
			targets = append(targets, later[0])
		} else {
			targets = append(targets, pick(g, later...))
		}
	}
	if g.chance(22) {
		targets = append(targets, pick(g, g.modules[:m.index+1]...))
	}
	g.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
	return targets
}

// addEntry starts the graph at its first module, or from a driver that loads several and outlives their failures.
func (g *graph) addEntry() {
	if g.chance(25) {
		g.manifest.Args = append(g.manifest.Args, "--conditions=custom")
	}
	if g.chance(15) {
		g.manifest.Args = append(g.manifest.Args, g.modules[0].path)
		return
	}
	driver := &module{name: "index", format: pick(g, commonJS, esModule), scope: g.scopes[0]}
	driver.path = "index" + [...]string{".cjs", ".mjs"}[driver.format]
	if driver.format == esModule {
		driver.say(createRequire)
	}
	driver.say("const settle = () => new Promise((resolve) => process.once('beforeExit', () => setImmediate(resolve)));")
	driver.say("async function main() {")
	for step := range 3 + g.IntN(3) {
		target := pick(g, g.modules...)
		if step == 0 {
			target = g.modules[0]
		}
		if g.chance(60) {
			driver.say("  %s", g.dynamicImport(driver, target))
		} else {
			driver.say("  %s", g.require(driver, target))
		}
		driver.say("  await settle();")
	}
	driver.say("}\nmain();\n")
	g.manifest.Files[driver.path] = strings.Join(driver.lines, "\n")
	g.manifest.Args = append(g.manifest.Args, driver.path)
}
