package reports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/tools/consume"
)

const surveyFile = "package-report.json"

// How much a terminal gets. The files have the rest.
const (
	shownCauses = 10
	shownItems  = 4
	shownDetail = 240
)

// findingTitles words each kind of finding. DETAIL and NAMES stand for its own, and EITHER for whichever it has.
var findingTitles = map[consume.Kind]string{
	consume.Unpublished:      "Not published: DETAIL",
	consume.Undeclared:       "A dependency is not declared: NAMES",
	consume.LoadFails:        "Fails to load: DETAIL",
	consume.FailsLater:       "Fails just after loading: DETAIL",
	consume.CommandCrashes:   "A command crashes: DETAIL",
	consume.NamesLostOnNewer: "Names are lost on a newer Node: NAMES",
	consume.LostSubpath:      "An entry point is lost: DETAIL",
	consume.LostWay:          "A way of loading is lost: DETAIL",
	consume.LostNode:         "A version of Node is lost: DETAIL",
	consume.LostNames:        "Names are lost: NAMES",
	consume.LostCall:         "What was a function can no longer be called",
	consume.LostInstance:     "One instance has become two, for those who both require and import",

	consume.ESOnly:            "ES-only, and the runtime cannot require it",
	consume.OneWay:            `Not offered this way by "exports"`,
	consume.OptionalPeer:      "Not tried without an optional peer (NAMES)",
	consume.NoMain:            "No main entry point, only commands or files",
	consume.RunsCommand:       "Loading it runs its command",
	consume.UnbuiltAddon:      "Not tried without the addon that installing would build",
	consume.NotForNode:        "Built for browsers or bundlers, and only left open by a pattern",
	consume.NoNames:           "Offers no names",
	consume.UnreachableNames:  "Names that import { name } cannot reach (NAMES)",
	consume.NamesAddedOnNewer: "Names that a newer Node adds (NAMES)",
	consume.TwoInstances:      "Two instances if both required and imported",
	consume.Unpromised:        `Fails on an old Node, and has no "engines" to promise otherwise`,
	consume.OutsideEngines:    `Tried because --node names it, though "engines" does not allow it`,
	consume.PrivateCondition:  "Not published, for a condition that Node and common tools do not set (DETAIL)",
	consume.Warns:             "Warns (DETAIL)",
	consume.Varies:            "Differs from the Node before (EITHER)",
}

// NewSurvey words a survey: who is hurt and how, then what was accepted or only noted. If it is to be written to files,
// the details follow, and package-report.json and junit.xml are attached.
func NewSurvey(s *consume.Survey, hasFiles bool) (*Document, error) {
	name := s.Package[:1] + strings.Split(s.Package[1:], "@")[0]
	d := newDocument("package "+name, "%s", surveyHeadline(s))
	d.say("%s", surveyScope(s))
	for i, f := range s.Findings {
		if f.Fails && i < shownCauses {
			d.heading(2, "%s", phrase.Clip(findingTitle(f, shownItems), shownDetail))
			d.code("", findingBody(s, f, shownItems))
		} else if f.Fails && i == shownCauses {
			d.say("More causes are in the report that --out writes.")
		}
	}
	if s.ExitCode() != 0 {
		d.say("Accept what is meant to be so with %s.", literal("--baseline FILE --accept REASON"))
	}
	if len(s.Subjects) > 0 {
		d.table(surveyColumns(s))
	}
	if lines := surveyNotes(s); len(lines) > 0 {
		d.heading(2, "Not counted against it")
		d.code("", strings.Join(lines, "\n"))
	}
	if !hasFiles {
		return d, nil
	}
	if d.fold(); len(s.Subjects) == 0 {
		d.table(surveyColumns(s))
	}
	d.surveyDetails(s)
	data, err := jsonfile.Encode(s)
	if err != nil {
		return nil, err
	}
	d.attach(surveyFile, data)
	data, err = surveyTests(s).encode(d.mark)
	d.attach(junitFile, data)
	return d, err
}

func failing(s *consume.Survey) []consume.Finding {
	return slices.DeleteFunc(slices.Clone(s.Findings), func(f consume.Finding) bool { return !f.Fails })
}

