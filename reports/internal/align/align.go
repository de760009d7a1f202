// Package align finds where two sequences differ, however long they are and however many places there are.
package align

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Edit says that a[Start:End] stands where b[ReplStart:ReplEnd] does.
type Edit = lcs.Diff

// reach is how many items package lcs can add and remove. Past that it gives up on the middle of the sequences.
const reach = 100

// Edits returns, in order, the edits that turn a into b. No two touch.
func Edits(a, b []string) []Edit {
	s := search{a: a, b: b}
	s.between(Edit{End: len(a), ReplEnd: len(b)})
	return s.edits
}

type search struct {
	a, b  []string
	edits []Edit
}

// add enters edits whose positions count from the start of a span.
func (s *search) add(span Edit, edits ...Edit) {
	for _, e := range edits {
		e = Edit{
			Start: span.Start + e.Start, End: span.Start + e.End,
			ReplStart: span.ReplStart + e.ReplStart, ReplEnd: span.ReplStart + e.ReplEnd,
		}
		if last := len(s.edits) - 1; last >= 0 && s.edits[last].End == e.Start && s.edits[last].ReplEnd == e.ReplStart {
			s.edits[last].End, s.edits[last].ReplEnd = e.End, e.ReplEnd
		} else if e.Start < e.End || e.ReplStart < e.ReplEnd {
			s.edits = append(s.edits, e)
		}
	}
}

// trim takes what both sides begin and end with off a span, and returns what is left of them.
func (s *search) trim(span *Edit) (a, b []string) {
	open := func() bool { return span.Start < span.End && span.ReplStart < span.ReplEnd }
	for open() && s.a[span.Start] == s.b[span.ReplStart] {
		span.Start, span.ReplStart = span.Start+1, span.ReplStart+1
	}
	for open() && s.a[span.End-1] == s.b[span.ReplEnd-1] {
		span.End, span.ReplEnd = span.End-1, span.ReplEnd-1
	}
	return s.a[span.Start:span.End], s.b[span.ReplStart:span.ReplEnd]
}

// between takes the shortest edits if they are within reach. Otherwise it splits the span at its anchors.
func (s *search) between(span Edit) {
	a, b := s.trim(&span)
	if len(a) == 0 || len(b) == 0 {
		s.add(span, Edit{End: len(a), ReplEnd: len(b)})
		return
	}
	edits, cost := lcs.DiffLines(a, b), 0
	for _, e := range edits {
		cost += e.End - e.Start + e.ReplEnd - e.ReplStart
	}
	if cost < reach {
		s.add(span, edits...)
		return
	}
	found := anchors(a, b)
	if len(found) == 0 {
		found = anchors(runs(a), runs(b))
	}
	if len(found) == 0 {
		s.creep(span)
		return
	}
	rest := span
	for _, at := range found {
		end, replEnd := span.Start+at[0], span.ReplStart+at[1]
		s.between(Edit{Start: rest.Start, End: end, ReplStart: rest.ReplStart, ReplEnd: replEnd})
		rest.Start, rest.ReplStart = end+1, replEnd+1
	}
	s.between(rest)
}

// creep aligns a span in which everything repeats, a window at a time. It trusts the first half of each.
func (s *search) creep(span Edit) {
	const window = reach / 2
	a, b := s.trim(&span)
	for ; len(a) > 0 && len(b) > 0; a, b = s.trim(&span) {
		edits := lcs.DiffLines(a[:min(window, len(a))], b[:min(window, len(b))])
		edits = slices.DeleteFunc(edits, func(e Edit) bool { return max(e.Start, e.ReplStart) > window/2 })
		s.add(span, edits...)
		last := edits[len(edits)-1] // The first items differ, so there is one.
		span.Start, span.ReplStart = span.Start+last.End, span.ReplStart+last.ReplEnd
	}
	s.add(span, Edit{End: len(a), ReplEnd: len(b)})
}

// runs returns for each item a text that stands for it and those after it. Where all items repeat, runs seldom do.
func runs(items []string) (list []string) {
	const length = 16
	for i := range len(items) - length {
		list = append(list, strconv.Itoa(len(items[i]))+" "+strings.Join(items[i:i+length], ""))
	}
	return list
}

// anchors returns the positions in a and b of the longest chain of items that each side holds just once.
func anchors(a, b []string) (chain [][2]int) {
	type place struct{ inA, inB, at int }
	places := make(map[string]place, len(a))
	for _, item := range a {
		places[item] = place{inA: places[item].inA + 1}
	}
	for j, item := range b {
		if p, ok := places[item]; ok {
			places[item] = place{p.inA, p.inB + 1, j}
		}
	}
	type link struct {
		at     [2]int
		before *link
	}
	ends := []*link{nil} // ends[n] is the chain of n items that ends earliest in b.
	for i, item := range a {
		if p := places[item]; p.inA == 1 && p.inB == 1 {
			n := sort.Search(len(ends), func(n int) bool { return n > 0 && ends[n].at[1] > p.at })
			ends = slices.Replace(ends, n, min(n+1, len(ends)), &link{[2]int{i, p.at}, ends[n-1]})
		}
	}
	for l := ends[len(ends)-1]; l != nil; l = l.before {
		chain = append(chain, l.at)
	}
	slices.Reverse(chain)
	return chain
}
