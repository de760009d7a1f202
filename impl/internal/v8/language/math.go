package language

import (
	"math"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// installMath rounds correctly where Go is a few digits off and programs count on a round result: 256 ** 1.5, 10 ** -5,
// Math.log10(1000) and Math.cos(Math.PI / 2).
func (r *realm) installMath(class *goja.Object) {
	MendAt(class, "pow", func(call goja.FunctionCall, _ peek.Native) goja.Value {
		return r.vm.ToValue(pow(call.Argument(0).ToNumber().ToFloat(), call.Argument(1).ToNumber().ToFloat()))
	})
	for name, base := range map[string]wide{"log2": ln2, "log10": {math.Ln10, -2.1707562233822494e-16}} {
		MendAt(class, name, func(call goja.FunctionCall, _ peek.Native) goja.Value {
			x := call.Argument(0).ToNumber().ToFloat()
			if !(x > 0 && x <= math.MaxFloat64) {
				return r.vm.ToValue(math.Log(x))
			}
			return r.vm.ToValue(log(x).over(base).high)
		})
	}
	for name, of := range map[string]func(float64) wide{
		"sin": func(x float64) wide { return sine(x, 0) },
		"cos": func(x float64) wide { return sine(x, 1) },
		"tan": func(x float64) wide { return sine(x, 0).over(sine(x, 1)) },
	} {
		MendAt(class, name, func(call goja.FunctionCall, rough peek.Native) goja.Value {
			if x := numberOf(call.Argument(0)); math.Abs(x) > 0x1p-27 && math.Abs(x) < 0x1p20 {
				return r.vm.ToValue(of(x).high)
			}
			return rough(call)
		})
	}
}

// power evaluates the ** operator.
func (r *realm) power(call goja.FunctionCall) goja.Value {
	if x, y := call.Argument(0), call.Argument(1); goja.IsNumber(x) && goja.IsNumber(y) {
		return r.vm.ToValue(pow(x.ToFloat(), y.ToFloat()))
	}
	return r.call(r.shim("power"), call.Argument(0), call.Argument(1))
}

func pow(x, y float64) float64 {
	rough, whole := math.Pow(x, y), y == math.Trunc(y)
	switch size := math.Abs(rough); {
	case math.IsNaN(y) || math.Abs(x) == 1 && math.IsInf(y, 0):
		return math.NaN()
	case !(size > 0x1p-1000 && size <= math.MaxFloat64) || y == 2 || y == 0.5 || math.Abs(x) == 1 || y == 0:
		return rough
	case whole && y > 0 && y <= 64 && size < 0x1p1000: // Only these can lie just between two numbers.
		result := wide{1, 0}
		for square, n := (wide{x, 0}), int(y); n > 0; square, n = square.times(square), n/2 {
			if n%2 == 1 {
				result = result.times(square)
			}
		}
		return result.high
	}
	off := log(math.Abs(x)).times(wide{y, 0}).plus(log(math.Abs(rough)).times(wide{-1, 0}))
	return math.FMA(rough, math.Expm1(off.high), rough)
}

// wide is a number of twice the precision, as the sum of two.
type wide struct{ high, low float64 }

var ln2 = wide{math.Ln2, 2.3190468138462996e-17}

func sum(a, b float64) wide {
	high := a + b
	part := high - a
	return wide{high, a - (high - part) + (b - part)}
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high) // The conversion forbids fusing.
	return sum(high, math.FMA(a.high, b.high, -high)+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	rough := a.high / b.high
	return sum(rough, a.plus(b.times(wide{-rough, 0})).high/b.high)
}

// log sums the series of 2 atanh((m-1)/(m+1)), for a mantissa m near 1.
func log(x float64) wide {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = 2*m, exponent-1
	}
	s := wide{m - 1, 0}.over(sum(m, 1))
	total, term, square := ln2.times(wide{float64(exponent), 0}), s.plus(s), s.times(s)
	for n := 1.0; math.Abs(term.high) > 0x1p-85*math.Abs(s.high); n, term = n+2, term.times(square) {
		total = total.plus(term.over(wide{n, 0}))
	}
	return total
}

// sine gives the sine of x and some quarter turns, by the series around the nearest such turn.
func sine(x float64, quarters int) wide {
	turns := math.Round(x / (math.Pi / 2))
	rest := wide{x, 0}
	for _, part := range [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33} {
		rest = rest.plus(wide{part, 0}.times(wide{-turns, 0}))
	}
	quarters += int(turns)
	term, n := rest, 1.0
	if quarters&1 == 1 {
		term, n = wide{1, 0}, 0
	}
	total, factor := term, rest.times(wide{-rest.high, -rest.low})
	for ; math.Abs(term.high) > 0x1p-60*math.Abs(total.high); n += 2 {
		term = term.times(factor).over(wide{(n + 1) * (n + 2), 0})
		total = total.plus(term)
	}
	return total.times(wide{float64(1 - quarters&2), 0})
}
