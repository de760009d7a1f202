package gonode_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math/big"
	"net/netip"
	"reflect"
	"sync"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/nodediff/nodediff/impl/gonode"
)

type user struct {
	Name   string `json:"name"`
	UserID int    `json:"user_id"`
	Secret string `json:"-"`
}

func (u *user) Rename(name string) { u.Name = name }

type team struct {
	Lead    user           `json:"lead"`
	Members []user         `json:"members"`
	Scores  map[string]int `json:"scores"`
	Parent  *team          `json:"parent,omitempty"`
}

// tagged has a field for each rule of encoding/json's.
type tagged struct {
	user
	Name     float32
	Empty    []int8            `json:"empty,omitempty"`
	Zero     [2]uint16         `json:"zero,omitzero"`
	ID       int64             `json:"id,string"`
	Optional *string           `json:"optional"`
	ByNumber map[int32]bool    `json:"by number"`
	Nested   map[string][]user `json:",omitempty"`
}

var _ = Describe("values", func() {
	moment := time.Date(2024, 2, 29, 12, 0, 0, 5e6, time.UTC)

	DescribeTable("reach a script",
		func(value any, want string) {
			show := eval(hosting(nil), "(value) => require('util').inspect(value, { breakLength: Infinity })")
			Expect(as[string](must(show.Call(ctx, "", value)))).To(Equal(want))
		},
		Entry("a struct, by its tags", user{"a", 7, "s"}, "{ name: 'a', user_id: 7 }"),
		Entry("bytes, as a Buffer", []byte("hi"), "<Buffer 68 69>"),
		Entry("a time, as a Date", []any{moment, &moment}, "[ 2024-02-29T12:00:00.005Z, 2024-02-29T12:00:00.005Z ]"),
		Entry("a map, in order", map[string]int{"d": 4, "b": 2, "a": 1, "c": 3, "e": 5}, "{ a: 1, b: 2, c: 3, d: 4, e: 5 }"),
		Entry("a key named __proto__, as any other", map[string]int{"__proto__": 1}, "{ ['__proto__']: 1 }"),
		Entry("a big integer", big.NewInt(5), "5n"),
		Entry("marshalers", []any{netip.IPv6Loopback(), json.RawMessage(`{"a":1}`)}, "[ '::1', { a: 1 } ]"),
		Entry("nil and the zero Value", []any{nil, (*user)(nil), gonode.Value{}}, "[ null, null, undefined ]"),
	)

	DescribeTable("reach Go",
		func(source string, want any) {
			target := reflect.New(reflect.TypeOf(want))
			Expect(eval(hosting(nil), source).Decode(ctx, target.Interface())).To(Succeed())
			Expect(target.Elem().Interface()).To(Equal(want))
		},
		Entry("an object, by tags", "({ name: 'a', user_id: 7, Secret: 's', other: 1 })", user{Name: "a", UserID: 7}),
		Entry("names in another case", "({ NAME: 'a' })", user{Name: "a"}),
		Entry("the getters of a class", "new class { get name() { return 'a' } }", user{Name: "a"}),
		Entry("a Date or its text", "[new Date(1709208000005), '2024-02-29T12:00:00.005Z']", []time.Time{moment, moment}),
		Entry("bytes", "[Buffer.from('xhi').subarray(1), new Uint8Array([1]).buffer]", [][]byte{[]byte("hi"), {1}}),
		Entry("a BigInt", "[2n ** 64n - 1n, 3]", []uint64{1<<64 - 1, 3}),
		Entry("a Map and a Set", "new Map([[1, new Set('ab')]])", map[int][]string{1: {"a", "b"}}),
		Entry("toJSON", "[new URL('file:///a')]", []string{"file:///a"}),
		Entry("an unmarshaler", "'::1'", netip.IPv6Loopback()),
		Entry("anything", "[1, 'a', null, { b: [true], c: undefined }, new Date(1709208000005), Buffer.of(1), 2n]",
			[]any{1.0, "a", nil, map[string]any{"b": []any{true}}, moment, []byte{1}, big.NewInt(2)}),
	)

	DescribeTable("do not reach Go with something lost",
		func(source string, target any, message string) {
			node := hosting(nil)
			Expect(eval(node, source).Decode(ctx, target)).To(MatchError(ContainSubstring(message)))
			Expect(node.Err()).To(Succeed())
		},
		Entry("text for a number", "'abc'", new(int), `gonode: cannot convert the string "abc" to int`),
		Entry("an overflow", "300", new(uint8), "gonode: cannot convert the number 300 to uint8"),
		Entry("an object for text", "({})", new(string), "gonode: cannot convert an object to string"),
		Entry("a fraction", "({ members: [{}, { user_id: 1.5 }] })", new(team),
			"gonode: field members[1].user_id: cannot convert the number 1.5 to int"),
		Entry("a negative number", "-1", new(uint), "the number -1 to uint"),
		Entry("NaN", "NaN", new(int), "the number NaN to int"),
		Entry("digits that are gone", "2 ** 60", new(int64), "use a BigInt"),
		Entry("a number for truth", "1", new(bool), "the number 1 to bool"),
		Entry("an array for a struct", "[]", new(user), "an array to gonode_test.user"),
		Entry("a promise for a struct", "({ lead: Promise.resolve({}) })", new(team), "field lead: cannot convert a promise"),
		Entry("surplus elements", "[1, 2, 3]", new([2]int), "an array of 3 to [2]int"),
		Entry("an invalid Date", "new Date(NaN)", new(time.Time), "invalid Date"),
		Entry("half a character", "'😀'.slice(1)", new(string), "surrogate"),
		Entry("a cycle", "const o = { a: {} }; o.a.b = o", new(any), "field a.b: the value contains itself"),
		Entry("a vast sparse array", "new Array(2 ** 32 - 1)", new([]any), "more than"),
		Entry("a getter that throws", "({ get name() { throw new Error('no') } })", new(user), "Error: no"),
		Entry("a target that is no pointer", "1", 1, "needs a pointer"),
	)

	circle := map[string]any{}
	circle["self"] = circle
	DescribeTable("do not reach a script with something lost",
		func(value any, message string) {
			Expect(eval(hosting(nil), "() => {}").Call(ctx, "", value)).Error().To(MatchError(ContainSubstring(message)))
		},
		Entry("a large integer", []user{{UserID: 1<<53 + 1}}, "argument 1, field [0].user_id: a number cannot hold"),
		Entry("bytes as text", "\xff", "not valid UTF-8"),
		Entry("a channel", map[string]any{"c": make(chan int)}, "field c: cannot convert a chan int"),
		Entry("a cycle", circle, "contains itself"),
		Entry("Async of no function", gonode.Async(1), "needs a function"),
	)

	It("agree with encoding/json in both directions", func() {
		node := hosting(nil)
		parse, text := eval(node, "JSON.parse"), eval(node, "JSON.stringify")
		small := rapid.Custom(func(t *rapid.T) user {
			return user{Name: rapid.String().Draw(t, "name"), UserID: int(rapid.Int32().Draw(t, "id"))}
		})
		values := rapid.Custom(func(t *rapid.T) tagged {
			return tagged{
				small.Draw(t, "user"), rapid.Float32Range(1e-9, 1e9).Draw(t, "float"), rapid.Make[[]int8]().Draw(t, "empty"),
				rapid.Make[[2]uint16]().Draw(t, "zero"), rapid.Int64().Draw(t, "id"), rapid.Make[*string]().Draw(t, "text"),
				rapid.Make[map[int32]bool]().Draw(t, "map"), rapid.MapOf(rapid.String(), rapid.SliceOf(small)).Draw(t, "deep"),
			}
		})
		for seed := range 100 {
			value := values.Example(seed)
			want := must(json.Marshal(value))
			Expect(as[string](must(text.Call(ctx, "", value)))).To(MatchJSON(want))
			var decoded tagged
			Expect(json.Unmarshal(want, &decoded)).To(Succeed())
			Expect(as[tagged](must(parse.Call(ctx, "", string(want))))).To(Equal(decoded))
		}
	})

	It("are copies, if they are bytes, slices or maps", func() {
		node, data, list := hosting(nil), []byte{1}, []int{1}
		kept := must(eval(node, "(data, list) => { data[0] = list[0] = 2; return data }").Call(ctx, "", data, list))
		Expect([]any{data, list}).To(Equal([]any{[]byte{1}, []int{1}}))
		as[[]byte](kept)[0] = 3
		Expect(as[[]byte](kept)).To(Equal([]byte{2}))
	})

	It("are not shared by runtimes that are given one map", func() {
		shared := map[string]any{"n": 0}
		var all sync.WaitGroup
		for range 4 {
			node := start(gonode.Options{Modules: map[string]gonode.Exports{"host": {"shared": shared}}})
			all.Go(func() {
				defer GinkgoRecover()
				const source = "const s = require('host').shared; for (let i = 0; i < 2000; i++) s[i] = s.n++; s.n"
				Expect(as[int](eval(node, source))).To(Equal(2000))
			})
		}
		all.Wait()
		Expect(shared).To(Equal(map[string]any{"n": 0}))
	})

	It("keep a Value that is inside another", func() {
		node := hosting(nil)
		inner := eval(node, "globalThis.inner = {}")
		Expect(as[bool](must(eval(node, "(o) => o.list[0] === inner").Call(ctx, "",
			map[string]any{"list": []gonode.Value{inner}})))).To(BeTrue())
	})

	Describe("behind a pointer", func() {
		var ours *team
		var node *gonode.Runtime
		BeforeEach(func() {
			ours = &team{Lead: user{"l", 1, "s"}, Members: []user{{Name: "b"}, {Name: "a"}}, Scores: map[string]int{"x": 1}}
			node = hosting(gonode.Exports{"team": ours})
		})

		It("are live, with their parts and methods, and come back as the same pointer", func() {
			eval(node, `const { lead, members, scores } = host.team;
				lead.user_id++; members.push({ name: 'c' }); members[0].Rename('d'); scores.y = 2; delete scores.x;
				members.sort((a, b) => a.name < b.name ? -1 : 1); members.reverse();`)
			Expect(*ours).To(Equal(team{
				Lead: user{"l", 2, "s"}, Members: []user{{Name: "d"}, {Name: "c"}, {Name: "a"}}, Scores: map[string]int{"y": 2},
			}))
			ours.Lead.Name = "m"
			Expect(as[string](eval(node, "JSON.stringify(host.team)"))).To(MatchJSON(must(json.Marshal(ours))))
			Expect(as[*team](eval(node, "host.team"))).To(BeIdenticalTo(ours))
			Expect(as[[]user](eval(node, "host.team.members"))).To(Equal(ours.Members))
		})

		It("refuse what does not fit", func() {
			Expect(node.Eval(ctx, "host.team.lead.user_id = 'x'")).Error().To(MatchError(ContainSubstring("field user_id")))
			Expect(node.Eval(ctx, "host.team.lead.Secret = 'x'")).Error().To(MatchError(ContainSubstring("no field Secret")))
			Expect(ours.Lead).To(Equal(user{"l", 1, "s"}))
		})

		It("may form a cycle", func() {
			ours.Parent = ours
			Expect(as[bool](eval(node, "host.team.parent === host.team"))).To(BeTrue())
			Expect(node.Eval(ctx, "JSON.stringify(host.team)")).Error().To(MatchError(ContainSubstring("circular")))
			Expect(as[string](eval(node, "require('util').inspect(host.team)"))).To(ContainSubstring("[Circular"))
		})
	})

	It("can be constructed, set, listed and told from undefined", func() {
		class := eval(hosting(nil), "(class Point { constructor(x) { this.x = x } })")
		Expect(class.IsFunction()).To(BeTrue())
		Expect(class.Call(ctx, "")).Error().
			To(MatchError("TypeError: Class constructor Point cannot be invoked without 'new'"))
		point := must(class.New(ctx, 1))
		Expect(point.Set(ctx, "y", nil)).To(Succeed())
		Expect(point.Keys(ctx)).To(Equal([]string{"x", "y"}))
		Expect(must(point.Get(ctx, "y")).IsNull()).To(BeTrue())
		Expect(must(point.Get(ctx, "y")).IsUndefined()).To(BeFalse())
		Expect(must(point.Get(ctx, "z")).IsUndefined()).To(BeTrue())
		Expect(must(point.Get(ctx, "z")).Get(ctx, "a")).Error().To(MatchError(ContainSubstring("of undefined (reading 'a')")))
		Expect(class.Set(ctx, "name", "x")).To(MatchError(ContainSubstring("read only")))
		Expect(point.New(ctx)).Error().To(MatchError(ContainSubstring("not a constructor")))
		Expect(gonode.Value{}.Call(ctx, "")).Error().To(MatchError(ContainSubstring("zero Value")))
	})
})

