package generate

import (
	"fmt"
	"slices"
	"strings"
)

// Every statement is one line, so that a graph reduces well. What is printed is plain strings, so that a runtime's
// way of laying out objects does not hide its loader's faults.

const createRequire = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);"

func (m *module) say(format string, args ...any) {
	m.lines = append(m.lines, fmt.Sprintf(format, args...))
}

func (g *graph) write(m *module) {
	if m.format == jsonData {
		m.say(`{ "value": %q }`, m.name)
		return
	}
	m.say("console.log('%s starts');", m.name)
	first := len(m.lines)
	if m.format == commonJS {
		g.writeCommonJS(m)
	} else {
		g.writeModule(m)
	}
	if g.chance(25) {
		m.say("Promise.resolve().then(() => console.log('%[1]s job')).then(() => console.log('%[1]s next job'));", m.name)
	}
	if g.chance(20) {
		m.say("process.nextTick(() => console.log('%s tick'));", m.name)
	}
	if g.immediates && g.chance(15) {
		m.say("setImmediate(() => console.log('%s immediate'));", m.name)
	}
	if g.chance(4) {
		m.say("throw new RangeError('from %s');", m.name)
	}
	body := m.lines[first:]
	g.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	if m.format == esModule && slices.ContainsFunc(body, usesRequire) {
		m.lines = slices.Insert(m.lines, 0, createRequire)
	}
	m.say("console.log('%s ends');", m.name)
}

func usesRequire(line string) bool { return strings.Contains(line, "require(") }

func (g *graph) writeCommonJS(m *module) {
	m.say(pick(g,
		"exports.value = '%s';",
		"exports.value = '%s'; exports.__esModule = true;",
		"const value = '%s'; module.exports = { value };",
		"Object.defineProperty(exports, 'value', { enumerable: true, value: '%s' });",
	), m.name)
	if g.chance(30) {
		m.say("console.log('%s is main:', String(require.main === module), 'children:', String(module.children.length));",
			m.name)
	}
	for _, target := range g.dependencies(m) {
		m.say("%s", g.require(m, target))
		switch specifier := g.specifier(m, target, true); {
		case target.index <= m.index:
		case g.chance(15):
			m.say("%s", g.attempt(m.name+" reloads "+target.name,
				fmt.Sprintf("(delete require.cache[require.resolve('%[1]s')], require('%[1]s'))", specifier)))
		case g.chance(5):
			m.say("try { require.cache[require.resolve('%s')].exports = { value: 'set by %s' }; } catch {}",
				specifier, m.name)
		case g.chance(6):
			m.say("exports.value ??= '%s'; module.exports = require('%s');", m.name, specifier)
		}
	}
}

func (g *graph) writeModule(m *module) {
	m.say(pick(g,
		"export const value = '%s';",
		"export var value = '%s';",
		"export let value = '%[1]s'; queueMicrotask(() => { value = '%[1]s changed'; });",
		"function own() {} own.toString = () => '%s'; export { own as value };",
	), m.name)
	m.say(pick(g, "export default '%s';", "export default { value: '%s' };", "export default function %s() {}"), m.name)
	if g.chance(30) {
		m.say("export const only_%s = 1;", m.name)
	}
	if g.chance(22) {
		waits := []string{"await null;", "await Promise.resolve().then().then();", "for await (const _ of [1, 2]);"}
		if g.immediates {
			waits = append(waits, "await new Promise(setImmediate);")
		}
		m.say("%s console.log('%s resumes');", pick(g, waits...), m.name)
	}
	for i, target := range g.dependencies(m) {
		switch {
		case g.chance(10):
			m.say("%s", g.require(m, target))
		case g.mayImport && g.chance(20):
			g.mayImport = false
			m.say("%s", g.dynamicImport(m, target))
		default:
			g.staticImport(m, target, fmt.Sprint("b", i))
		}
	}
}

func (g *graph) staticImport(m, target *module, binding string) {
	from := "'" + g.specifier(m, target, false) + "'"
	label := m.name + " imports " + target.name
	if g.mayBreak && g.chance(20) {
		g.mayBreak = false
		m.say("%s", pick(g, "import './absent.mjs';", "import 'absent';", "import '#absent';", "import './';",
			"import '"+target.scope.name+"/absent';", "import { absent } from "+from+";"))
		return
	}
	if target.format == jsonData {
		m.say("import %s from %s with { type: 'json' }; %s", binding, from, g.attempt(label, binding))
		return
	}
	switch g.IntN(7) {
	case 0:
		m.say("import %s;", from)
	case 1:
		m.say("export * from %s;", from)
	case 2:
		m.say("export * as %s from %s;", binding, from)
	case 3:
		m.say("import %s from %s; %s", binding, from, g.attempt(label, "{ value: typeof "+binding+" }"))
	case 4:
		m.say("import { value as %s } from %s; %s", binding, from, g.attempt(label, "{ value: "+binding+" }"))
	default:
		m.say("import * as %s from %s; %s", binding, from, g.attempt(label, binding))
	}
}

func (g *graph) require(from, to *module) string {
	call := fmt.Sprintf("require('%s')", g.specifier(from, to, true))
	if from.name != "index" && g.chance(10) {
		return call + ";" // Its failure spreads.
	}
	return g.attempt(from.name+" requires "+to.name, call)
}

func (g *graph) dynamicImport(from, to *module) string {
	attributes := ""
	if to.format == jsonData {
		attributes = ", { with: { type: 'json' } }"
	}
	return g.attempt(from.name+" awaits "+to.name,
		fmt.Sprintf("await import('%s'%s)", g.specifier(from, to, false), attributes))
}

// attempt returns a statement that prints the names and "value" of what an expression gives, or its error.
func (g *graph) attempt(label, expression string) string {
	failure := "e.code ?? e.name"
	if g.messages {
		failure += ", e.message"
	}
	return fmt.Sprintf("try { const x = %[2]s; console.log('%[1]s:', Object.getOwnPropertyNames(x).join(), "+
		"String(x.value)); } catch (e) { console.log('%[1]s:', %[3]s); }", label, expression, failure)
}
