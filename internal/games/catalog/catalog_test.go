package catalog

import (
	"io/fs"
	"slices"
	"testing"

	"hanpan/docs/rules"
	"hanpan/internal/builtin"
	"hanpan/internal/games"
)

func TestEveryGameHasItsParts(t *testing.T) {
	for i, g := range All() {
		t.Run(g.ID, func(t *testing.T) {
			if g.Referee == nil || g.SimRounds == nil || len(g.RuleSets) == 0 {
				t.Fatal("it needs a Referee, SimRounds and a rule set")
			}
			_, pageErr := fs.Stat(rules.Pages, g.ID+".md")
			lesson := builtin.Course().ByID(g.BotLesson)
			needs := map[string]bool{
				"an id of its own":                  g.ID != "" && slices.Index(IDs(), g.ID) == i,
				"a title and a blurb":               g.Title != "" && g.Blurb != "",
				"a page in docs/rules":              pageErr == nil,
				"a BotLesson among its lessons":     lesson != nil && lesson.Game == g.ID,
				"a SimLevel among its levels":       g.SimLevel == "" || slices.Contains(g.Levels, g.SimLevel),
				"rounds to simulate":                g.SimRounds(g.Default(1)) > 0,
				"default rules that bots can play":  g.RuleSets[0].NoBot == nil,
				"levels just if its rules have one": len(g.Levels) > 0 == slices.ContainsFunc(g.RuleSets, func(r games.RuleSet) bool { return r.Has(games.Level) }),
			}
			if c := g.Contest; c != nil {
				needs["a contest with Play and Script"] = c.Play != nil && c.Script != nil
				needs["a baseline"] = c.Baselines != nil && len(c.Baselines(g.Default(1))) > 0
				needs["a match length and a score"] = c.Deals >= 2 && c.Scale != 0 && c.Unit != ""
			}
			for part, has := range needs {
				if !has {
					t.Errorf("it needs %s", part)
				}
			}
		})
	}
}

func TestAnUnknownGameIsRefused(t *testing.T) {
	for _, id := range []string{"", "yut", "Matgo"} {
		if g, err := ByID(id); err == nil {
			t.Errorf("%q is taken for %s", id, g.ID)
		}
	}
}
