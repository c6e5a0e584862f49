package tui

import (
	"context"

	"hanpan/checker"
	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/tui/internal/players"
	"hanpan/tui/internal/shell"
)

// runPlayers runs the launcher at the table of opts.Mine or opts.Replay, with Home behind it.
func runPlayers(ctx context.Context, app *shell.App, opts Options) error {
	game, show := shell.Game{Setup: opts.Setup}, shell.Show{Demo: opts.Demo, ShowAll: opts.ShowHands}
	if opts.Mine != nil {
		mine, err := players.Load(ctx, opts.Mine)
		if err != nil {
			return err
		}
		defer mine.Close()
		game.Open, game.Mine = mine.Open, opts.MineSource
		if game.Mine == nil {
			game.Mine = func() checker.Work { return nil }
		}
	} else {
		record, err := botgame.Load(ctx, opts.Replay)
		if err != nil {
			return err
		}
		game.Open, game.Recorded, show.Demo = players.Replay(record), true, true
	}
	opts.Setup, opts.Demo = games.Setup{}, false
	if err := open(app, opts); err != nil {
		return err
	}
	if err := app.Play(show, game); err != nil {
		return err
	}
	return app.Run(ctx)
}
