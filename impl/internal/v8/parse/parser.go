package parse

import (
	"fmt"
	"slices"

	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/release"
)

const (
	// maxDepth bounds recursion, here and in goja's compiler, and with it how often the same text can be read again.
	maxDepth = 10_000
	// maxTypedDepth is lower because TypeScript takes more guessing.
	maxTypedDepth = 1000
	// maxTerms bounds a run of binary operators, which is a loop here but recursion in goja.
	maxTerms = 250_000
)

// parser descends through the grammar. It fails by panicking with a *Failure.
type parser struct {
	source  string
	release release.Release
	goal    Kind
	typed   bool // the text is TypeScript
	lenient bool // early errors pass, and the text may be a script or a module
	options Options
	watch   func() // called with each new token

	tree    *Tree
	module  moduleTables
	guesses map[guess]bool // how each turned out
	reached int            // the furthest offset from which the parser has gone back

	nodes     *nodes
	notesUses bool
	uses      []use
	only      *Deferred // the function that is being read again
	declared  int       // counts declarations and parameters
	state
}

// state is all that a wrong guess must take back.
type state struct {
	tok, prev token
	edits     []edit
	// pending counts only if the whole text parses, and its own part is not read again as something else.
	pending *Failure
	depth   int
	context
}

// context says what the code being read stands in.
type context struct {
	function *callable
	scope    *scope
	privates *privateNames // nil outside classes
	labels   *label

	strict, async, generator bool
	inParameters             bool
	noAwait, noArguments     bool // those names are forbidden, as in a static block
	noIn                     bool // at the top of a for loop's first clause
	consequent               bool // at the top of what stands between "?" and ":"
	ambient                  bool // under "declare"

	canReturn, canBreak, canContinue, newTarget, superProperty, superCall bool
}

// Failure is a syntax error, by byte offsets in the source.
type Failure struct {
	Message string
	// Unsupported marks valid TypeScript that would need code generated for it, such as an enum.
	Unsupported bool
	Start, End  int
}

func (e *Failure) Error() string { return e.Message }

// guess identifies an attempt to read one construct at one offset.
type guess struct {
	construct string
	offset    int
}

// try runs parse, and undoes it if it fails or returns false. A guess that failed is never made again: nested
// guesses would otherwise take exponential time. Only TypeScript needs this.
func (p *parser) try(construct string, parse func() bool) bool {
	key := guess{construct, p.tok.start}
	if _, failed := p.guesses[key]; failed {
		return false
	}
	saved, ok := p.state, false
	if err := p.catch(func() { ok = parse() }); err != nil && err.Message == TooDeep {
		panic(err)
	}
	if !ok {
		p.state = saved
		p.guessed(key, false)
	}
	return ok
}

func (p *parser) guessed(key guess, right bool) {
	if p.guesses == nil {
		p.guesses = map[guess]bool{}
	}
	p.guesses[key] = right
}

// again goes back to the first token of an expression that has turned out to be a pattern or an arrow's parameters.
func (p *parser) again(first token, construct string) {
	p.guessed(guess{construct, first.start}, true)
	p.reached, p.tok = max(p.reached, p.tok.start), first
	for last := len(p.uses) - 1; last >= p.scope.uses && int(p.uses[last].at) >= first.start; last-- {
		p.uses = p.uses[:last]
	}
	if p.pending != nil && p.pending.Start >= first.start {
		p.pending = nil
	}
}

// known tells whether again has found a construct to begin at the current token.
func (p *parser) known(construct string) bool {
	return p.tok.start < p.reached && p.guesses[guess{construct, p.tok.start}]
}

func (p *parser) catch(parse func()) (err *Failure) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if err, _ = thrown.(*Failure); err == nil {
				panic(thrown)
			}
		}
	}()
	parse()
	return nil
}

// descend begins a nested construct, and ascend ends it.
func (p *parser) descend() {
	if p.depth++; p.depth > maxTypedDepth && (p.typed || p.depth > maxDepth) {
		p.failAt(p.tok.span, TooDeep)
	}
}

func (p *parser) ascend() { p.depth-- }

