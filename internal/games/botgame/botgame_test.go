package botgame_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/botgame/botgametest"
	"hanpan/internal/games/catalog"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

func load(t *testing.T, text string) (*botgame.Record, error) {
	path := filepath.Join(t.TempDir(), "record.json")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return botgame.Load(t.Context(), path)
}

func TestRecordsLoadAsWritten(t *testing.T) {
	for _, game := range catalog.ContestIDs() {
		want := botgametest.Record(t, game, 12)
		data, _ := json.Marshal(want)
		got, err := load(t, "\uFEFF"+string(data)+"\r\n")
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", game, err, diff)
		}
	}
}

func TestRecords(t *testing.T) {
	const won = `{"version":1,"game":"omok","rules":"freestyle","players":["Ann","Bo"],"games":[
		{"seed":1,"swapped":true,"gain":1,"moves":["a1","a2","b1","b2","c1","c2","d1","d2","e1"]}]}`
	for _, test := range []struct{ old, new, want string }{
		{"", "", "Bo wins in 9 moves"},
		{`"swapped":true,`, "", "Ann wins in 9 moves"},
		{`,"e1"]`, `],"forfeit":"Bo forfeits"`, "Bo forfeits"},
		{`"version":1`, `"version":2,"games":7`, "needs a newer hanpan"},
		{`"version":1,`, "", "not a record"},
		{`]}]}`, "", "not a whole record"},
		{`freestyle`, "simple", `no game "omok" with the rules "simple"`},
		{`"omok","rules":"freestyle"`, `"blackjack","rules":"casino"`, "cannot hold 0 decks"},
		{`"omok","rules":"freestyle"`, `"twocard","rules":"standard"`, "no game for bots"},
		{`"omok"`, `"yut"`, `there is no game "yut"`},
		{`"b2"`, `"b1"`, "game 1: move 4"},
		{`,"e1"`, "", "move 9: the moves end before the game does"},
		{`"e1"`, `"e1","e2"`, "after the game's end at move 9"},
		{`"gain":1`, `"gain":-1`, "its moves gain 1, but it says -1"},
	} {
		var got string
		if r, err := load(t, strings.Replace(won, test.old, test.new, 1)); err != nil {
			got = err.Error()
		} else {
			got = r.Outcome(0)
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("with %s for %s: got %q, want %q", test.new, test.old, got, test.want)
		}
	}
}

func TestSeotdaSeats(t *testing.T) {
	const seed = 7
	always := func(a betting.Action) games.Bot {
		return games.Bot{Seotda: func(_ context.Context, v equity.View, luck uint64) (betting.Action, error) {
			if len(v.Cards) != 1 || luck-seed < 1000 {
				t.Errorf("a bot was given the cards %v and the seed %d", v.Cards, luck)
			}
			return a, nil
		}}
	}
	rules := botgame.Rules{Game: "seotda", Rules: "full"}
	contest, err := rules.Contest()
	if err != nil {
		t.Fatal(err)
	}
	setup := rules.Setup(seed)
	if g, err := botgame.Play(t.Context(), contest, setup, [2]games.Bot{always(betting.Half), always(betting.Die)}); err != nil || g.Gain != seotda.Ante {
		t.Errorf("against a fold: gained %v, %v, want the ante", g.Gain, err)
	}
	g, err := botgame.Play(t.Context(), contest, setup, [2]games.Bot{always(betting.Half), always(betting.Check)})
	if stuck, ok := errors.AsType[*games.SeatError](err); !ok || stuck.Seat != 1 || len(g.Moves) != 1 {
		t.Errorf("a check after a bet gave %v after %v, want the second seat's error", err, g.Moves)
	}
}
