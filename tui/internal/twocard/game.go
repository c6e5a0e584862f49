package twocard

import (
	"hanpan/internal/games"
	referee "hanpan/internal/games/twocard"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Game describes the game to the launcher.
func Game() table.Game {
	return table.Game{Game: referee.Game(), Preview: drawPreview, Open: Open, Mine: openMine}
}

func botOf(env *table.Env, p table.Player) Judge {
	return table.BotOf(env, p, func(b games.Bot) games.Func[hands.Deal, compare.Result] { return b.TwoCard })
}

func openMine(p table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return OpenWith(botOf(env, p))(env)
	}
}

func drawPreview(c paint.Canvas) {
	cardart.Versus(c, []cardart.Card{cardart.Number(4), cardart.Number(4)}, []cardart.Card{cardart.Number(10), cardart.Number(7)}, cardart.Largest(c))
}
