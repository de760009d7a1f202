package reports

import "iter"

// groupBy yields each value that key gives for the items, with those items, in the order in which the values appear.
func groupBy[T any, K comparable](items []T, key func(T) K) iter.Seq2[K, []T] {
	var keys []K
	groups := map[K][]T{}
	for _, item := range items {
		k := key(item)
		if groups[k] == nil {
			keys = append(keys, k)
		}
		groups[k] = append(groups[k], item)
	}
	return func(yield func(K, []T) bool) {
		for _, k := range keys {
			if !yield(k, groups[k]) {
				return
			}
		}
	}
}

// distinct returns the values that groupBy would, but for the empty one.
func distinct[T any](items []T, key func(T) string) (values []string) {
	for value := range groupBy(items, key) {
		if value != "" {
			values = append(values, value)
		}
	}
	return values
}
