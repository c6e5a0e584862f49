package seotda

import (
	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Game describes the game to the launcher.
func Game() table.Game {
	return table.Game{Game: files.Game(), Preview: drawPreview, Open: Open, Mine: openMine, Replay: openReplay}
}

func playerOf(env *table.Env, p table.Player) Player {
	bot := table.BotOf(env, p, func(b games.Bot) games.Func[equity.View, betting.Action] { return b.Seotda })
	return Player{Name: p.Name, Bot: bot, Why: p.Why}
}

func openMine(p table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		mine := playerOf(env, p)
		if env.Demo {
			return OpenWith(mine)(env)
		}
		return OpenWith(Player{}, mine)(env)
	}
}

func openReplay(first, second table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return OpenWith(playerOf(env, first), playerOf(env, second))(env)
	}
}

func drawPreview(c paint.Canvas) {
	cardart.Versus(c, cardart.Named("3G 8G"), cardart.Named("10Y 10T"), cardart.Large)
}
