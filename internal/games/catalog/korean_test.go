package catalog_test

import (
	"bufio"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/lang/langtest"
	twocard "hanpan/solutions/06-twocard"
	twentyone "hanpan/solutions/11-twentyone"
	duel "hanpan/solutions/14-duel"
	shoe "hanpan/solutions/15-shoe"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	ranks "hanpan/solutions/21-ranks"
	omok "hanpan/solutions/28-omok"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// answers are enough of each game's to play on for a while, with some that it refuses.
var answers = map[string]string{
	"twocard":   strings.Repeat("y\n\nwhat\n", 9),
	"blackjack": strings.Repeat("1\n?\np\nr\ny\nh\nd\nn\ns\n2\n?\nd\ny\ns\n", 30),
	"seotda":    strings.Repeat("all-in\nwhat\n1\n3\ny\n", 25),
	"omok":      "2\n1\nu\nh8\nh8\nwhat\n99 99\n4\n4\nu\n0 0\n1 0\n0 1\n1 1\n0 2\n1 2\n0 3\n1 3\n0 4\n1 4\n",
	"matgo":     "?\n" + strings.Repeat("2\n1\n1\ny\n", 60),
}

func setupOf(t *testing.T, id, rules string, seed uint64) (games.Game, games.Setup) {
	game, err := catalog.ByID(id)
	if err != nil {
		t.Fatal(err)
	}
	s := game.Default(seed)
	if s.Rules = rules; id == "matgo" || id == "omok" && rules != "simple" {
		s.Level = games.Easy
	}
	return game, s
}

func played(t *testing.T, game games.Game, s games.Setup, typed string) string {
	var out strings.Builder
	if err := game.Referee.Play(t.Context(), s, strings.NewReader(typed), &out); err != nil {
		t.Fatalf("%+v: %v", s, err)
	}
	return out.String()
}

var latinWord = regexp.MustCompile(`[A-Za-z][a-z]+`)

// wantKorean is stricter than langtest.English, as a game has many lines of one word.
func wantKorean(t *testing.T, text string, allowed ...string) {
	t.Helper()
	for line := range strings.Lines(text) {
		if slices.ContainsFunc(latinWord.FindAllString(line, -1), func(word string) bool { return !slices.Contains(allowed, word) }) {
			t.Errorf("English in %q", line)
			return
		}
	}
}

func TestEveryGameAndSceneIsPlayedInKorean(t *testing.T) {
	langtest.UseKorean(t)
	for _, game := range catalog.All() {
		for _, set := range game.RuleSets {
			_, s := setupOf(t, game.ID, set.ID, 3)
			wantKorean(t, lang.Join(" ", game.Title, game.Blurb, set.Name, set.Blurb).String()+played(t, game, s, answers[game.ID]))
			report, err := game.Referee.Sim(t.Context(), s, 1, func(int) {})
			if err != nil {
				t.Fatal(err)
			}
			wantKorean(t, report.Words())
			if set.Has(games.Level) && slices.Contains(game.Levels, games.Human) {
				s.Level = games.Human
				wantKorean(t, played(t, game, s, answers[game.ID]), "Enter")
			}
		}
		for _, scene := range game.Scenes {
			_, s := setupOf(t, game.ID, "", 3)
			s, err := game.WithScene(s, scene.Name)
			if err != nil {
				t.Fatal(err)
			}
			if uniseg.StringWidth(scene.Title.String()) > 32 || uniseg.StringWidth(scene.Text.String()) > 150 {
				t.Errorf("%s: the title or the text is too long", scene.Name)
			}
			wantKorean(t, lang.Join(" ", scene.Title, scene.Text).String()+played(t, game, s, answers[game.ID]), "soft")
		}
	}
}

func TestKoreanCardsHaveThePlayersNames(t *testing.T) {
	langtest.UseKorean(t)
	cards, _ := flowers.Parse("3G 4Y 5T 6P 11S B2")
	if got, want := games.Hwatu(cards[0]).String(), "3광 4열 5띠 6피 11쌍피 B2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, id := range []string{"seotda", "matgo"} {
		game, s := setupOf(t, id, "", 3)
		s.Rules = game.Default(3).Rules
		if codes := regexp.MustCompile(`\d[GYTPS]\b`).FindAllString(played(t, game, s, answers[id]), 3); codes != nil {
			t.Errorf("%s names cards as %q", id, codes)
		}
	}
}

