// Package ask holds the hidden tests of lesson 10.
package ask

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/10-ask/probe"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
)

// exchange is some typing, and what a prompt must make of it.
type exchange struct {
	text    string
	broken  bool
	want    string // the two results
	prompts int
	bare    bool // nothing but the prompt may be written
	unread  string
	why     lang.Message
}

// Checks returns the hidden tests.
func Checks() []judge.Check {
	clean := judge.Call(probe.Clean, func(s string) string { return fmt.Sprintf("Clean(%q)", s) })
	broke := probekit.ErrBroken.Error()
	return []judge.Check{
		clean.Table(1, "clean-table", "Case, outer spaces and wide letters do not matter", []judge.Case[string, string]{
			{In: "YES", Want: "yes", Why: "An answer is put in lower case."},
			{In: "  y ", Want: "y", Why: "Spaces go from both ends."},
			{In: "\tNo\r\n", Want: "no", Why: "Tabs and line ends go too. Windows ends a line with \\r\\n."},
			{In: "a  b", Want: "a  b", Why: "Spaces between words stay, all of them."},
			{In: " Hit me ", Want: "hit me", Why: "Spaces between words stay."},
			{In: "\u3000Ｙ２１", Want: "y21", Why: "Narrow turns wide letters into ordinary ones."},
			{In: " \n", Want: "", Why: "Nothing is left of a blank line."},
		}),
		converse(2, "line", "Line prompts once, and reads one line", "Line", probe.Line, 0, 0, []exchange{
			{text: " Hit \r\nstand\n", want: `"hit", <nil>`, prompts: 1, unread: "stand\n", why: "One line is read, and cleaned."},
			{text: "two words\n", want: `"two words", <nil>`, prompts: 1, bare: true, why: "The whole line is the answer."},
			{text: "\ny\n", want: `"", <nil>`, prompts: 1, unread: "y\n", why: "An empty line is still a line."},
		}),
		converse(2, "line-end", "Line tells a last line from the end of the input", "Line", probe.Line, 0, 0, []exchange{
			{text: "Hit", want: `"hit", <nil>`, prompts: 1, why: "Text that comes with io.EOF is a good line."},
			{text: "", want: `"", EOF`, prompts: 1, why: "Here no text is left, so the results are an empty string and io.EOF."},
			{text: "hi", broken: true, want: `"", ` + broke, prompts: 1, why: "Here reading fails with an error other than io.EOF, so the results are an empty string and that error."},
		}),
		converse(3, "yes-no", "YesNo understands y, yes, n and no", "YesNo", probe.YesNo, 0, 0, []exchange{
			{text: "y\nn\n", want: "true, <nil>", prompts: 1, unread: "n\n", why: "y means yes."},
			{text: " YES\r\n", want: "true, <nil>", prompts: 1, why: "Once it is cleaned, this answer is yes."},
			{text: "N\n", want: "false, <nil>", prompts: 1, why: "n means no."},
			{text: "no", want: "false, <nil>", prompts: 1, why: "A last line needs no line end."},
		}),
		converse(3, "yes-no-again", "YesNo asks again after nonsense, until the input ends", "YesNo", probe.YesNo, 0, 0, []exchange{
			{text: "maybe\ny\n", want: "true, <nil>", prompts: 2, why: "Nonsense is neither yes nor no."},
			{text: "\nyellow\nnope\nye\nno\n", want: "false, <nil>", prompts: 5, why: "Only the four whole answers count."},
			{text: "what\n", want: "false, EOF", prompts: 2, why: "Here the input ends before a good answer, so the results are false and the error from Line."},
			{broken: true, want: "false, " + broke, prompts: 1, why: "Here reading fails, so the results are false and the error from Line."},
		}),
		converse(4, "number", "Number accepts both ends of the range", "Number", probe.Number, 1, 10, []exchange{
			{text: "7\n8\n", want: "7, <nil>", prompts: 1, unread: "8\n", why: "7 is in range."},
			{text: "1\n", want: "1, <nil>", prompts: 1, why: "low is allowed."},
			{text: " １０\r\n", want: "10, <nil>", prompts: 1, why: "Once it is cleaned, this answer is 10, and high is allowed."},
			{text: "0\n11\n5", want: "5, <nil>", prompts: 3, why: "0 and 11 are out of range."},
		}),
		converse(4, "number-again", "Number asks again after nonsense, until the input ends", "Number", probe.Number, -5, 5, []exchange{
			{text: "ten\n-3\n", want: "-3, <nil>", prompts: 2, why: "A word is not a number, and not 0 either."},
			{text: "\n2.5\n3x\n99999999999999999999\n0\n", want: "0, <nil>", prompts: 5, why: "Only a whole number in range counts."},
			{text: "6\n", want: "0, EOF", prompts: 2, why: "Here the input ends before a good answer, so the results are 0 and the error from Line."},
			{broken: true, want: "0, " + broke, prompts: 1, why: "Here reading fails, so the results are 0 and the error from Line."},
		}),
	}
}

