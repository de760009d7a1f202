package intl

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
)

var (
	isoDate = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([+-]\d{6}|\d{4})(?:-(0[1-9]|1[0-2])(?:-(0[1-9]|[12]\d|3[01]))?)?` +
			`(?:t(\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(z|([+-])([01]\d|2[0-3]):?([0-5]\d))?)?$`)
	})
	dateToken = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\d+|[^\x00-@\p{Z}\x{FEFF}]+|(?s:.)`)
	})
)

// written is what a text says of a date.
type written struct {
	date      []int // its numbers, in the text's order
	month     int   // if it is given by name
	clock     []int // hours, minutes, seconds and milliseconds, as far as they go
	afternoon *int  // 0 or 12 hours
	sign      int   // of the zone's offset; 0 for local time
	zone      []int // the offset's hours, and its minutes once they are known
}

// parseDate reads a date as V8 does: in ISO's form, or else loosely. It gives the time on the clock, and whether that
// is the local one and not UTC.
func parseDate(text string) (shown int64, local, ok bool) {
	text = strings.ToLower(text)
	var w written
	if m := isoDate().FindStringSubmatch(text); m != nil && m[1] != "-000000" {
		w.date = []int{integer(m[1]), max(1, integer(m[2])), max(1, integer(m[3]))}
		w.clock = []int{integer(m[4]), integer(m[5]), integer(m[6]), milliseconds(m[7])}
		if m[4] == "" || m[8] != "" {
			w.sign, w.zone = integer(m[9]+"1"), []int{integer(m[10]), integer(m[11])}
		}
	} else if !w.read(text) || !w.arrange() {
		return 0, false, false
	}
	c := append(w.clock, 0, 0, 0, 0)
	if w.afternoon != nil {
		if c[0] > 12 {
			return 0, false, false
		}
		c[0] = c[0]%12 + *w.afternoon
	}
	zone := append(w.zone, 0, 0)
	t := time.Date(w.date[0], time.Month(w.date[1]), w.date[2], c[0], c[1]-w.sign*(zone[0]*60+zone[1]), c[2], 0, time.UTC)
	ok = c[0] < 24 && c[1] < 60 && c[2] < 60 && c[3] < 1000 || c[0] == 24 && c[1]+c[2]+c[3] == 0
	return t.UnixMilli() + int64(c[3]), w.sign == 0, ok && w.date[0] < 1e6
}

func integer(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32) // One that is too large is clipped, and then too large for any field.
	return int(n)
}

func milliseconds(fraction string) int { return integer((fraction + "000")[:3]) }

// arrange puts the date's numbers in the order year, month, day.
func (w *written) arrange() bool {
	d := append(slices.Clip(w.date), 1, 1, 1)
	isDay := func(n int) bool { return n >= 1 && n <= 31 }
	year, month, day := d[0], d[1], d[2]
	switch {
	case w.month != 0 && isDay(d[0]):
		year, month, day = d[1], w.month, d[0]
	case w.month != 0:
		month, day = w.month, d[1]
	case isDay(d[0]):
		year, month, day = d[2], d[0], d[1]
	}
	if year < 100 {
		year = 1950 + (year+50)%100
	}
	ok := len(w.date) >= 1 && len(w.date) <= 3 && month >= 1 && month <= 12 && isDay(day)
	w.date = []int{year, month, day}
	return ok
}

// tokens are numbers, words and single other characters. The last is "", and stays.
type tokens []string

func (t *tokens) peek() string { return (*t)[0] }

func (t *tokens) next() string {
	token := t.peek()
	*t = (*t)[min(1, len(*t)-1):]
	return token
}

func (t *tokens) skip(token string) bool { return t.peek() == token && t.next() == token }

func isNumber(token string) bool { return token != "" && token[0] >= '0' && token[0] <= '9' }

func isSpace(token string) bool {
	return strings.TrimFunc(token, func(c rune) bool { return unicode.IsSpace(c) || c == 0xFEFF }) == ""
}

func (w *written) read(text string) bool {
	rest := append(tokens(dateToken().FindAllString(text, -1)), "")
	for begun, ok := false, true; ok; { // Before the first number, whatever is not understood is passed over.
		switch token := rest.next(); {
		case token == "":
			return true
		case isNumber(token):
			begun, ok = true, w.number(integer(token), &rest)
		case token == "(":
			for depth := 1; depth > 0 && rest.peek() != ""; {
				depth += map[string]int{"(": 1, ")": -1}[rest.next()]
			}
		case token >= "A" && !isSpace(token):
			ok = w.word(token, begun, &rest) || !begun && !isNumber(rest.peek())
		case (token == "+" || token == "-") && (w.clock != nil || slices.Equal(w.zone, []int{0, 0})):
			begun, ok = true, w.offset(integer(token+"1"), &rest)
		default:
			ok = !begun || !strings.Contains("+-)", token)
		}
	}
	return false
}

func (w *written) number(n int, rest *tokens) bool {
	fitsClock := len(w.clock) > 0 && len(w.clock) < 4 && n < [...]int{1: 60, 60, 1000}[len(w.clock)]
	switch {
	case rest.skip(":"):
		w.clock = append(w.clock, n)
		rest.skip(".")
		return len(w.clock) <= 4
	case rest.skip(".") && fitsClock:
		fraction := rest.next()
		w.clock = append(w.clock, n, milliseconds(fraction), 0)[:4]
		return isNumber(fraction)
	case len(w.zone) == 1 && n < 60:
		w.zone = append(w.zone, n)
	case fitsClock:
		w.clock = append(w.clock, n, 0, 0)[:4]
		return isSpace(rest.peek()) || slices.Contains([]string{"z", "+", "-"}, rest.peek())
	default:
		w.date = append(w.date, n)
		rest.skip("-")
	}
	return true
}

func (w *written) word(word string, begun bool, rest *tokens) bool {
	month := slices.Index(strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec"), word[:min(3, len(word))])
	hours, isZone := map[string]int{
		"ut": 0, "utc": 0, "gmt": 0, "z": 0, "edt": 4, "est": 5, "cdt": 5, "cst": 6, "mdt": 6, "mst": 7, "pdt": 7, "pst": 8,
	}[word]
	switch {
	case (word == "am" || word == "pm") && w.clock != nil:
		w.afternoon = new(12 * cmp.Compare(word, "am"))
	case month >= 0:
		w.month = month + 1
		rest.skip("-")
	case isZone && begun:
		w.sign, w.zone = -1, []int{hours, 0}
	default:
		return false
	}
	return true
}

func (w *written) offset(sign int, rest *tokens) bool {
	digits := ""
	if isNumber(rest.peek()) {
		digits = rest.next()
	}
	switch n := integer(digits); {
	case rest.peek() == ":":
		w.sign, w.zone = sign, []int{n}
		return true
	case len(digits) <= 2:
		w.sign, w.zone = sign, []int{n, 0}
	default:
		w.sign, w.zone = sign, []int{n / 100, n % 100}
	}
	return digits != "" && len(digits) <= 4
}
