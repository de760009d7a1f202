package uncaught

import (
	"regexp"
	"strings"

	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/oracle"
)

// bun and deno lay an uncaught error out in their own ways. Reading them keeps that layout from counting as a
// difference in every failing case.
var (
	bunFooter = regexp.MustCompile(`\n?Bun v\d.*\n$`)
	bunStart  = regexp.MustCompile(`(?m)^(?:(?: *\d+ \| .*\n)+(?: *\^\n)?)?(error|E[A-Z]+|\w*(?:Error|Exception)): `)
	bunDetail = regexp.MustCompile(`\n(?: +at | *\w+: (?:["{\[]|-?\d+,?\n))`)
	bunCode   = regexp.MustCompile(`(?m)^ *code: "(.*)"`)

	denoStart  = regexp.MustCompile(`(?m)^error: (?:Uncaught (?:\(in promise\) )?)?`)
	denoSource = regexp.MustCompile(`(?m)^.*\n *\^+\n|^(?: *\d* \|.*\n)+|\n*^Stack backtrace:\n(?s:.*)`)
)

func splitBun(stderr string) (string, *oracle.Thrown) {
	at := bunStart.FindStringSubmatchIndex(stderr)
	if at == nil || !bunFooter.MatchString(stderr) {
		return stderr, nil
	}
	name, report := stderr[at[2]:at[3]], bunFooter.ReplaceAllString(stderr[at[1]:], "")
	if name == strings.ToUpper(name) { // A system error starts with its code, as Node's message does.
		name, report = "Error", name+": "+report
	} else if name == "error" {
		name = "Error"
	}
	message := report
	if end := bunDetail.FindStringIndex(report); end != nil {
		message = report[:end[0]]
	}
	return stderr[:at[0]], &oracle.Thrown{
		Name: name, Code: group(bunCode, report), Message: strings.TrimSpace(message), Frame: chatter.UserFrame(report),
	}
}

func splitDeno(stderr string) (string, *oracle.Thrown) {
	at := denoStart.FindStringIndex(stderr)
	if at == nil || footer.MatchString(stderr) {
		return stderr, nil
	}
	report := stderr[at[1]:]
	if !strings.Contains(stderr[at[0]:at[1]], "Uncaught") && !frameLine.MatchString(report) {
		return stderr, nil // The program itself may have written a line that starts so.
	}
	return stderr[:at[0]], parse(denoSource.ReplaceAllString(report, ""))
}