func surveyHeadline(s *consume.Survey) string {
	title := s.Package
	if s.Against != "" {
		title += " against " + s.Against
	}
	if causes := failing(s); len(causes) > 0 {
		return fmt.Sprintf("%s: users are hurt, by %s", title, count(len(causes), "cause"))
	}
	if slices.ContainsFunc(s.Findings, func(f consume.Finding) bool { return f.Reason != "" }) {
		return title + ": nothing is broken but what the baseline accepts"
	}
	return title + ": nothing is broken"
}

func surveyScope(s *consume.Survey) string {
	hurt := map[string]bool{}
	for _, f := range s.Findings {
		for _, use := range f.Uses {
			hurt[use.Entry] = hurt[use.Entry] || f.Kind.Hurts()
		}
	}
	healthy := slices.DeleteFunc(slices.Clone(s.Entries), func(e consume.EntryPoint) bool { return hurt[e.Name] })
	runtimes := surveyRuntimes(s)
	where := "Node " + strings.Join(runtimes[:len(s.Nodes)], ", ")
	if len(s.Subjects) > 0 {
		where += ", and on " + strings.Join(runtimes[len(s.Nodes):], ", ")
	}
	return fmt.Sprintf("Healthy: %d of %s, on %s.", len(healthy), count(len(s.Entries), "entry point"), where)
}

// surveyColumns counts, for each runtime and way, the entry points that work among those that were tried.
func surveyColumns(s *consume.Survey) [][]string {
	runtimes := surveyRuntimes(s)
	rows := [][]string{append([]string{"Works by"}, runtimes...)}
	for _, way := range []consume.Way{consume.ByRequire, consume.ByImport, consume.ByCommand} {
		tried, works := map[string]int{}, map[string]int{}
		for _, entry := range s.Entries {
			for _, load := range entry.Loads {
				for _, runtime := range load.Runtimes {
					if load.Way != way {
						break
					} else if tried[runtime]++; load.Error == "" {
						works[runtime]++
					}
				}
			}
		}
		row := []string{string(way)}
		for _, runtime := range runtimes {
			row = append(row, fmt.Sprint(works[runtime], "/", tried[runtime]))
		}
		if len(tried) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func surveyRuntimes(s *consume.Survey) (names []string) {
	for _, node := range s.Nodes {
		names = append(names, node.Version)
	}
	for _, subject := range s.Subjects {
		names = append(names, subject.Name)
	}
	return names
}

// some lists the first items, and counts the rest. If most is 0, it lists all.
func some(items []string, most int) string {
	if more := len(items) - most; most > 0 && more > 1 {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), more)
	}
	return strings.Join(items, ", ")
}

func entryOf(use consume.Use) string { return use.Entry }

func findingTitle(f consume.Finding, most int) string {
	names := some(f.Names, most)
	return strings.NewReplacer("DETAIL", f.Detail, "NAMES", names, "EITHER", cmp.Or(names, f.Detail)).
		Replace(findingTitles[f.Kind])
}

// findingBody gives a finding's place, and a line for each set of entry points that it touches alike.
func findingBody(s *consume.Survey, f consume.Finding, most int) string {
	var lines []string
	if f.Kind == consume.Undeclared {
		lines = append(lines, f.Detail)
	}
	if f.File != "" {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("at %s:%d", f.File, f.Line), ":0"))
	}
	byManner := map[string][]string{}
	for entry, uses := range groupBy(f.Uses, entryOf) {
		how := manner(s, uses)
		byManner[how] = append(byManner[how], entry)
	}
	for _, how := range slices.Sorted(maps.Keys(byManner)) {
		lines = append(lines, some(byManner[how], most)+how)
	}
	return strings.Join(lines, "\n")
}

// manner words the ways and the runtimes of some uses.
func manner(s *consume.Survey, uses []consume.Use) (text string) {
	type reach struct{ way, where string }
	var reaches []reach
	for way, uses := range groupBy(uses, func(u consume.Use) string { return string(u.Way) }) {
		reaches = append(reaches, reach{way, runtimeList(s, distinct(uses, consume.Use.Runtime))})
	}
	for where, alike := range groupBy(reaches, func(r reach) string { return r.where }) {
		ways := distinct(alike, func(r reach) string { return r.way })
		if len(ways) > 0 && ways[0] != string(consume.ByCommand) {
			text += ", by " + strings.Join(ways, " and ")
		}
		if where != "" {
			text += " on " + where
		}
	}
	return text
}

