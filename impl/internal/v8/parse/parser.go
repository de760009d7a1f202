package parse

import "slices"

// maxDepth bounds recursion, and with it how often guessing can read the same text.
const maxDepth = 2000

// parser descends through the grammar and notes edits on its way. It fails by panicking with an *StripError.
type parser struct {
	source  string
	options Options
	failed  map[guess]bool
	state
}

// state is all that a wrong guess must take back.
type state struct {
	tok, prev token
	edits     []edit
	refusal   *StripError // the first; it counts only if the whole source parses
	depth     int
	scope
}

// scope says what the code being read stands in.
type scope struct {
	function, async, generator bool
	ambient                    bool // under "declare"
	noIn                       bool // at the top of a for loop's first clause
	consequent                 bool // at the top of what stands between "?" and ":"
}

// guess identifies an attempt to read one construct at one offset.
type guess struct {
	construct string
	offset    int
}

// try runs parse, and undoes it if it fails or returns false. A guess that failed is never made again: nested
// guesses would otherwise take exponential time.
func (p *parser) try(construct string, parse func() bool) bool {
	key := guess{construct, p.tok.start}
	if p.failed[key] {
		return false
	}
	saved, ok := p.state, false
	if err := p.catch(func() { ok = parse() }); err != nil && err.Message == wordTooDeep {
		panic(err)
	}
	if !ok {
		p.state, p.failed[key] = saved, true
	}
	return ok
}

func (p *parser) catch(parse func()) (err *StripError) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if err, _ = thrown.(*StripError); err == nil {
				panic(thrown)
			}
		}
	}()
	parse()
	return nil
}

// enter begins a nested construct. Its result goes to leave, which also undoes changes to the scope.
func (p *parser) enter() scope {
	if p.depth++; p.depth > maxDepth {
		p.fail(wordTooDeep)
	}
	return p.scope
}

func (p *parser) leave(outer scope) {
	p.depth--
	p.scope = outer
}

func (p *parser) next() { p.skipTo(p.tok.end) }

// skipTo consumes the current token as if it ended at end.
func (p *parser) skipTo(end int) {
	p.prev, p.tok = p.tok, p.scan(end)
	p.prev.end = end
}

func (p *parser) peek() token { return p.scan(p.tok.end) }

func (p *parser) is(text string) bool { return p.tok.text == text }

func (p *parser) isAny(texts ...string) bool { return slices.Contains(texts, p.tok.text) }

// onLine tells whether the current token is text and continues the line.
func (p *parser) onLine(text string) bool { return p.is(text) && !p.tok.newline }

func (p *parser) eat(text string) bool {
	found := p.is(text)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.eat(text) {
		p.fail(wordExpected, text, p.tok.describe())
	}
}

// name consumes any word, reserved or not.
func (p *parser) name() {
	if p.tok.kind != word && p.tok.kind != privateName {
		p.fail(wordIdentifier)
	}
	p.next()
}

// list reads items with commas between them, through the closing bracket.
func (p *parser) list(closer string, item func()) {
	defer p.leave(p.enter())
	p.noIn, p.consequent = false, false
	for !p.eat(closer) {
		item()
		if !p.is(closer) {
			p.expect(",")
		}
	}
}

// templateLiteral reads a template, of types or of expressions.
func (p *parser) templateLiteral(substitution func()) {
	for p.tok.kind == templateOpen {
		p.next()
		substitution()
		if !p.is("}") {
			p.unexpected("`}`")
		}
		p.tok.kind, p.tok.end = p.scanTemplate(p.tok.start)
	}
	p.next()
}

// atStatementEnd tells whether a semicolon stands here, or could be inserted.
func (p *parser) atStatementEnd() bool { return p.isAny(";", "}", "") || p.tok.newline }

func (p *parser) semicolon() {
	if !p.atStatementEnd() {
		p.expect(";")
	}
	p.eat(";")
}

func (p *parser) fail(format string, args ...any) {
	if p.tok.kind == eof {
		p.failAt(p.prev.end, p.prev.end, format, args...)
	}
	p.failAt(p.tok.start, p.tok.end, format, args...)
}

func (p *parser) failAt(start, end int, format string, args ...any) {
	panic(errorAt(start, end, format, args...))
}

func (p *parser) unexpected(wanted string) { p.fail(wordUnexpected, p.tok.describe(), wanted) }

// refuse notes that what was read since start cannot be blanked.
func (p *parser) refuse(start int, message string) {
	if p.refusal == nil && (!p.ambient || message == refuseModule) {
		p.refusal = &StripError{Message: message, Unsupported: true, Start: start, End: p.prev.end}
	}
}

// blank erases what was read since start, which replaces the edits made within it.
func (p *parser) blank(start int) {
	kept := len(p.edits)
	for kept > 0 && p.edits[kept-1].start >= start {
		kept--
	}
	p.edits = append(p.edits[:kept], edit{start: start, end: p.prev.end})
}

// erase consumes and blanks the current token if it is text.
func (p *parser) erase(text string) bool {
	found := p.eat(text)
	if found {
		p.blank(p.prev.start)
	}
	return found
}

func (p *parser) put(offset int, c byte) { p.edits = append(p.edits, edit{start: offset, put: c}) }

// continuesLine tells whether the current token begins a line, and would join an expression on the line before.
func (p *parser) continuesLine() bool {
	return p.tok.newline && (p.isAny("(", "[", "+", "-", "/", "/=") || p.tok.kind == template)
}
