package home

import (
	"fmt"
	"slices"
	"strconv"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
)

// row is an option that Left and Right change, or an action that Enter does.
type row struct {
	name          lang.Message
	value, note   string
	startsActions bool
	change        func(by int)
	do            func()
}

func oneOf[T comparable](name lang.Message, field *T, values ...T) row {
	return row{name: name, value: fmt.Sprint(*field), change: func(by int) {
		*field = values[(slices.Index(values, *field)+by+len(values))%len(values)]
	}}
}

func either(name lang.Message, field *bool, off, on lang.Message) row {
	r := oneOf(name, field, false, true)
	if r.value = off.String(); *field {
		r.value = on.String()
	}
	return r
}

func (h *Home) rows() []row {
	return append(h.options(),
		row{name: "Seed", value: seedWords(h.setups[h.game].Seed), do: h.askSeed},
		row{name: "Play", do: h.play, startsActions: true},
		row{name: "Play a scene", do: h.chooseScene},
		row{name: "Watch the bots", do: h.demo},
		row{name: "Read the rules", do: h.rules},
		row{name: "Demo a lesson", do: h.enterLessons})
}

// options returns the options that apply under the chosen rule set.
func (h *Home) options() []row {
	game, s := h.games[h.game], &h.setups[h.game]
	set, _ := game.RuleSet(s.Rules)
	rules := oneOf("Rules", &s.Rules, game.RuleIDs()...)
	rules.value, rules.note = game.RuleName(s.Rules).String(), set.Blurb.String()
	offered := map[games.Option]row{
		games.Decks:     oneOf("Decks", &s.Decks, 1, 2, 3, 4, 5, 6, 7, 8),
		games.H17:       either("Soft 17", &s.H17, "stand", "hit"),
		games.Surrender: either("Surrender", &s.Surrender, "no{#surrender}", "late{#surrender}"),
		games.SixFive:   either("Blackjack", &s.SixFive, "3:2", "6:5"),
		games.FreshShoe: either("Shuffle", &s.FreshShoe, "at the cut", "each round"),
		games.Seats:     oneOf("Seats", &s.Seats, 2, 3, 4, 5),
	}
	if set.NoLevel == nil {
		level := oneOf("Opponent", &s.Level, game.Levels...)
		level.value = games.LevelName(s.Level).String()
		changeLevel, usualSeats := level.change, s.Seats == games.UsualSeats(s.Level)
		level.change = func(by int) {
			if changeLevel(by); usualSeats {
				s.Seats = games.UsualSeats(s.Level)
			}
		}
		offered[games.Level] = level
		if s.Level != games.Human {
			offered[games.Second] = either("First move", &s.Second, "you{#moves first}", "computer")
		}
	}
	rows := []row{rules}
	for _, option := range set.Options {
		if r, ok := offered[option]; ok {
			rows = append(rows, r)
		}
	}
	return rows
}

func seedWords(seed uint64) string {
	if seed == 0 {
		return lang.Text("random")
	}
	return strconv.FormatUint(seed, 10)
}

func (h *Home) askSeed() {
	h.app.Ask("Seed: the same number deals the same game", "", func(text string) error {
		if text == "" {
			text = "0"
		}
		seed, err := strconv.ParseUint(ask.Clean(text), 10, 64)
		if err != nil {
			return lang.Error("{text:q} is not a seed: type a whole number, or nothing for a random one", text)
		}
		h.setups[h.game].Seed = seed
		return nil
	})
}