type quotaError struct{}

func (quotaError) Error() string { return "over quota" }
func (quotaError) Code() string  { return "E_QUOTA" }

var _ = Describe("errors", func() {
	const source = "throw Object.assign(new Error('outer', { cause: new RangeError('inner') }), { status: 404 })"

	It("carry what was thrown, and its cause", func() {
		_, err := hosting(nil).Eval(ctx, source)
		Expect(as[int](must(thrown(err).Value.Get(ctx, "status")))).To(Equal(404))
		Expect(errors.Unwrap(err)).To(MatchError("RangeError: inner"))
	})

	It("can be read after they have ended the program, until Close", func() {
		node := start(gonode.Options{})
		value := thrown(node.RunSource(ctx, "throw { status: 404, get more() { for (;;); } }")).Value
		Expect(as[struct{ Status int }](value).Status).To(Equal(404))
		Expect(value.Get(ctx, "more")).Error().To(exactly(gonode.ErrEnded))
		node.Close()
		Expect(value.Get(ctx, "status")).Error().To(exactly(gonode.ErrEnded))
	})

	DescribeTable("of Go reach a script with a code, and the host as themselves",
		func(failure error, want string) {
			node := hosting(gonode.Exports{"fail": func() error { return failure }})
			Expect(as[string](eval(node, "try { host.fail() } catch (e) { `${e.name} ${e.code} ${e.message}` }"))).
				To(Equal(want))
			_, err := node.Eval(ctx, "try { host.fail() } catch (cause) { throw new Error('wrapped', { cause }) }")
			Expect(errors.Is(err, failure)).To(BeTrue())
		},
		Entry("any", errors.New("no"), "Error ERR_GO_ERROR no"),
		Entry("its own", quotaError{}, "Error E_QUOTA over quota"),
		Entry("a system's", fs.ErrNotExist, "Error ENOENT file does not exist"),
		Entry("an *Error's", &gonode.Error{Name: "TypeError", Code: "E_BAD", Message: "bad"}, "TypeError E_BAD bad"),
	)
})
