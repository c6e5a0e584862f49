package blackjack

import (
	"hanpan/internal/games"
	referee "hanpan/internal/games/blackjack"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Game describes the game to the launcher.
func Game() table.Game {
	return table.Game{Game: referee.Game(), Preview: drawPreview, Open: Open, Mine: openMine, Replay: openReplay}
}

func botOf(env *table.Env, p table.Player) Bot {
	return table.DeciderOf(env, p, func(b games.Bot) games.Func[blackjack.View, blackjack.Move] { return b.Blackjack })
}

func openMine(p table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return OpenWith(botOf(env, p))(env)
	}
}

// openReplay bets one chip, as the arena does.
func openReplay(first, _ table.Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		g := newCasino(env, botOf(env, first), shoe.New(env.Setup.Decks, env.Setup.Rand()))
		g.bet = payout.Chip
		return g, nil
	}
}

func drawPreview(c paint.Canvas) {
	cardart.Versus(c,
		[]cardart.Card{cardart.Playing{Rank: "A", Suit: '♠'}, cardart.Playing{Rank: "K", Suit: '♥'}},
		[]cardart.Card{cardart.Playing{Rank: "Q", Suit: '♣'}, cardart.Playing{}}, cardart.Largest(c))
}
