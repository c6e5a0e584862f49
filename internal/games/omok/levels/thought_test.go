package levels

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

func blackToPlay(black, white string) renju.View {
	v := renju.View{Board: grid.New(15), Turn: grid.Black}
	for stone, names := range map[grid.Stone]string{grid.Black: black, grid.White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := omok.ParseName(name, 15)
			v.Board.Set(p, stone)
		}
	}
	return v
}

func TestAThoughtIsTheBotsOwnMove(t *testing.T) {
	for level, moves := range map[string]int{games.Easy: 30, games.Medium: 12, games.Hard: 2} {
		g := blackToPlay("h8", "i9").Game()
		for seed := uint64(0); seed < uint64(moves) && !g.Over(); seed++ {
			bot, _ := Untimed(level, seeded(seed))
			want, _ := bot(t.Context(), g.View())
			got, err := Think(t.Context(), level, seeded(seed), 0, g.View())
			if err != nil || got.Point() != want {
				t.Fatalf("%s, move %d: thought %+v, %v, but the bot plays %v", level, seed, got, err, want)
			}
			if level == games.Medium && got.Reason == Searched {
				if score := search.Negamax(search.NewPosition(g.View(), seeded(seed)), 4); seed < 2 && got.Score != score {
					t.Errorf("move %d: the score is %d, but plain negamax gives %d", seed, got.Score, score)
				}
			}
			expected := g.View().Game()
			for _, p := range got.Line {
				if _, err := expected.Play(p); err != nil {
					t.Fatalf("%s: the line %v: %v", level, got.Line, err)
				}
			}
			_, _ = g.Play(want) // The line began with it.
		}
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		level, black, white string
		reason              Reason
		winsIn, losesIn     int
	}{
		{games.Easy, "", "", FirstStone, 0, 0},
		{games.Easy, "a1 b1 c1 d1", "", MakesFive, 0, 0},
		{games.Medium, "h8", "a1 b1 c1 d1", BlocksFive, 0, 0},
		// An open four, a block and the five are three moves.
		{games.Medium, "g8 h8 i8", "a1", Searched, 3, 0},
		{games.Hard, "g8 h8 i8", "a1", Fours, 3, 0},
		// Against two open threes, one block comes first.
		{games.Medium, "a1", "g8 h8 i8 g12 h12 i12", Searched, 0, 4},
		{games.Hard, "a1", "g8 h8 i8 g12 h12 i12", Searched, 0, 4},
	} {
		got, err := Think(t.Context(), c.level, seeded(1), 0, blackToPlay(c.black, c.white))
		if err != nil || got.Reason != c.reason || got.WinsIn != c.winsIn || got.LosesIn != c.losesIn || len(got.Line) < c.winsIn {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestTheEasyLevelsRatings(t *testing.T) {
	// Either end makes an open three, worth twice 100, and three open ones, worth twice 1 each.
	// Alone it would be an open one for White too, but for the direction that Black closes.
	got, _ := Think(t.Context(), games.Easy, seeded(1), 0, blackToPlay("h8 i8", ""))
	if best := got.Ratings[0]; best != (Rating{got.Point(), 209, 3}) || !slices.Contains([]int{6, 9}, best.Point.Col) {
		t.Errorf("the best rating is %+v, want 209 on g8 or j8, with 3 for what it spoils", best)
	}
}

func TestTheSideWithAnOpenThreeAndTheMoveIsFavoured(t *testing.T) {
	v := blackToPlay("a1 a15 o1 o15", "g8 h8 i8")
	v.Turn = grid.White
	if got := Favoured(t.Context(), v, seeded(1)); got != grid.White {
		t.Errorf("%v is favoured, want White", got)
	}
}
