package main

import (
	_ "embed"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

//go:embed classes.yaml
var classTable []byte

// class is a row of classes.yaml: a reason for which tests fail.
type class struct {
	Name, Why string
	Skip      bool
	Features  []string
	Tests     []*regexp.Regexp
}

func readClasses() (classes []class, err error) {
	err = yaml.Unmarshal(classTable, &classes)
	return classes, err
}

// holds reports whether a test that failed for the given reason belongs to the class.
func (c class) holds(t test, reason string) bool {
	return slices.ContainsFunc(t.Features, func(feature string) bool { return slices.Contains(c.Features, feature) }) ||
		slices.ContainsFunc(c.Tests, func(pattern *regexp.Regexp) bool { return pattern.MatchString(t.name + " " + reason) })
}
