package gomocup_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanpan/internal/games/omok/gomocup"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
)

// The clock is synctest's. The engine takes four fifths of its 5 s, and then the first free point.
func TestEndWhileThinking(t *testing.T) {
	slow := func(ctx context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
		<-ctx.Done()
		for p := range v.Board.Points() {
			if v.Board.Free(p) {
				return p, nil
			}
		}
		return grid.Point{}, io.ErrUnexpectedEOF
	}
	for _, test := range []struct {
		// A second passes at each | of sent.
		name, sent, want string
		seconds          time.Duration
	}{
		{"after BEGIN", "BEGIN\n|END\n", "OK\n", 1},
		{"after a BOARD", "BOARD\r\n7,7,2\r\nDONE\r\n| end \r\n", "OK\n", 1},
		{"behind an INFO", "TURN 7,7\n|INFO time_left 9\nEND\n", "OK\n", 1},
		{"after the move", "BEGIN\n|||||END\n", "OK\n0,0\n", 5},
		{"in a script", "BEGIN\nTURN 7,7\nEND\nABOUT\n", "OK\n0,0\n1,0\n", 8},
		{"in a script that starts late", "|BEGIN\nEND\n", "OK\n0,0\n", 5},
		{"the input just ends", "BEGIN\n|", "OK\n0,0\n", 4},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, manager := io.Pipe()
			go func() {
				defer manager.Close()
				for i, part := range strings.Split("START 15\nINFO timeout_turn 5000\n"+test.sent, "|") {
					time.Sleep(time.Duration(min(i, 1)) * time.Second)
					if part != "" {
						_, _ = io.WriteString(manager, part)
					}
				}
			}()
			var out strings.Builder
			began := time.Now()
			err := gomocup.Serve(t.Context(), gomocup.Player{Choose: slow}, in, &out)
			if took := time.Since(began); err != nil || out.String() != test.want || took != test.seconds*time.Second {
				t.Errorf("%s: got %q and %v after %v, want %q after %d s", test.name, out.String(), err, took, test.want, test.seconds)
			}
		})
	}
}
