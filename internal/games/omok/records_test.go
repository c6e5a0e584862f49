package omok_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"hanpan/internal/games/omok"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

// otherPrograms are ways to write Black h8, White i9 on a board of 15.
var otherPrograms = map[string]string{
	"plain":              "(;FF[4]GM[4]SZ[15];B[hh];W[ig])",
	"no header":          "(;B[hh];W[ig])",
	"BOM and CRLF":       "\ufeff(;FF[4]GM[4]\r\nSZ[15]\r\n;B[hh]\r\n;W[ig]\r\n)\r\n",
	"comments":           `(;GM[4]C[a \] and ;B[aa\] (in it) \\];B[hh]C[오목];C[no move];W[ig])`,
	"unknown properties": "(;GM[4]XX[1][2]PB[Kim]RU[house];B[hh]BL[30.5]LB[aa:A][bb:B];W[ig]TR[ig])",
	"variations":         "(;GM[4];B[hh](;W[ig](;C[end])(;B[aa]))(;W[aa];B[zz]))",
	"a collection":       "(;GM[4];B[hh];W[ig])(;GM[4];B[aa])",
	"text around it":     "From: a club (Seoul)\n\n( ;GM[4] ; B [hh] ; W [ig] )\nregards\x1a",
	"old long names":     "(;FF[3]GaMe[4]SiZe[15];Black[hh];White[ig])",
	"size twice":         "(;SZ[15:15];B[hh];W[ig])",
	"stones set up":      "(;AB[hh][aa:bb]AE[aa:bb]SZ[15];W[ig])",
	"only set up":        "(;AB[hh]AW[ig])",
	"closing passes":     "(;B[hh];W[ig];B[];W[])",
}

func TestRecordsOfOtherPrograms(t *testing.T) {
	want := renju.View{Rules: renju.Standard, Board: board("h8", "i9"), Turn: grid.Black}
	for name, text := range otherPrograms {
		g, err := records.Read(strings.NewReader(text), renju.Standard)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !cmp.Equal(g.View(), want) {
			t.Errorf("%s: read %v", name, g.View())
		}
	}
}

var badRecords = []struct{ text, want string }{
	{"", "line 1, column 1: this is not an SGF record"},
	{"h8 i9", "line 1, column 1: this is not an SGF record"},
	{"(;B[hh]\r\n;W[ig]", "line 2, column 7: the record ends before"},
	{"(;C[오목]\n ;B[hh)", "line 2, column 4: this [ is never closed"},
	{"(;C[오목];B;W[ig])", "line 1, column 10: a value in square brackets is missing"},
	{"(;B[hh]?)", `line 1, column 8: '?' is out of place`},
	{"(;B[hh](W[ig]))", `line 1, column 9: 'W' is out of place`},
	{"(;GM[1];B[hh])", "column 3: GM[1]: this is a record of another game"},
	{"(;FF[5])", "FF[5]: only versions 1 to 4"},
	{"(;SZ[21])", "SZ[21]: a board's size is from 5 to 20"},
	{"(;SZ[15:10])", "a board is square"},
	{"(;SZ[15]RU[simple])", "the simple game has a board of 10"},
	{"(;SZ[9]\r;B[jj])", "line 2, column 2: B[jj]: a point on this board is two letters from a to i"},
	{"(;B[hh];W[hh])", "column 9: W[hh]: that point is taken"},
	{"(;B[hh];B[ig])", "it is White's turn"},
	{"(;B[hh];W[];B[ig])", "omok has no passing"},
	{"(;B[hh][ig])", "a move has one point"},
	{"(;B[hh];AW[aa])", "only before the first move"},
	{"(;AB[aa:ea])", "have won already"},
	{"(;AB[aa:da];B[ea];W[hh])", "W[hh]: the game is over"},
	{"(;RU[Renju]AB[fh][gh][hi][hj];B[hh])", "B[hh]: a double three is forbidden (renju rules)"},
	{"(;B[\x1b[2J\n])", `B[\x1b[2J\n]: a point on this board`},
}

func TestBadRecords(t *testing.T) {
	for _, c := range badRecords {
		_, err := records.Read(strings.NewReader(c.text), renju.Freestyle)
		if _, located := errors.AsType[*records.Error](err); !located || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestWrite(t *testing.T) {
	g := newGame(t, renju.Renju, 15)
	for name := range strings.FieldsSeq("h8 a15 i8 b15 j8 c15 k8 d15 l8") {
		if _, err := g.Play(at(name)); err != nil {
			t.Fatal(err)
		}
	}
	want := "(;FF[4]GM[4]SZ[15]RU[renju]RE[B+]\n;B[hh];W[aa];B[ih];W[ba];B[jh];W[ca];B[kh];W[da];B[lh])\n"
	if got := roundTrip(t, g); got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

// roundTrip checks that g is read back as it was written, and returns its record.
func roundTrip(t *testing.T, g *renju.Game) string {
	t.Helper()
	var text bytes.Buffer
	if err := records.Write(&text, g); err != nil {
		t.Fatal(err)
	}
	back, err := records.Read(bytes.NewReader(text.Bytes()), renju.Korean)
	if err != nil {
		t.Fatalf("%s: %v", &text, err)
	}
	if back.Rules() != g.Rules() || back.Turn() != g.Turn() || back.Board().String() != g.Board().String() || !cmp.Equal(back.Moves(), g.Moves()) {
		t.Fatalf("%s was read back as %v", &text, back.View())
	}
	return text.String()
}

func TestRandomGamesMakeRoundTrips(t *testing.T) {
	for seed, rules := range renju.All() {
		for _, size := range []int{5, 10, 20} {
			if rules.CheckSize(size) == nil {
				g := newGame(t, rules, size)
				roundTrip(t, g)
				finish(t, g, randomBot(seeded(seed)))
				roundTrip(t, g)
			}
		}
	}
}

func TestLoadReadsOtherEncodings(t *testing.T) {
	// In Shift-JIS, the second byte of 表 is a backslash.
	for e, comment := range map[encoding.Encoding]string{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM): "오목", korean.EUCKR: "좋은 수입니다", japanese.ShiftJIS: "これは対戦表"} {
		data, err := e.NewEncoder().Bytes([]byte("(;B[hh]C[" + comment + "];W[ig]C[end])"))
		path := filepath.Join(t.TempDir(), "game.sgf")
		if err := errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
		if g, err := omok.Load(path, renju.Freestyle); err != nil || len(g.Moves()) != 2 {
			t.Errorf("%s: the record was not read whole: %v", e, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range otherPrograms {
		f.Add(text)
	}
	for _, c := range badRecords {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := records.Read(strings.NewReader(text), renju.Renju)
		if err == nil {
			roundTrip(t, g)
		} else if fault, ok := errors.AsType[*records.Error](err); !ok || fault.Line < 1 || fault.Column < 1 {
			t.Errorf("%v has no position", err)
		}
	})
}

func FuzzDiagram(f *testing.F) {
	f.Add("B.\r\n. w\n\n")
	f.Add(onlySix)
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := grid.Parse(text); err == nil && !cmp.Equal(grid.MustParse(b.String()), b) {
			t.Errorf("%q does not make a round trip", text)
		}
	})
}
