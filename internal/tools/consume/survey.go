package consume

import (
	"cmp"
	"slices"

	"github.com/nodediff/nodediff/oracle"
)

// surveyFormat is the version of package-report.json.
const surveyFormat = 1

// Survey is the content of package-report.json: what the users of one release of a package get.
type Survey struct {
	Format int `json:"format"`
	// Package is the release, as name@version, and Against the earlier one that it was compared with.
	Package string `json:"package"`
	Against string `json:"against,omitempty"`
	// Nodes, oldest first, and Subjects are the runtimes that loaded it.
	Nodes    []oracle.Identity `json:"nodes"`
	Subjects []oracle.Identity `json:"subjects,omitempty"`
	// Findings has those that hurt users first, and among them the one that hurts most.
	Findings []Finding    `json:"findings"`
	Entries  []EntryPoint `json:"entries"`
	// Excluded names the entry points that were left out on request.
	Excluded []string `json:"excluded,omitempty"`
}

// EntryPoint is a specifier that users load, or a command, which is named "bin:COMMAND".
type EntryPoint struct {
	Name  string `json:"name"`
	Loads []Load `json:"loads,omitempty"`
}

// Load is what one way of loading an entry point gave on some runtimes.
type Load struct {
	Way Way `json:"way"`
	// Runtimes holds versions of Node and names of subjects.
	Runtimes []string `json:"runtimes"`
	// Error is empty if the entry point loaded.
	Error string `json:"error,omitempty"`
	// Type is that of the whole value, and Names has the type of each name that it offers.
	Type  string            `json:"type,omitempty"`
	Names map[string]string `json:"names,omitempty"`
	// Instances, for an import, is 1 or 2 if require gave a value too.
	Instances int `json:"instances,omitempty"`
}

// Way is how an entry point is used: one of those below, or else the field or condition of package.json by which
// another tool finds it, such as "types".
type Way string

// The ways that are tried.
const (
	ByRequire Way = "require"
	ByImport  Way = "import"
	ByCommand Way = "bin"
)

// Kind says what a finding's Detail and Names mean. docs/package.md has the table.
type Kind string

// The kinds of finding that hurt a package's users.
const (
	Unpublished      Kind = "unpublished"
	Undeclared       Kind = "undeclared"
	LoadFails        Kind = "load-fails"
	FailsLater       Kind = "fails-later"
	CommandCrashes   Kind = "bin-crashes"
	NamesLostOnNewer Kind = "names-lost-on-newer-node"
	LostSubpath      Kind = "lost-subpath"
	LostWay          Kind = "lost-way"
	LostNode         Kind = "lost-node"
	LostNames        Kind = "lost-names"
	LostCall         Kind = "lost-call"
	LostInstance     Kind = "lost-instance"
)

// The kinds of finding that are only noted.
const (
	ESOnly            Kind = "es-only"
	OneWay            Kind = "one-way"
	OptionalPeer      Kind = "optional-peer"
	NoMain            Kind = "no-main"
	RunsCommand       Kind = "runs-command"
	UnbuiltAddon      Kind = "unbuilt-addon"
	NotForNode        Kind = "not-for-node"
	NoNames           Kind = "no-names"
	UnreachableNames  Kind = "unreachable-names"
	NamesAddedOnNewer Kind = "names-added-on-newer-node"
	TwoInstances      Kind = "two-instances"
	Unpromised        Kind = "unpromised"
	OutsideEngines    Kind = "outside-engines"
	PrivateCondition  Kind = "private-condition"
	Warns             Kind = "warning"
	Varies            Kind = "difference"
)

// Hurts reports whether findings of this kind fail a survey, unless they are accepted.
func (k Kind) Hurts() bool {
	return slices.Contains([]Kind{
		Unpublished, Undeclared, LoadFails, FailsLater, CommandCrashes, NamesLostOnNewer,
		LostSubpath, LostWay, LostNode, LostNames, LostCall, LostInstance,
	}, k)
}

// Finding is one cause, with every use that it touches.
type Finding struct {
	Kind Kind `json:"kind"`
	// Fails is set if the kind hurts and the baseline gives no Reason to accept it.
	Fails  bool     `json:"fails"`
	Reason string   `json:"reason,omitempty"`
	Detail string   `json:"detail,omitempty"`
	Names  []string `json:"names,omitempty"`
	// File is a path in the package, or one under node_modules for a dependency. Line is 0 if it is not known.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Fingerprint identifies the cause from one release to the next.
	Fingerprint string `json:"fingerprint"`
	Uses        []Use  `json:"uses"`
}

// Use is an entry point, loaded one way on a version of Node or on a subject. What is left empty makes no difference.
type Use struct {
	Entry   string `json:"entry"`
	Way     Way    `json:"way,omitempty"`
	Node    string `json:"node,omitempty"`
	Subject string `json:"subject,omitempty"`
}

// Runtime returns the version of Node or the name of the subject.
func (u Use) Runtime() string { return cmp.Or(u.Subject, u.Node) }

// ExitCode is 1 if a user of the package is hurt in a way that has not been accepted, and otherwise 0.
func (s *Survey) ExitCode() int {
	if slices.ContainsFunc(s.Findings, func(f Finding) bool { return f.Fails }) {
		return 1
	}
	return 0
}
