package matgo

import (
	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Game describes the game to the launcher.
func Game() table.Game {
	return table.Game{Game: referee.Game(), Preview: drawPreview, Open: Open, Mine: openMine, Replay: openReplay}
}

func botOf(env *table.Env, p table.Player) Bot {
	return table.DeciderOf(env, p, func(b games.Bot) games.Func[matgo.View, matgo.Move] { return b.Matgo })
}

func openMine(p table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		mine := Seat{p.Name, botOf(env, p)}
		if env.Demo {
			return OpenWith([2]Seat{mine, {games.ComputerName.String(), Computer(env.Setup)}})(env)
		}
		return OpenWith([2]Seat{{Name: games.YouName.String()}, mine})(env)
	}
}

func openReplay(first, second table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return OpenWith([2]Seat{{first.Name, botOf(env, first)}, {second.Name, botOf(env, second)}})(env)
	}
}

func drawPreview(c paint.Canvas) {
	rows := []string{"1G 3G 8G 11G 12G"}
	if c.H > 2*cardart.Large.H {
		rows = []string{"1G 3G 8G 11G 12G 9Y 7Y", "2Y 4Y 8Y 1T 6T 6Y 10Y"}
	}
	step := cardart.Large.H + 1
	top := (c.H - len(rows)*step + 2) / 2
	for i, names := range rows {
		cardart.CenteredFan(c.Sub(0, top+i*step, c.W, cardart.Large.H), cardart.Named(names), cardart.Large)
	}
}
