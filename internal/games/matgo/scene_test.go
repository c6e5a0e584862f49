package matgo

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	flowers "hanpan/solutions/34-flowers"
	capture "hanpan/solutions/37-capture"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
	matgo "hanpan/solutions/40-matgo"
)

func sceneSetup(name, rules string, seed uint64) games.Setup {
	return games.Setup{Game: ID, Rules: rules, Seed: seed, Level: games.Easy, Scene: name}
}

func TestEachSceneGivesItsEvent(t *testing.T) {
	type outcome struct {
		event     capture.Kind
		stolen    int
		godori    bool
		ending    matgo.Ending
		payout    int
		penalties gostop.Penalties
		gobak     bool
	}
	wants := map[string]outcome{
		"ppeok":     {event: capture.Ppeok},
		"jappeok":   {event: capture.Jappeok, stolen: 2},
		"ttadak":    {event: capture.Ttadak, stolen: 1},
		"jjok":      {event: capture.Jjok, stolen: 1},
		"sseul":     {event: capture.Sseul, stolen: 1},
		"bomb":      {event: capture.Bombed, stolen: 1},
		"shake":     {event: matgo.Shook},
		"godori":    {godori: true},
		"chongtong": {ending: matgo.Chongtong, payout: 10},
		"nagari":    {ending: matgo.Nagari},
		// Hongdan 3 and 14 pi 5; four gwang 4 and hongdan 3; three gwang 3, five tti 1, hongdan 3 and 10 pi 1.
		"pibak":    {event: matgo.SaidStop, ending: matgo.Stopped, payout: 8 * 2, penalties: gostop.Penalties{Pibak: true}},
		"gwangbak": {event: matgo.SaidStop, ending: matgo.Stopped, payout: 7 * 2, penalties: gostop.Penalties{Gwangbak: true}},
		"gobak":    {event: matgo.SaidStop, ending: matgo.Stopped, payout: 8 * 2, gobak: true},
	}
	for _, name := range Game().Scenes.Names() {
		for seed, rules := range Game().RuleIDs() {
			m, script, err := Open(sceneSetup(name, rules, uint64(seed)))
			if err != nil {
				t.Fatal(err)
			}
			var got outcome
			for move, ok := script.Next(m); ok; move, ok = script.Next(m) {
				events, _ := m.Play(move)
				for _, e := range events {
					if call, _ := e.Call(); call != "" {
						got.event = e.Kind
					} else if e.Kind == capture.Stole {
						got.stolen += e.Cards.Len()
					}
				}
			}
			r := m.Game.Result
			got.godori = scoring.Best(m.Game.Captured[0]).Points.Godori > 0
			got.ending, got.payout, got.penalties, got.gobak = r.Ending, r.Payout, r.Bill.Penalties, r.Bill.Gobak
			if want, ok := wants[name]; !ok || got != want || len(m.History) != len(script) {
				t.Errorf("%s under %s rules gave %+v after %v, want %+v", name, rules, got, m.History, want)
			}
		}
	}
}

// A scene must hold what the rules promise of any round, or playing on would break.
func TestEachSceneCouldHaveBeenDealt(t *testing.T) {
	for _, name := range Game().Scenes.Names() {
		for seed := range uint64(30) {
			m, _, err := Open(sceneSetup(name, "classic", seed))
			if err != nil {
				t.Fatal(err)
			}
			g := m.Game
			if turns := g.Hands[0].Len() + g.Hands[1].Len(); (flowers.SetOf(g.Pile...)&^flowers.Bonuses).Len() != turns || g.Hands[0].Len() != g.Hands[1].Len() {
				t.Fatalf("%s has a pile of %v for %d turns", name, g.Pile, turns)
			}
			for month := 1; month <= 12; month++ {
				if ((g.Captured[0]|g.Captured[1])&flowers.OfMonth(month)).Len()%2 != 0 {
					t.Fatalf("%s has an odd number of month %d captured", name, month)
				}
			}
			for seat, p := range g.Players {
				if base := scoring.Best(g.Captured[seat]).Base(); base >= gostop.Target != (p.Goes > 0) {
					t.Fatalf("%s has a seat with %d points and %d goes", name, base, p.Goes)
				}
			}
			for bot := matgo.Random(games.Rand(seed)); m.Stage == matgo.Running; {
				if _, err := m.Play(bot(g.View(g.Turn))); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
		}
	}
}

func TestABadPositionIsRefused(t *testing.T) {
	for position, want := range map[string]string{
		"hands: 1G":            `"hands" is no part`,
		"hand: 1G\nfloor: 1G":  "only one 1G",
		"goes: many":           "goes needs a number",
		"floor: 1G\nppeok: 13": "three cards on the floor",
	} {
		if _, _, err := Arrange(sceneSetup("", "classic", 1), position); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", position, err, want)
		}
	}
}

func playPlain(t *testing.T, s games.Setup, typed string) string {
	var out strings.Builder
	if err := (Referee{}).Play(t.Context(), s, strings.NewReader(typed), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestASceneInPlainText(t *testing.T) {
	out := playPlain(t, sceneSetup("gobak", "classic", 1), "what\n3t\nstop\ny\nq\n")
	for _, want := range []string{"risks gobak", "Please type a number from 1 to 3", "Hongdan (홍단)!", "win 16 now", "You won 16.", "New deal. Leader: You."} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func TestAnOrdinaryGameInPlainTextWarns(t *testing.T) {
	out := playPlain(t, games.Setup{Rules: "classic", Level: games.Easy, Seed: 46}, strings.Repeat("1\n", 12))
	for _, want := range []string{"  ! risks gobak (고박)\n", "  ! one card from hongdan (홍단 비상): 1T\n", "  ! multiplier x2\n"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func TestTwoPeopleInPlainTextPassTheKeyboard(t *testing.T) {
	s := sceneSetup("jjok", "classic", 1)
	s.Level = games.Human
	screens := strings.Split(playPlain(t, s, "\n1g\n\n2t\nq\n"), strings.Repeat("\n", prompt.ScrollLines))
	if len(screens) != 3 {
		t.Fatalf("two turns made %d screens: %q", len(screens), screens)
	}
	// Only the first hand has 12Y, and only the second 12S.
	for i, want := range [][]bool{{true, false}, {false, true}, {false, false}} {
		before, after, _ := strings.Cut(screens[i], "Pass the keyboard")
		got := []bool{strings.Contains(after, "12Y"), strings.Contains(after, "12S")}
		if !slices.Equal(got, want) || strings.Contains(before, "Hand:") {
			t.Errorf("screen %d shows the wrong hands:\n%s", i+1, screens[i])
		}
	}
}
