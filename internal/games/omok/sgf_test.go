package omok_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/omok"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func TestRecordsBeyondTheStrictReader(t *testing.T) {
	const (
		two  = ";B[hh];W[ii])"
		five = ";B[jj];W[jk];B[kj];W[kk];B[lj];W[lk];B[mj];W[mk];B[nj]"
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
		{name: "Go with no komi, opened in the corners", text: "(;GM[1]SZ[19];B[pd];W[dp];B[pq];W[dd])", refusal: "Go (baduk)"},
		{name: "Go with no GM", text: "(;FF[3]SZ[19]KM[5.5];B[pd];W[dp])", refusal: "Go (baduk)"},
		{name: "Go with no size", text: "(;GM[1]RE[W+R];B[pd];W[dp];B[pq])", refusal: "Go (baduk)"},
		{name: "Go with a handicap", text: "(;GM[1]SZ[9]HA[2]AB[cg][gc];W[ee])", refusal: "Go (baduk)"},
		{name: "Go with a capture", text: "(;GM[1]SZ[9];B[ab];W[aa];B[ba];W[bb];B[aa])", refusal: "Go (baduk)"},
		{name: "Go on a board of 15, counted", text: "(;GM[1]SZ[15]KM[7]RE[B+3.0]" + two, refusal: "Go (baduk)"},
		{name: "Go on a board of 15, resigned", text: "(;GM[1]SZ[15]KM[7];B[dd];W[ll];B[ld])", refusal: "Go (baduk)"},
		{name: "a five in a Go editor with its komi", text: "(;GM[1]SZ[19]KM[6.5]" + five + ")", moves: 9, note: "read as omok"},
		{name: "another GM from a gomoku program", text: "(;GM[11]AP[MyGomoku]SZ[15]" + two, moves: 2},
		{name: "a game of Hex", text: "(;GM[11]SZ[15]" + two, refusal: "another game"},

		{name: "a renju server's names and last move", text: "Game 12\n(;GM[5]SW[NO]5A[gg]KM[5.5];B[hh];W[ii];B[tt];)\n---", moves: 2},
		{name: "lower-case names, and capitals in points", text: "(;gm[4]Sz[15];b[HH];w[I7])", moves: 2},
		{name: "no first semicolon", text: "(GM[4]SZ[15]" + two, moves: 2},
		{name: "empty values", text: "(;GM[]FF[]SZ[]RU[]AB[]" + two, moves: 2},
		{name: "a size of 15x15", text: "(;SZ[15x15]" + two, moves: 2},
		{name: "no size, and a far point", text: "(;GM[4];B[pp])", moves: 1, note: "a board of 19"},
		{name: "tt on a board of 20", text: "(;GM[4]SZ[20];B[tt])", moves: 1},
		{name: "a rectangle", text: "(;GM[4]SZ[15:10]" + two, refusal: "a board is square"},
		{name: "a bare ] in a comment", text: "(;C[Ann [3d]: hi\nBo [1k]: hello]" + two, moves: 2},
		{name: "stray text before a move", text: "(;C[hi]?" + two, refusal: "column 8: '?' is out of place"},
		{name: "several games", text: "(;GM[4]" + two + "\n(;GM[4];B[aa])", moves: 2, note: "several games"},
		{name: "a variation cut short", text: "(;GM[4];B[hh](;W[ii])(;W[a", moves: 2},
		{name: "a main line cut short", text: "(;GM[4];B[hh];W[ii]", refusal: "cut short"},
		{name: "a swap", text: "(;B[hh];W[hi];B[jj];W[swap];W[ii];B[resign])", moves: 4},
		{name: "an opening that is set up", text: "(;AB[hh][jj]AW[hi]PL[2];W[ii])", moves: 1},
		{name: "a pass", text: "(;B[hh];W[];B[ii];W[jj])", moves: 2, note: "a pass"},
		{name: "stones added later", text: "(;B[hh];AW[aa]AB[bb];W[jj])", moves: 1, note: "adds stones"},
		{name: "a move out of turn", text: "(;B[hh];B[ii])", refusal: "column 9: B[ii]: it is White's turn"},
		{name: "play after five", text: "(;GM[4]" + five + ";W[ee];B[aa])", moves: 9, note: "over at move 9"},
		{name: "Gomocup's number for renju", text: "(;RU[4]AB[fh][gh][hi][hj];B[hh])", note: "a double three"},
		{name: "an opening rule of renju", text: "(;RU[Soosyrv-8]AB[fh][gh][hi][hj];B[hh])", note: "a double three"},
		{name: "a Windows code page", text: "(;ca[cp932]PB[\x95\\]" + two, moves: 2},

		{name: "a diagram", text: "B....\r\n.....\r\n.....\r\n.....\r\n.....\r\n"},
		{name: "a diagram that is won", text: "BBBBB\nWWWW.\n.....\n.....\n.....", moves: 1},
		{name: "a diagram that both have won", text: "BBBBB\nWWWWW\n.....\n.....\n.....", refusal: "both sides"},
		{name: "neither", text: "h8 i9", refusal: "neither an SGF record"},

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

func TestWhoMovesOnADiagram(t *testing.T) {
	for row, want := range map[string]grid.Stone{".....": grid.Black, "B....": grid.White, "BW...": grid.Black, "BWW..": grid.Black} {
		path := filepath.Join(t.TempDir(), "board.txt")
		if err := os.WriteFile(path, []byte(row+strings.Repeat("\n.....", 4)), 0o600); err != nil {
			t.Fatal(err)
		}
		if r, err := omok.Load(path, renju.Renju); err != nil || r.Turn() != want || r.Rules() != renju.Renju {
			t.Errorf("%s: got %+v, %v; want %v to play under renju rules", row, r, err, want)
		}
	}
}

func FuzzExplain(f *testing.F) {
	for _, text := range otherPrograms {
		f.Add(text)
	}
	for _, c := range badRecords {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		report, err := omok.Referee{}.Explain(games.Setup{Rules: "renju"}, games.Question{Args: []string{"-"}, Stdin: strings.NewReader(text)})
		if err == nil && !strings.Contains(report.Words(), " rules, ") {
			t.Errorf("%q has no verdict", text)
		}
	})
}