func (p *parser) next() { p.skipTo(p.tok.end) }

// take consumes the current token, and gives its index.
func (p *parser) take() file.Idx {
	p.next()
	return Index(p.prev.start)
}

// skipTo consumes the current token as if it ended at end.
func (p *parser) skipTo(end int) {
	p.prev = p.tok
	p.prev.end = end
	if p.scanInto(&p.tok, end); p.watch != nil || p.tok.kind == invalid {
		p.become(p.tok)
	}
}

// become makes a token the current one.
func (p *parser) become(t token) {
	if p.tok = t; p.watch != nil {
		p.watch()
	}
	if t.kind == invalid {
		p.failAt(t.span, "%s", t.text)
	}
}

func (p *parser) peek() token { return p.scan(p.tok.end) }

func (p *parser) is(text string) bool { return p.tok.text == text }

func (p *parser) isAny(texts ...string) bool { return slices.Contains(texts, p.tok.text) }

// onLine tells whether the current token is text and continues the line.
func (p *parser) onLine(text string) bool { return p.is(text) && !p.tok.newline }

func (p *parser) eat(text string) bool {
	if p.tok.text != text {
		return false
	}
	p.next()
	return true
}

// expect consumes a token, and gives its index.
func (p *parser) expect(text string) file.Idx {
	if !p.is(text) {
		if p.tok.kind == word && p.nameOf(p.tok).String() == text && !IsReserved(text) {
			p.early(p.tok.span, "'%s' must not contain escaped characters", text)
		}
		p.fail(wordExpected, text, p.tok.describe())
	}
	return p.take()
}

// list reads items with commas between them, and gives the index of the closing bracket.
func (p *parser) list(closer string, item func()) file.Idx {
	noIn, consequent := p.noIn, p.consequent
	p.noIn, p.consequent = false, false
	for p.descend(); !p.is(closer); {
		if item(); !p.is(closer) {
			p.expect(",")
		}
	}
	p.ascend()
	p.noIn, p.consequent = noIn, consequent
	return p.take()
}

// atStatementEnd tells whether a semicolon stands here, or could be inserted.
func (p *parser) atStatementEnd() bool {
	return p.is(";") || p.tok.newline || p.is("}") || p.tok.kind == eof
}

// semicolon ends a statement. The words are for TypeScript that goes on instead, if it has its own.
func (p *parser) semicolon(words ...string) {
	switch {
	case p.atStatementEnd():
		p.eat(";")
	case !p.typed && p.prev.text == "await" && !p.async:
		p.failAt(p.prev.span, "await is only valid in async functions and the top level bodies of modules")
	case words != nil:
		p.fail("%s", words[0])
	default:
		p.expect(";")
	}
}

// since spans what was read from an offset on.
func (p *parser) since(start int) span { return span{start, p.prev.end} }

// fail stops at the current token. The words are TypeScript's: V8 only names the token.
func (p *parser) fail(format string, args ...any) {
	switch {
	case !p.typed:
		p.failAt(p.tok.span, "%s", p.unexpectedToken(p.tok))
	case p.tok.kind == eof:
		p.failAt(p.since(p.prev.end), format, args...)
	}
	p.failAt(p.tok.span, format, args...)
}

func (p *parser) unexpected(wanted string) { p.fail(wordUnexpected, p.tok.describe(), wanted) }

func (p *parser) failAt(at span, format string, args ...any) { panic(failure(at, format, args...)) }

func failure(at span, format string, args ...any) *Failure {
	return &Failure{Message: fmt.Sprintf(format, args...), Start: at.start, End: at.end}
}

// early raises an error of V8's, past which a lenient parser can go on.
func (p *parser) early(at span, format string, args ...any) {
	if !p.lenient {
		p.failAt(at, format, args...)
	}
}

// unlessPattern notes an error in an object literal that a pattern would not have.
func (p *parser) unlessPattern(at span, message string) {
	if !p.lenient && p.pending == nil {
		p.pending = failure(at, "%s", message)
	}
}

// either picks the words for the language being read.
func (p *parser) either(javascript, typescript string) string {
	if p.typed {
		return typescript
	}
	return javascript
}
