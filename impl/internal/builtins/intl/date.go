package intl

import (
	"strings"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// dates makes each local method of Date from its UTC twin, applied to a date that shows the local time.
type dates struct {
	*realm.Realm
	zone             localZone
	class, prototype *goja.Object
	getTime, setTime v8.Native
	construct        v8.Constructor
}

func installDate(r *realm.Realm, class *goja.Object) {
	d := &dates{Realm: r, zone: localZone{host: r.Host}, class: class}
	d.prototype = d.class.Get("prototype").(*goja.Object)
	d.getTime, d.setTime = body(d.prototype.Get("getTime")), body(d.prototype.Get("setTime"))
	d.installConstructor()
	d.installFields()
	d.installTexts()
}

func body(builtin goja.Value) v8.Native { return builtin.Export().(v8.Native) }

func on(this goja.Value, args ...goja.Value) goja.FunctionCall {
	return goja.FunctionCall{This: this, Arguments: args}
}

func isDate(value goja.Value) bool {
	object, ok := value.(*goja.Object)
	return ok && object.ClassName() == "Date"
}

// moment gives the time value at which the local clock shows a time.
func (d *dates) moment(shown goja.Value) goja.Value {
	if goja.IsNaN(shown) {
		return shown
	}
	return d.VM.ToValue(momentOf(d.zone.get(), shown.ToInteger()))
}

// parse gives a date.
func (d *dates) parse(text string) *goja.Object {
	shown, local, ok := parseDate(text)
	value := d.VM.ToValue(shown)
	if !ok {
		value = goja.NaN()
	} else if local {
		value = d.moment(value)
	}
	return d.construct([]goja.Value{value}, d.class)
}

func (d *dates) installConstructor() {
	utc, ordinary := body(d.class.Get("UTC")), body(d.prototype.GetSymbol(goja.SymToPrimitive))
	primitive := func(value goja.Value) goja.Value {
		object, ok := value.(*goja.Object)
		if !ok || isDate(value) || object.GetSymbol(goja.SymToPrimitive) != nil {
			return value
		}
		return ordinary(on(object, d.VM.ToValue("number")))
	}
	d.construct = v8.MendNew(d.class, func(args []goja.Value, newTarget *goja.Object,
		construct v8.Constructor) *goja.Object {
		if len(args) > 1 {
			args = []goja.Value{d.moment(utc(on(nil, args...)))}
		} else if len(args) == 1 {
			if args = []goja.Value{primitive(args[0])}; goja.IsString(args[0]) {
				args[0] = d.parse(args[0].String())
			}
		}
		return construct(args, newTarget)
	})
	v8.Mend(d.class.Get("parse"), func(call goja.FunctionCall, original v8.Native) goja.Value {
		if text := call.Argument(0).ToString(); goja.IsString(text) || goja.IsNumber(text) {
			return d.getTime(on(d.parse(text.String())))
		}
		return original(call)
	})
}

// local mends a method for valid dates. goja's own serves the others, and throws for what is no date.
func (d *dates) local(name string, method func(goja.FunctionCall, time.Time) goja.Value) {
	v8.Mend(d.prototype.Get(name), func(call goja.FunctionCall, original v8.Native) goja.Value {
		if !isDate(call.This) {
			return original(call)
		}
		value := d.getTime(call)
		if goja.IsNaN(value) && name != "setFullYear" {
			return original(call)
		}
		if goja.IsNaN(value) {
			return method(call, time.Unix(0, 0).UTC())
		}
		return method(call, time.UnixMilli(value.ToInteger()).In(d.zone.get()))
	})
}

func offset(t time.Time) int64 {
	_, seconds := t.Zone()
	return int64(seconds)
}

func (d *dates) installFields() {
	for name, read := range map[string]func(time.Time) int{
		"FullYear": time.Time.Year, "Month": func(t time.Time) int { return int(t.Month()) - 1 }, "Date": time.Time.Day,
		"Hours": time.Time.Hour, "Minutes": time.Time.Minute, "Seconds": time.Time.Second,
		"Milliseconds":   func(t time.Time) int { return t.Nanosecond() / 1e6 },
		"Day":            func(t time.Time) int { return int(t.Weekday()) },
		"Year":           func(t time.Time) int { return t.Year() - 1900 },
		"TimezoneOffset": func(t time.Time) int { return int(-offset(t) / 60) },
	} {
		d.local("get"+name, func(_ goja.FunctionCall, t time.Time) goja.Value { return d.VM.ToValue(read(t)) })
	}
	for name := range strings.FieldsSeq("FullYear Month Date Hours Minutes Seconds Milliseconds") {
		twin := body(d.prototype.Get("setUTC" + name))
		d.local("set"+name, func(call goja.FunctionCall, t time.Time) goja.Value {
			shown := d.construct([]goja.Value{d.VM.ToValue(t.UnixMilli() + 1000*offset(t))}, d.class)
			return d.setTime(on(call.This, d.moment(twin(on(shown, call.Arguments...)))))
		})
	}
}

func (d *dates) installTexts() {
	day := func(t time.Time) string { return t.Format("Mon Jan 02 2006") }
	clock := func(t time.Time) string { return t.Format("15:04:05 ") + zoneText(t) }
	both := func(t time.Time) string { return day(t) + " " + clock(t) }
	for name, text := range map[string]func(time.Time) string{
		"toDateString": day, "toTimeString": clock, "toString": both,
	} {
		d.local(name, func(_ goja.FunctionCall, t time.Time) goja.Value { return d.VM.ToValue(text(t)) })
	}
	v8.Mend(d.class, func(goja.FunctionCall, v8.Native) goja.Value {
		return d.VM.ToValue(both(time.Now().In(d.zone.get())))
	})
}