// runtimeList words some of a survey's runtimes. Four or more Nodes in a row are given by their ends.
func runtimeList(s *consume.Survey, runtimes []string) string {
	all := surveyRuntimes(s)
	if len(all) > 2 && slices.Equal(runtimes, all) {
		return "all"
	}
	for n := len(runtimes); n >= 4; n-- {
		if at := slices.Index(all, runtimes[0]); at >= 0 && at+n <= len(s.Nodes) && slices.Equal(all[at:at+n], runtimes[:n]) {
			return strings.Join(append([]string{runtimes[0] + " to " + runtimes[n-1]}, runtimes[n:]...), ", ")
		}
	}
	return strings.Join(runtimes, ", ")
}

// surveyNotes has a line for each reason of the baseline's, and one for each kind of note.
func surveyNotes(s *consume.Survey) (lines []string) {
	topic := func(f consume.Finding) string { return cmp.Or(f.Reason, string(f.Kind)) }
	for _, alike := range groupBy(s.Findings[len(failing(s)):], topic) {
		merged := consume.Finding{Kind: alike[0].Kind}
		for _, f := range alike {
			merged.Names, merged.Uses = append(merged.Names, f.Names...), append(merged.Uses, f.Uses...)
		}
		merged.Names = distinct(merged.Names, func(name string) string { return name })
		details := distinct(alike, func(f consume.Finding) string { return phrase.Clip(f.Detail, shownDetail/2) })
		merged.Detail = some(details, 2)
		title := findingTitle(merged, shownItems-1)
		if alike[0].Reason != "" {
			title = "Accepted (" + alike[0].Reason + ")"
		}
		lines = append(lines, oneLine(title+": "+some(distinct(merged.Uses, entryOf), 2)+manner(s, merged.Uses)))
	}
	if len(s.Excluded) > 0 {
		lines = append(lines, "Left out by --exclude: "+some(s.Excluded, shownItems))
	}
	return lines
}

// surveyDetails tells every finding that hurts or warns in full. Notes and names are left to the JSON file.
func (d *Document) surveyDetails(s *consume.Survey) {
	for i, f := range s.Findings {
		title, body := findingTitle(f, 0), findingBody(s, f, 0)
		isTold := f.Fails && i < shownCauses && title == phrase.Clip(findingTitle(f, shownItems), shownDetail) &&
			body == findingBody(s, f, shownItems)
		if f.Reason != "" {
			body += "\nAccepted: " + f.Reason
		}
		if !isTold && (f.Kind.Hurts() || f.Kind == consume.Warns || f.Kind == consume.Varies) {
			d.heading(3, "In full: %s", title)
			d.code("", body)
		}
	}
	d.say("%s has every finding, and the names that each entry point offers.", literal(surveyFile))
}

// surveyTests has a test for each entry point, which fails exactly when a finding that touches it does.
func surveyTests(s *consume.Survey) junitSuites {
	tests := map[string]junitCase{}
	for _, entry := range s.Entries {
		tests[entry.Name] = junitCase{}
	}
	for _, name := range s.Excluded {
		tests[name] = junitCase{Skipped: &junitMessage{Message: "left out by --exclude"}}
	}
	for _, f := range slices.Backward(s.Findings) { // The first finding gives the message.
		for entry, uses := range groupBy(f.Uses, entryOf) {
			if f.Uses = uses; f.Fails {
				title, others := printable(findingTitle(f, 0)), cmp.Or(tests[entry].Failure, &junitMessage{}).Text
				tests[entry] = junitCase{Failure: &junitMessage{title, title + "\n" + findingBody(s, f, 0) + "\n" + others}}
			} else if f.Reason != "" {
				tests[entry] = junitCase{Skipped: &junitMessage{Message: "accepted: " + f.Reason}}
			}
		}
	}
	suite := junitSuite{junitCounts: junitCounts{Name: s.Package}}
	for _, name := range slices.Sorted(maps.Keys(tests)) {
		test := tests[name]
		test.Name, test.Class = name, s.Package
		suite.add(test)
		suite.Cases = append(suite.Cases, test)
	}
	return junitSuites{junitCounts: suite.junitCounts, Suites: []junitSuite{suite}}
}
