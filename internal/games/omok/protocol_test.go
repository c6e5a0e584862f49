package omok_test

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
	brain "hanpan/solutions/33-brain"
)

func firstLegal(_ context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
	for p := range v.Board.Points() {
		if v.Allows(p) {
			return p, nil
		}
	}
	return grid.Point{}, threats.ErrNoMove
}

func serve(t *testing.T, choose brain.Chooser, input string) string {
	t.Helper()
	var out strings.Builder
	if err := brain.New("test", "1", choose).Serve(t.Context(), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// conversations have their lines parted by |.
var conversations = []struct{ why, in, want string }{
	{"CRLF and size 20", "\ufeffSTART 20\r|TURN\t19,19\r|END\r|BEGIN", "OK|0,0"},
	{"x runs along the width", "START 5|TURN 0,0", "OK|1,0"},
	{"BOARD replaces the stones", "START 5|BEGIN|BOARD|1,0,1||2,0,2|DONE|BEGIN", "OK|0,0|0,0|3,0"},
	{"a bad BOARD has one error, and changes nothing", "START 5|BEGIN|BOARD|0,0,3|junk|DONE|BEGIN", "OK|0,0|ERROR|1,0"},
	{"a point twice", "START 5|BOARD|0,0,1|0,0,2|DONE", "OK|ERROR"},
	{"END within BOARD", "START 5|BOARD|0,0,1|END|DONE", "OK"},
	{"before START", "INFO rule 1|BEGIN|TURN 1,1|TAKEBACK 1,1|RESTART|BOARD|DONE", "ERROR|ERROR|ERROR|ERROR|ERROR"},
	{"bad sizes", "START 4|START 21|START|START 99999999999999999999", "ERROR|ERROR|ERROR|ERROR"},
	{"bad points", "START 5|TURN 5,0|TURN -1,0|TURN|TAKEBACK 9,9", "OK|ERROR|ERROR|ERROR|ERROR"},
	{"bad INFO", "INFO rule 8|INFO max_memory -1|INFO|INFO folder C:\\a b|INFO time_left -5", "ERROR|ERROR|ERROR"},
	{"unknown commands", "RECTSTART 20,10|DONE|ABOUT", `UNKNOWN|UNKNOWN|name="test", version="1"`},
	{"a huge line", strings.Repeat("x", 10_000) + "|START 5", "UNKNOWN|OK"},
}

func TestConversations(t *testing.T) {
	reason := regexp.MustCompile(`ERROR .+`)
	for _, c := range conversations {
		got := reason.ReplaceAllString(serve(t, firstLegal, strings.ReplaceAll(c.in, "|", "\n")), "ERROR")
		if want := strings.ReplaceAll(c.want, "|", "\n") + "\n"; got != want {
			t.Errorf("%s: got %q, want %q", c.why, got, want)
		}
	}
}

func TestTheChooserGetsColoursAndLimits(t *testing.T) {
	const terms = "INFO rule 4\nINFO timeout_turn 5000\nINFO timeout_match 90000\nINFO time_left 20000\nINFO max_memory 1000000\nSTART 15\n"
	want := brain.Limits{Turn: 5 * time.Second, Match: 90 * time.Second, Left: 20 * time.Second, Memory: 1e6, Rules: renju.Renju}
	for stones, side := range map[string]grid.Stone{"7,7,1\n8,8,2": grid.Black, "7,7,1\n8,8,2\n9,9,2": grid.White} {
		got := serve(t, func(ctx context.Context, v renju.View, limits brain.Limits) (grid.Point, error) {
			if v.Turn != side || v.Board.At(at("h8")) != side || v.Rules != renju.Renju || limits != want {
				t.Errorf("as %v, the chooser got %+v and %+v", side, v, limits)
			}
			if deadline, ok := ctx.Deadline(); !ok || time.Until(deadline) > 1600*time.Millisecond {
				t.Errorf("the deadline is %v away, want at most 1.6s", time.Until(deadline))
			}
			return grid.Point{Row: 1, Col: 2}, nil
		}, terms+"BOARD\n"+stones+"\nDONE\n")
		if got != "OK\n2,1\n" {
			t.Errorf("as %v, the replies are %q", side, got)
		}
	}
}

func FuzzProtocol(f *testing.F) {
	for _, c := range conversations {
		f.Add(strings.ReplaceAll(c.in[:min(len(c.in), 200)], "|", "\n"))
	}
	reply := regexp.MustCompile(`^(OK|UNKNOWN|\d+,\d+|ERROR .+|name=.+)\n$`)
	f.Fuzz(func(t *testing.T, input string) {
		for line := range strings.Lines(serve(t, firstLegal, input)) {
			if !reply.MatchString(line) {
				t.Errorf("%q is no reply of the protocol", line)
			}
		}
	})
}
