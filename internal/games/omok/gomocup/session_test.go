package gomocup_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/omok/gomocup"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
)

// talk sends lines as a manager does, and returns the replies. Both are parted by |.
func talk(t *testing.T, player gomocup.Player, lines string) string {
	t.Helper()
	var out strings.Builder
	if err := gomocup.Serve(t.Context(), player, strings.NewReader(strings.ReplaceAll(lines, "|", "\r\n")), &out); err != nil {
		t.Fatal(err)
	}
	replies := regexp.MustCompile(`ERROR .+`).ReplaceAllString(out.String(), "ERROR")
	return strings.ReplaceAll(strings.TrimSpace(replies), "\n", "|")
}

// firstFree plays the first legal point, and takes White only if Black holds the corner.
var firstFree = gomocup.Player{
	Name: "test", Version: "1",
	Choose: func(_ context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
		return v.Game().Legal()[0], nil
	},
	Side: func(_ context.Context, v renju.View) grid.Stone {
		if v.Board[0][0] == grid.Black {
			return grid.White
		}
		return grid.Black
	},
}

func TestCommands(t *testing.T) {
	for _, c := range []struct{ why, in, want string }{
		{"any case and spacing", "\ufeffstart  20||Turn\t0, 0|about|end|BEGIN", `OK|1,0|name="test", version="1"`},
		{"INFO never has a reply", "INFO|INFO rule 8|INFO max_memory -1|INFO evaluate 3,4|INFO folder C:\\a b|INFO game_type 1|INFO time_left -5", ""},
		{"caro is refused when a move is due", "INFO rule 9|START 15|BEGIN|TURN 0,0|BOARD|DONE|INFO rule 1|TURN 0,0", "OK|ERROR|ERROR|ERROR|1,0"},
		{"field 3 is nobody's to play", "INFO rule 2|START 9|BOARD|0,0,3|1,0,2|DONE|TURN 0,0|RESTART|BEGIN", "OK|2,0|ERROR|OK|0,0"},
		{"a bad BOARD has one error, and changes nothing", "START 9|BEGIN|BOARD|1,0,3|junk|DONE|BOARD|9,0,3|DONE|BEGIN", "OK|0,0|ERROR|ERROR|1,0"},
		{"END within BOARD", "START 5|BOARD|0,0,1|END|DONE", "OK"},
		{"a rectangle", "RECTSTART 5,12|BEGIN|TURN 5,0|BOARD|0,0,1|1,0,2|2,0,1|3,0,2|4,0,2|DONE|RESTART|BEGIN", "OK|2,6|ERROR|0,1|OK|2,6"},
		{"bad rectangles", "RECTSTART 30,20|RECTSTART 9,4|RECTSTART 9|BEGIN", "ERROR|ERROR|ERROR|ERROR"},
		{"PLAY and TAKEBACK", "START 9|PLAY 0,0|PLAY 0,0|PLAY 9,9|PLAY|TURN 1,0|TAKEBACK 2,0|TAKEBACK 1,0|TURN 5,5", "OK|0,0|ERROR|ERROR|ERROR|2,0|OK|OK|1,0"},
		{"swap2: stay with three", "START 9|SWAP2BOARD|0,0|1,0|5,5|DONE|TURN 3,0", "OK|2,0|4,0"},
		{"swap2: swap with five", "START 9|swap2board|4,4|0,0|5,5|6,6|7,7|done|TURN 1,0", "OK|SWAP|2,0"},
		{"swap2: bad stones", "SWAP2BOARD|DONE|START 9|SWAP2BOARD|1,1|DONE|SWAP2BOARD|1,1|1,1|2,2|DONE", "ERROR|OK|ERROR|ERROR"},
		{"unknown commands", "DANCE|DONE|" + strings.Repeat("x", 10_000) + "|START 5", "UNKNOWN|UNKNOWN|UNKNOWN|OK"},
	} {
		if got := talk(t, firstFree, c.in); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestSwap2OffersThreeFreePointsOnAnyBoard(t *testing.T) {
	for _, start := range []string{"START 5", "START 6", "START 15", "START 20", "RECTSTART 20,5"} {
		if got := talk(t, firstFree, start+"|SWAP2BOARD|DONE"); !regexp.MustCompile(`^OK\|\d+,\d+( \d+,\d+){2}$`).MatchString(got) {
			t.Errorf("%s: got %q", start, got)
		}
	}
}

func TestRuleBits(t *testing.T) {
	for bits, want := range map[string]renju.Rules{"0": renju.Freestyle, "2": renju.Freestyle, "1": renju.Standard, "3": renju.Standard, "4": renju.Renju, "5": renju.Renju, "7": renju.Renju} {
		got := renju.Korean
		talk(t, gomocup.Player{Choose: func(_ context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
			got = v.Rules
			return grid.Point{}, nil
		}}, "START 15|INFO RULE "+bits+"|BEGIN")
		if got != want {
			t.Errorf("rule %s is %v, want %v", bits, got, want)
		}
	}
}

func TestTheEngineKeepsOffBlockedPoints(t *testing.T) {
	// Its own four can only be finished on a blocked point, so it must stop the other's.
	const theirs = "|0,0,2|1,0,2|2,0,2|3,0,2|DONE"
	for _, lines := range []string{
		"START 15|BOARD|0,5,1|1,5,1|2,5,1|3,5,1|4,5,3" + theirs,
		"RECTSTART 15,8|BOARD|9,3,2|9,4,1|9,5,1|9,6,1|9,7,1" + theirs,
	} {
		if got := talk(t, gomocup.Hard("1", games.Rand(1)), "INFO max_memory 1|INFO timeout_turn 0|"+lines); got != "OK|4,0" {
			t.Errorf("%s: got %q, want the block on 4,0", lines, got)
		}
	}
}
