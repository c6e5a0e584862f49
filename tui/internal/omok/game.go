package omok

import (
	"hanpan/internal/games"
	files "hanpan/internal/games/omok"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/table"
)

// Game describes the game to the launcher.
func Game() table.Game {
	return table.Game{Game: files.Game(), Preview: drawPreview, Open: Open, Mine: openMine, Replay: openReplay}
}

func botOf(env *table.Env, p table.Player) decider {
	return withWhy(table.BotOf(env, p, func(b games.Bot) games.Func[renju.View, grid.Point] { return b.Omok }), p.Why)
}

func openMine(p table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return openWith(botOf(env, p))(env)
	}
}

// openReplay needs one bot only, as a record's script moves for both sides.
func openReplay(first, second table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		t, err := openWith(botOf(env, first))(env)
		if err == nil {
			t.(*Table).names = []string{first.Name, second.Name}
		}
		return t, err
	}
}