// converse returns a check of a prompt's results, which leaves the wording of its help free.
func converse(task int, id string, name lang.Message, function string, probed func(probe.Typed) probe.Reply, low, high int, exchanges []exchange) judge.Check {
	show := func(in probe.Typed) string {
		limits := ""
		if in.Low != in.High {
			limits = fmt.Sprintf(", %d, %d", in.Low, in.High)
		}
		call := fmt.Sprintf("%s(in, out, %q%s)", function, probe.Prompt, limits)
		if in.Broken {
			return lang.Text("{call}\nwhere in holds {typed:q}, and then fails", call, in.Text)
		}
		return lang.Text("{call}\nwhere in holds {typed:q}", call, in.Text)
	}
	return judge.Custom(task, id, name, func(t *judge.T) {
		for _, e := range exchanges {
			in := probe.Typed{Text: e.text, Broken: e.broken, Low: low, High: high}
			if failure, failed := e.judge(judge.Call(probed, show).Run(t, in)[0]); failed {
				failure.Call = show(in)
				t.Fail(failure)
			}
		}
	})
}

func (e exchange) judge(got probe.Reply) (failure judge.Failure, failed bool) {
	between := strings.Split(got.Printed, probe.Prompt)
	if len(between)-1 > e.prompts && e.prompts > 1 {
		// The help may quote the prompt. The real ones then start their lines.
		between = strings.Split("\n"+got.Printed, "\n"+probe.Prompt)
	}
	printed := lang.Text("the output {printed:q}", got.Printed)
	switch results := got.Value + ", " + got.Err; {
	case results != e.want:
		return judge.Failure{Got: results, Want: e.want, Why: e.why}, true
	case got.Unread != e.unread:
		return judge.Failure{Got: lang.Text("{unread:q} left unread", got.Unread), Want: lang.Text("{unread:q} left unread", e.unread),
			Why: "Only the lines up to the answer may be taken from in, whether directly or through another reader. The rest is for the next question."}, true
	case len(between)-1 != e.prompts:
		return judge.Failure{Got: printed, Want: lang.Count(e.prompts, "the prompt once", "the prompt {count} times").String(),
			Why: "The prompt must be written to out exactly as it is, once before each line that is read."}, true
	case e.bare && got.Printed != probe.Prompt:
		why := lang.Message("Line writes the prompt, and nothing else.")
		if got.Printed == probe.Prompt+"\n" {
			why = "The answer is typed on the prompt's own line, so no line end may follow the prompt. fmt.Fprintln adds one, and fmt.Fprint does not."
		}
		return judge.Failure{Got: printed, Want: lang.Text("the output {printed:q}", probe.Prompt),
			Why: why}, true
	case slices.ContainsFunc(between[1:e.prompts], func(help string) bool { return strings.TrimSpace(help) == "" }):
		return judge.Failure{Got: printed, Why: "Between a bad answer and the next prompt, out must get a line of help."}, true
	}
	return judge.Failure{}, false
}
