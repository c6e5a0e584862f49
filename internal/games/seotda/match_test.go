package seotda_test

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	referee "hanpan/internal/games/seotda"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

func sceneSetup(t *testing.T, name string, seed uint64) games.Setup {
	t.Helper()
	s, err := referee.Game().WithScene(referee.Game().Default(seed), name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func startMatch(t *testing.T, s games.Setup) *referee.Match {
	t.Helper()
	m, err := referee.Start(s)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func playMatch(t *testing.T, m *referee.Match, move seotda.Move) []referee.Event {
	t.Helper()
	events, err := m.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func TestEveryToldPotIsWhatWasPaid(t *testing.T) {
	allIns := 0
	for seed := range uint64(40) {
		m := startMatch(t, games.Setup{Seed: seed, Seats: 2 + int(seed%4)})
		for pot := 0; m.Phase() != seotda.Finished && m.Saved().Hand < 20; {
			for _, e := range playMatch(t, m, m.Ask(equity.Random)) {
				switch e.Kind {
				case seotda.Began:
					pot = e.Chips
				case seotda.Acted:
					pot += e.Chips
				case seotda.DealtSecond, seotda.DealtAgain, seotda.Won:
					if e.Chips != pot {
						t.Fatalf("seed %d: %q, but %d were paid", seed, e.Tell(seotda.Names()), pot)
					}
				}
				if e.AllIn {
					allIns++
				}
			}
		}
	}
	if allIns == 0 {
		t.Error("nobody went all-in")
	}
}

func TestScenesGiveTheirEvents(t *testing.T) {
	want := map[string]struct {
		move  seotda.Move
		hands []string
		kind  seotda.EventKind
		power showdown.Power
	}{
		"ttaeng-jabi":         {betting.Check, []string{"ttaeng-jabi", "9-ttaeng"}, seotda.Won, showdown.TtaengJabi},
		"gusa":                {betting.Check, []string{"gusa", "alli"}, seotda.Replayed, showdown.Gusa},
		"meongteongguri-gusa": {betting.Check, []string{"meongteongguri gusa", "7-ttaeng"}, seotda.Replayed, showdown.Meongteongguri},
		"amhaeng-eosa":        {betting.Check, []string{"amhaeng-eosa", "1-8 gwang-ttaeng"}, seotda.Won, showdown.AmhaengEosa},
		"38-gwang-ttaeng":     {betting.Full, []string{"3-8 gwang-ttaeng", "jang-ttaeng"}, seotda.Won, showdown.NoPower},
		"tie":                 {betting.Call, []string{"gap-o", "gap-o"}, seotda.Tied, showdown.NoPower},
		"all-in":              {betting.Full, []string{"8-ttaeng", "alli", "5-ttaeng"}, seotda.Won, showdown.NoPower},
	}
	for _, scene := range referee.Game().Scenes {
		if len(scene.Title.String()) > 32 || len(scene.Text.String()) > 150 {
			t.Errorf("%s: the title or the text is too long", scene.Name)
		}
		// The event comes by the move that the text asks for, and by the bot's in a demo.
		for _, demo := range []bool{false, true} {
			test, m := want[scene.Name], startMatch(t, sceneSetup(t, scene.Name, 1))
			if m.Turn() != 0 {
				t.Errorf("%s: seat %d is on turn", scene.Name, m.Turn())
			}
			var events []referee.Event
			if !demo {
				events = playMatch(t, m, test.move)
			}
			for m.Phase() == seotda.Betting {
				events = append(events, playMatch(t, m, m.Ask(equity.Choose))...)
			}
			var hands []string
			for _, e := range events {
				if e.Kind == seotda.Showed {
					hands = append(hands, showdown.Name(e.Hand))
				}
			}
			end := events[slices.IndexFunc(events, func(e referee.Event) bool { return e.Kind > seotda.Showed })]
			if !slices.Equal(hands, test.hands) || end.Kind != test.kind || end.Power != test.power || end.Seat != 0 {
				t.Errorf("%s, demo %v: %v ended in %q", scene.Name, demo, hands, end.Tell(seotda.Names()))
			}
		}
	}
}

func TestTheSeedDealsTheHandsAfterAScene(t *testing.T) {
	m := startMatch(t, sceneSetup(t, "ttaeng-jabi", 77))
	playMatch(t, m, betting.Check)
	playMatch(t, m, seotda.Deal)
	if got := m.Saved(); got.Seed != 77 || got.Hand != 2 || !slices.Equal(got.Chips, []int{10_200, 9_800}) {
		t.Errorf("the match goes on as %+v", got)
	}
}

func TestPlainAllIn(t *testing.T) {
	// Junho had 1200, and has paid the ante and 150.
	out := playText(t, sceneSetup(t, "all-in", 1), "올인\n")
	for _, want := range []string{"Junho's stack sets the all-in.", "  3) call 575  7) all-in (올인) 950  8) die\n", "You: all-in 950", "You won 3600."} {
		if !strings.Contains(out, want) {
			t.Errorf("the text lacks %q:\n%s", want, out)
		}
	}
	if out := playText(t, sceneSetup(t, "gusa", 1), "all-in\n"); !strings.Contains(out, "no raise comes to the cap") {
		t.Errorf("an all-in that is out of reach gave:\n%s", out)
	}
	out = playText(t, games.Setup{Seed: 3, Seats: 5}, strings.Repeat("full\ncall\ny\n", 30))
	if strings.Contains(out, "The pot is 0") || !strings.Contains(out, "Second card. The pot is 1300.") {
		t.Errorf("an all-in on the first card gave:\n%s", out)
	}
}

func TestTwoPeopleNeverSeeEachOthersHand(t *testing.T) {
	out := playText(t, games.Setup{Seed: 1, Seats: 2, Level: games.Human}, strings.Repeat("\ncheck\n", 4))
	screens := strings.Split(out, strings.Repeat("\n", 100))
	if len(screens) != 5 {
		t.Fatalf("four turns gave %d screens:\n%s", len(screens), out)
	}
	for i, screen := range screens[:4] {
		before, after, _ := strings.Cut(screen, "Pass the keyboard to "+referee.Names(2)[i%2])
		if strings.Contains(before, "You hold") || strings.Count(after, "You hold") != 1 {
			t.Errorf("turn %d:\n%s", i+1, screen)
		}
	}
	if !strings.Contains(screens[4], "Player 2 showed") {
		t.Errorf("there is no showdown:\n%s", screens[4])
	}
}
