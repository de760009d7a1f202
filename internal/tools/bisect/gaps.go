package bisect

import "fmt"

// gaps names the releases that must exist between those listed, as Node skips no numbers. Patches after the last
// listed one of a minor leave no such trace.
func gaps(releases []string) (missing []string) {
	span := func(format string, from, to int) {
		if from == to {
			missing = append(missing, fmt.Sprintf(format, from))
		} else if from < to {
			missing = append(missing, fmt.Sprintf(format, from)+" to "+fmt.Sprintf(format, to))
		}
	}
	var previous [3]int
	for i, release := range releases {
		var v [3]int
		_, _ = fmt.Sscanf(release, "%d.%d.%d", &v[0], &v[1], &v[2]) // These are exact versions.
		if i > 0 {
			if v[0] != previous[0] {
				span("%d.x", previous[0]+1, v[0]-1)
				previous[1] = -1
			}
			if v[1] != previous[1] {
				span(fmt.Sprint(v[0], ".%d.x"), previous[1]+1, v[1]-1)
				previous[2] = -1
			}
			span(fmt.Sprint(v[0], ".", v[1], ".%d"), previous[2]+1, v[2]-1)
		}
		previous = v
	}
	return missing
}
