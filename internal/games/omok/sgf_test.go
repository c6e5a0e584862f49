package omok_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/omok"
	renju "hanpan/solutions/29-renju"
)

func TestRecordsBeyondTheStrictReader(t *testing.T) {
	const (
		two = ";B[hh];W[ii])"
		// Black's h8 would make a double three, a double four, and six in a row.
		threes = "(;RU[Renju]AB[fh][gh][hi][hj]"
		fours  = "(;RU[Renju]AB[eh][fh][gh][hi][hj][hk]"
		six    = "(;RU[Renju]AB[eh][fh][gh][ih][jh]"
	)
	for _, test := range []struct {
		name, text string
		moves      int
		// A record gets a note, a refusal or neither.
		note, refusal string
	}{
		{name: "GM[1] on a board of 15", text: "(;GM[1]SZ[15]KM[6.5]" + two, moves: 2},
		{name: "GM[5]", text: "(;\nGM [ 5 ]FF[4]" + two, moves: 2},
		{name: "a Go editor's own board", text: "(;SZ[19]GM[1]KM[0.00]" + two, moves: 2, note: "read as omok"},
		{name: "a game of Go", text: "(;GM[1]SZ[19]KM[6.5]" + two, refusal: "another game"},
		{name: "a game of Othello", text: "(;GM[2]SZ[8]" + two, refusal: "another game"},
		{name: "a fault after GM[1]", text: "(;GM[1]SZ[15];B[hh];W[hh])", refusal: "line 1, column 21"},

		{name: "Shift_JIS, with ] in a letter", text: "(;CA[Shift_JIS]PB[\x8d]\x8c\xfb]" + two, moves: 2},
		{name: "Big5, with \\ in a letter before CA", text: "(;PB[\xb3\\]CA[big5]" + two, moves: 2},
		{name: "GBK under the name of GB2312", text: "(;CA[gb2312]PB[\x81\\]" + two, moves: 2},
		{name: "UTF-8 under another name", text: "(;CA[gb2312]PB[王]" + two, moves: 2},
		{name: "an unknown encoding", text: "(;CA[none]PB[Ann]" + two, moves: 2},

		{name: "a last double three", text: threes + ";W[aa];B[hh])", moves: 1, note: "Black at h8, is left out: a double three"},
		{name: "a last double four", text: fours + "C[오목 :-(]\r\n;W[aa]\r(;C[끝]B[hh]C[oops];W[])(;B[oo];W[ab]))", moves: 1, note: "a double four"},
		{name: "a last six", text: "\ufeff" + six + ";W[aa];B[hh];)", moves: 1, note: "six or more"},
		{name: "play after a forbidden move", text: threes + ";W[aa];B[hh];W[ab])", refusal: "B[hh]: a double three"},
		{name: "a second try", text: threes + ";W[aa];B[hh];B[oo])", refusal: "B[hh]: a double three"},
	} {
		t.Run(test.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "game.sgf")
			if err := os.WriteFile(path, []byte(test.text), 0o600); err != nil {
				t.Fatal(err)
			}
			r, loadErr := omok.Load(path, renju.Freestyle)
			report, explainErr := omok.Referee{}.Explain(games.Setup{Rules: "freestyle"}, games.Question{Args: []string{"-"}, Stdin: strings.NewReader(test.text)})
			for _, err := range []error{loadErr, explainErr} {
				if (err != nil) != (test.refusal != "") || err != nil && !strings.Contains(err.Error(), test.refusal) {
					t.Fatalf("got the error %v, want %q", err, test.refusal)
				}
			}
			if test.refusal != "" {
				return
			}
			if len(r.Moves()) != test.moves || (r.Notes != nil) != (test.note != "") {
				t.Errorf("got %d moves and the notes %q, want %d and %q", len(r.Moves()), r.Notes, test.moves, test.note)
			}
			played := play(t, games.Setup{Rules: "freestyle", Level: games.Human, Load: path}, "")
			for _, words := range []string{report.Words(), played} {
				if !strings.Contains(words, test.note) {
					t.Errorf("%q is missing from:\n%s", test.note, words)
				}
			}
		})
	}
}
