// Package brain holds the hidden tests of lesson 33.
package brain

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/33-brain/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	asIs := func(s string) string { return s }
	parse := judge.Call(probe.ParseXY, func(text string) string { return fmt.Sprintf("ParseXY(%q)", text) }).Shown(lang.Message.String)
	split := judge.Call(probe.Split, func(line string) string { return fmt.Sprintf("Split(%q)", line) }).
		Shown(func(parts [2]string) string { return fmt.Sprintf("%q, %q", parts[0], parts[1]) })
	budget := judge.Call(probe.Budget, func(in probe.Millis) string {
		return fmt.Sprintf("Limits{Turn: %dms, Match: %dms, Left: %dms}.Budget()", in.Turn, in.Match, in.Left)
	}).Shown(asIs)
	handle := judge.Call(probe.Handle, func(lines []string) string {
		return lang.Text("Handle for each of {lines}", quoted(lines))
	}).Shown(func(replies []string) string {
		return strings.ReplaceAll(quoted(replies), probe.OtherContext.ID(), probe.OtherContext.String())
	})

	const refused lang.Message = "an error"
	return []judge.Check{
		parse.Table(1, "parse-table", "The column comes first", []judge.Case[string, lang.Message]{
			{In: "3,10", Want: lang.Literal("[10, 3], nil"), Why: "x is the column, and a Point shows its row first."},
			{In: " 19 , 0 ", Want: lang.Literal("[0, 19], nil"), Why: "Spaces around the numbers do not matter."},
			{In: "-1,99", Want: lang.Literal("[99, -1], nil"), Why: "Whether a point is on the board is for the engine to say."},
		}),
		parse.Table(1, "parse-refused", "Anything else is an error", []judge.Case[string, lang.Message]{
			{In: "x,7", Want: refused, Why: "x is not a number."},
			{In: "7,y", Want: refused, Why: "y is not a number."},
			{In: "7,7,1", Want: refused, Why: "There are three numbers."},
			{In: "7 7", Want: refused, Why: "The comma is missing."},
			{In: "1 0,3", Want: refused, Why: "There is a space inside a number."},
			{In: "7", Want: refused, Why: "There is only one number."},
			{In: "", Want: refused, Why: "There is no number."},
		}),
		split.Table(2, "split-table", "The command is the first word, in upper case", []judge.Case[string, [2]string]{
			{In: "START 15", Want: [2]string{"START", "15"}, Why: "The first space ends the command."},
			{In: "BEGIN", Want: [2]string{"BEGIN", ""}, Why: "A command may stand alone."},
			{In: "Info timeout_turn 500", Want: [2]string{"INFO", "timeout_turn 500"}, Why: "The rest keeps its case and its inner spaces."},
			{In: "  TURN   7,7 ", Want: [2]string{"TURN", "7,7"}, Why: "Neither part has spaces around it."},
			{In: "BEGIN\r\n", Want: [2]string{"BEGIN", ""}, Why: "A line from Windows ends in \\r\\n."},
			{In: " ", Want: [2]string{"", ""}, Why: "A blank line has no command."},
		}),
		budget.Table(3, "budget-table", "The budget is four fifths of the tighter limit", []judge.Case[probe.Millis, string]{
			{In: probe.Millis{Turn: 1000}, Want: "800ms", Why: "The match has no limit, so Left does not matter."},
			{In: probe.Millis{Turn: 1000, Match: 60000, Left: 5000}, Want: "400ms", Why: "A tenth of what is left is 500ms."},
			{In: probe.Millis{Turn: 1000, Match: 60000, Left: 60000}, Want: "800ms", Why: "The limit for a move is the tighter one."},
			{In: probe.Millis{Turn: 1000, Match: 60000}, Want: "0s", Why: "The match's time is used up."},
			{In: probe.Millis{Match: 60000, Left: 60000}, Want: "0s", Why: "A Turn of 0 means at once."},
		}),
		budget.Compare(3, "budget-compare", "Any limits give the right budget", func(r *rand.Rand) []probe.Millis {
			all := make([]probe.Millis, 40)
			for i := range all {
				all[i] = probe.Millis{Turn: 100 * r.IntN(50), Match: 60000 * (i % 2), Left: 1000 * r.IntN(60)}
			}
			return all
		}),
		handle.Table(4, "handle-commands", "Each command gets its reply", []judge.Case[[]string, []string]{
			talk("START 5|BEGIN|TURN 1,0", "OK|0,0|2,0", "This engine plays the first free point."),
			talk("start 20\r|turn 0,0", "OK|1,0", "Commands may be in either case."),
			talk("START 5|BEGIN|RESTART|BEGIN", "OK|0,0|OK|0,0", "RESTART clears the board."),
			talk("START 5|BEGIN|TAKEBACK 0,0|BEGIN", "OK|0,0|OK|0,0", "TAKEBACK frees the point."),
			talk("INFO rule 4|INFO colour red|START 5|BEGIN", "||OK|4,4", "INFO has no reply. Under rule 4, this engine plays the last free point."),
			talk("ABOUT", `name="test", version="1"`, "The reply is what About returns."),
			talk(" \r\n", "", "A line of nothing but spaces has no command, and no reply."),
			talk("|DANCE|START 5", "|UNKNOWN|OK", "An empty line has no reply, and an unknown command has UNKNOWN."),
		}),
		handle.Table(4, "handle-bad-line", "A bad line gets an error, and play goes on", []judge.Case[[]string, []string]{
			talk("START 5|TURN 9,9|TURN 4,4", "OK|ERROR ...|0,0", "After a bad TURN the engine does not move."),
			talk("START big|BEGIN|RESTART", "ERROR ...|ERROR ...|ERROR ...", "There is no board until a START succeeds."),
			talk("START 5|TAKEBACK 1,1", "OK|ERROR ...", "There is no stone to take back."),
			talk("INFO timeout_turn soon", "ERROR ...", "Info returns an error for a time that is not a number."),
		}),
	}
}

// talk returns a case whose lines and replies are parted by |.
func talk(lines, replies string, why lang.Message) judge.Case[[]string, []string] {
	return judge.Case[[]string, []string]{In: strings.Split(lines, "|"), Want: strings.Split(replies, "|"), Why: why}
}

func quoted(lines []string) string {
	all := make([]string, len(lines))
	for i, line := range lines {
		all[i] = fmt.Sprintf("%q", line)
	}
	return strings.Join(all, ", ")
}
