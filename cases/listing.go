package cases

import (
	"fmt"
	"slices"
	"strings"
)

// Listing returns the cases that list one of the features. It is an error if no case lists one of them.
func Listing(all []*Case, features ...string) (chosen []*Case, err error) {
	var listed []string
	for _, c := range all {
		listed = append(listed, c.Features...)
		if slices.ContainsFunc(c.Features, func(id string) bool { return slices.Contains(features, id) }) {
			chosen = append(chosen, c)
		}
	}
	slices.Sort(listed)
	for _, id := range features {
		if !slices.Contains(listed, id) {
			return nil, fmt.Errorf("none of these cases lists the feature %q: they list [%s]",
				id, strings.Join(slices.Compact(listed), " "))
		}
	}
	return chosen, nil
}
