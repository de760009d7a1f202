package runner

import (
	"cmp"
	"slices"

	"github.com/nodediff/nodediff/oracle"
)

// SurveyFormat is the version of package-report.json.
const SurveyFormat = 1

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
	Findings []SurveyFinding `json:"findings"`
	Entries  []EntryPoint    `json:"entries"`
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

// FindingKind says what a finding's Detail and Names mean. docs/package.md has the table.
type FindingKind string

// The kinds of finding that hurt a package's users.
const (
	Unpublished      FindingKind = "unpublished"
	Undeclared       FindingKind = "undeclared"
	LoadFails        FindingKind = "load-fails"
	FailsLater       FindingKind = "fails-later"
	CommandCrashes   FindingKind = "bin-crashes"
	NamesLostOnNewer FindingKind = "names-lost-on-newer-node"
	LostSubpath      FindingKind = "lost-subpath"
	LostWay          FindingKind = "lost-way"
	LostNode         FindingKind = "lost-node"
	LostNames        FindingKind = "lost-names"
	LostCall         FindingKind = "lost-call"
	LostInstance     FindingKind = "lost-instance"
)

// The kinds of finding that are only noted.
const (
	ESOnly            FindingKind = "es-only"
	OneWay            FindingKind = "one-way"
	OptionalPeer      FindingKind = "optional-peer"
	NoMain            FindingKind = "no-main"
	RunsCommand       FindingKind = "runs-command"
	UnbuiltAddon      FindingKind = "unbuilt-addon"
	NotForNode        FindingKind = "not-for-node"
	NoNames           FindingKind = "no-names"
	UnreachableNames  FindingKind = "unreachable-names"
	NamesAddedOnNewer FindingKind = "names-added-on-newer-node"
	TwoInstances      FindingKind = "two-instances"
	Unpromised        FindingKind = "unpromised"
	OutsideEngines    FindingKind = "outside-engines"
	PrivateCondition  FindingKind = "private-condition"
	Warns             FindingKind = "warning"
	Varies            FindingKind = "difference"
)

// Hurts reports whether findings of this kind fail a survey, unless they are accepted.
func (k FindingKind) Hurts() bool {
	return slices.Contains([]FindingKind{
		Unpublished, Undeclared, LoadFails, FailsLater, CommandCrashes, NamesLostOnNewer,
		LostSubpath, LostWay, LostNode, LostNames, LostCall, LostInstance,
	}, k)
}

// SurveyFinding is one cause, with every use that it touches.
type SurveyFinding struct {
	Kind FindingKind `json:"kind"`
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
	if slices.ContainsFunc(s.Findings, func(f SurveyFinding) bool { return f.Fails }) {
		return 1
	}
	return 0
}