func TestKoreanAnswersDoWhatEnglishOnesDo(t *testing.T) {
	langtest.UseKorean(t)
	for _, c := range []struct{ game, scene, english, korean string }{
		{"twocard", "two-pairs", "y\nyes\nn\n", "ㅛ\n네\n아니요\n"},
		{"blackjack", "soft-to-hard", "tip\nhit\nh\nstand\n", "조언\n히트\nㅗ\n스탠드\n"},
		{"seotda", "tie", "call\ndie\nquit\n", "콜\n다이\n그만\n"},
		{"omok", "four-three", "h8\nundo\nq\n", "ㅗ8\n무르기\nㅂ\n"},
		{"matgo", "pibak", "play 3t\nstop\nn\n", "3띠 내기\n스톱\nㅜ\n"},
		{"matgo", "pibak", "3t\nstop\nn\n", "3띠\n스톱\nㅜ\n"},
		{"matgo", "gobak", "3t\ngo\nq\n", "3ㅅ\n고\n그만\n"},
	} {
		game, s := setupOf(t, c.game, "", 3)
		s, _ = game.WithScene(s, c.scene)
		want := played(t, game, s, c.english)
		if got := played(t, game, s, c.korean); got != want || got == played(t, game, s, "what\nwhat\nwhat\n") {
			t.Errorf("%s: %q gives\n%s\nwant\n%s", c.scene, c.korean, got, want)
		}
	}
}

func TestExplanationsAndTheirErrorsAreKorean(t *testing.T) {
	langtest.UseKorean(t)
	for _, c := range []struct{ game, rules, args, stdin string }{
		{"twocard", "standard", "4 4|10 7", ""},
		{"blackjack", "casino", "AS 6D", ""},
		{"blackjack", "casino", "8S 8D", ""},
		{"blackjack", "duel", "AS 1D", ""},
		{"seotda", "full", "3G 7Y|5Y 5T|4Y 9Y", ""},
		{"seotda", "full", "3Y 7Y|5Y 5T", ""},
		{"seotda", "full", "11G 7Y|5Y 5T", ""},
		{"matgo", "classic", "1G 3G 12G 2Y 4Y 8Y 9Y pi:13|", ""},
		{"matgo", "classic", "1G 1G|", ""},
		{"matgo", "classic", "1P 1P 1P|", ""},
		{"matgo", "classic", "2G|", ""},
		{"omok", "renju", "-", "(;GM[4];B[gh];W[aa];B[fh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])"},
		{"omok", "renju", "-", "(;GM[4];B[hh];W[hh])"},
		{"omok", "renju", "-", "(;GM[4];B[hh];B[aa])"},
		{"omok", "renju", "-", "(;GM[4]SZ[3])"},
		{"omok", "renju", "-", "(;GM[4];B[hh"},
		{"omok", "renju", "-", "B.\n.7"},
		{"omok", "renju", "-", "B..\n.."},
	} {
		game, s := setupOf(t, c.game, c.rules, 1)
		q := games.Question{Args: strings.Split(c.args, "|"), Stdin: strings.NewReader(c.stdin), Carry: 2, Goes: 3}
		if c.rules == "casino" {
			q.Up = "10C"
		}
		if report, err := game.Referee.Explain(s, q); err != nil {
			wantKorean(t, err.Error(), "hh", "aa", "renju")
		} else {
			wantKorean(t, report.Words(), "pi")
		}
	}
}

// A student's finished game and play --plain must say the same, but for matgo's warnings.
func TestEnglishDialoguesAreTheLessons(t *testing.T) {
	warning := regexp.MustCompile(`(?m)^  ! .*\n`)
	for name, lesson := range map[string]func(games.Setup, io.Reader, io.Writer) error{
		"twocard standard": func(s games.Setup, in io.Reader, out io.Writer) error { twocard.Play(in, out, s.Rand()); return nil },
		"blackjack simple": func(s games.Setup, in io.Reader, out io.Writer) error { return twentyone.Play(in, out, s.Rand()) },
		"blackjack duel": func(s games.Setup, in io.Reader, out io.Writer) error {
			return duel.Play(in, out, s.Rand(), duel.Computer(false))
		},
		"blackjack casino": func(s games.Setup, in io.Reader, out io.Writer) error {
			return casino.Play(casino.New(casino.Rules{}, shoe.New(s.Decks, s.Rand()), casino.Bankroll), in, out, strategy.Basic(false))
		},
		"seotda simple": func(s games.Setup, in io.Reader, out io.Writer) error {
			return ranks.Run(ranks.NewGame(s.Rand()), in, out)
		},
		"omok simple": func(_ games.Setup, in io.Reader, out io.Writer) error {
			return omok.Table{Game: omok.NewSimple()}.Menu(bufio.NewReader(in), out)
		},
		"matgo online": func(s games.Setup, in io.Reader, out io.Writer) error {
			return matgo.PlayText(in, out, matgo.NewMatch(dealing.Rules(s.Rules), s.Rand()), matgo.Greedy)
		},
	} {
		id, rules, _ := strings.Cut(name, " ")
		for seed := range uint64(12) {
			game, s := setupOf(t, id, rules, seed)
			var want strings.Builder
			if err := lesson(s, strings.NewReader(answers[id]), &want); err != nil {
				t.Fatal(err)
			}
			if got := warning.ReplaceAllString(played(t, game, s, answers[id]), ""); !strings.HasSuffix(got, want.String()) {
				t.Fatalf("%s, seed %d:\n%s\nwant\n%s", name, seed, got, &want)
			}
		}
	}
}
