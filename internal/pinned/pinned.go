// Package pinned names the one release that each major version of Node stands for, to gonode and nodediff alike.
package pinned

import "strings"

// Modelled returns the releases that gonode can behave as, oldest first.
func Modelled() []string { return []string{"20.20.2", "22.22.3", "24.16.0", "26.10.0"} }

// All returns every pinned release, oldest first. Those before Modelled are only compared with other Nodes.
func All() []string {
	return append([]string{"8.10.0", "10.22.0", "12.22.6", "14.20.1", "16.20.2", "18.20.5"}, Modelled()...)
}

// Release returns the release that a major version such as "24" stands for.
func Release(major string) (string, bool) {
	for _, release := range All() {
		if Major(release) == major {
			return release, true
		}
	}
	return "", false
}

// Major returns the "24" of "24.16.0" or "24-latest".
func Major(version string) string {
	major, _, _ := strings.Cut(strings.TrimSuffix(version, "-latest"), ".")
	return major
}
