package intl

import (
	"cmp"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Node has the zones built in, whatever the system has.

	"github.com/nodediff/nodediff/impl/internal/host"
)

// localZone follows process.env.TZ. Without that it is the system's zone, or that of the program which embeds the
// realm.
type localZone struct {
	host   *host.Host
	name   string
	loaded *time.Location
}

func (l *localZone) get() *time.Location {
	name, set := l.host.Env.Get("TZ")
	if !set && !l.host.OwnsProcess {
		return time.Local
	}
	if !set {
		name = systemZone
	}
	if l.loaded == nil || name != l.name {
		l.name, l.loaded = name, loadZone(name)
	}
	return l.loaded
}

// loadZone gives the zone that a value of TZ names. As in Node, one that is not known is UTC.
func loadZone(name string) *time.Location {
	name = strings.TrimPrefix(name, ":")
	if zone, err := time.LoadLocation(name); err == nil && name != "Local" {
		return zone
	}
	if name == systemZone {
		data, _ := os.ReadFile(name) // Without it, the zone is UTC.
		if zone, err := time.LoadLocationFromTZData(name, data); err == nil {
			return zone
		}
	}
	if posix := regexp.MustCompile(`^[A-Za-z]{3,}([+-]?\d\d?)$`).FindStringSubmatch(name); posix != nil {
		hours, _ := strconv.Atoi(posix[1])
		return time.FixedZone("", -hours*3600)
	}
	return time.UTC
}

const systemZone = "/etc/localtime"

// offsetAt gives how many milliseconds a zone's clocks are ahead at a moment.
func offsetAt(zone *time.Location, moment int64) int64 {
	return 1000 * offset(time.UnixMilli(moment).In(zone))
}

// momentOf gives the moment at which a zone's clocks show a time. If they skip it or show it twice, it is read with the
// offset from before the change; Go's time.Date makes no such promise.
func momentOf(zone *time.Location, shown int64) int64 {
	const day = 24 * 3600 * 1000
	before, after := offsetAt(zone, shown-day), offsetAt(zone, shown+day)
	if before != after && offsetAt(zone, shown-before) != before && offsetAt(zone, shown-after) == after {
		return shown - after
	}
	return shown - before
}

// zoneNames holds the English names of the zones in which most people live, after the abbreviation and the offset.
const zoneNames = `
UTC+0000 Coordinated Universal,GMT+0000 Greenwich Mean,BST+0100 British Summer,IST+0100 Irish Standard,
WET+0000 Western European Standard,WEST+0100 Western European Summer,CET+0100 Central European Standard,
CEST+0200 Central European Summer,EET+0200 Eastern European Standard,EEST+0300 Eastern European Summer,
MSK+0300 Moscow Standard,IST+0200 Israel Standard,IDT+0300 Israel Daylight,WAT+0100 West Africa Standard,
CAT+0200 Central Africa,EAT+0300 East Africa,SAST+0200 South Africa Standard,PKT+0500 Pakistan Standard,
IST+0530 India Standard,WIB+0700 Western Indonesia,CST+0800 China Standard,HKT+0800 Hong Kong Standard,
PST+0800 Philippine Standard,JST+0900 Japan Standard,KST+0900 Korean Standard,AWST+0800 Australian Western Standard,
ACST+0930 Australian Central Standard,ACDT+1030 Australian Central Daylight,AEST+1000 Australian Eastern Standard,
AEDT+1100 Australian Eastern Daylight,NZST+1200 New Zealand Standard,NZDT+1300 New Zealand Daylight,
AST-0400 Atlantic Standard,ADT-0300 Atlantic Daylight,EST-0500 Eastern Standard,EDT-0400 Eastern Daylight,
CST-0600 Central Standard,CDT-0500 Central Daylight,MST-0700 Mountain Standard,MDT-0600 Mountain Daylight,
PST-0800 Pacific Standard,PDT-0700 Pacific Daylight,AKST-0900 Alaska Standard,AKDT-0800 Alaska Daylight,
HST-1000 Hawaii-Aleutian Standard,`

// zoneName gives the zone's name at a time, or "".
func zoneName(t time.Time) string {
	for _, separator := range [...]string{"\n", ","} {
		if _, rest, ok := strings.Cut(zoneNames, separator+t.Format("MST-0700 ")); ok {
			return rest[:strings.IndexByte(rest, ',')] + " Time"
		}
	}
	return ""
}

// zoneText is the end of Date.prototype.toString. A zone without a name goes by its offset, as it does in ICU.
func zoneText(t time.Time) string {
	return t.Format("GMT-0700 (") + cmp.Or(zoneName(t), t.Format("GMT-07:00")) + ")"
}
