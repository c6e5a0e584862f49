package table

import (
	"context"
	"encoding/json"

	"hanpan/internal/games"
	"hanpan/tui/internal/paint"
)

// Game is a game with all that the launcher needs of it. Package tables lists them.
type Game struct {
	games.Game
	// Preview draws its picture on Home.
	Preview func(paint.Canvas)
	// Open seats the solutions' bots.
	Open Opener
	// Mine seats a student's code: against the person where the game has sides, and in a demo against the solutions.
	Mine func(Player) Opener
	// Replay seats the players of a record. It is set if the game has a Contest.
	Replay func(first, second Player) Opener
}

// Player is a bot that is not a solution's.
type Player struct {
	Name string
	// Use calls move with the bot as it is now, since a student's code can be loaded again between moves.
	Use func(ctx context.Context, move func(games.Bot) error) error
	// Why stands for the reasons of all its moves, which only it knows. Its Rule is the player's code, or else the game's bot lesson.
	Why Why
}

// BotOf returns a table's bot for a player. pick selects the function of the table's game.
func BotOf[View, Move any](env *Env, p Player, pick func(games.Bot) games.Func[View, Move]) Bot[View, Move] {
	seed := env.Setup.Seed
	return func(ctx context.Context, view View) (move Move, err error) {
		// Luck that follows from the view is the same when a move is asked for twice.
		position, _ := json.Marshal(view) // views are plain data
		err = p.Use(ctx, func(bot games.Bot) (err error) {
			move, err = pick(bot)(ctx, view, games.Mix(seed, string(position)))
			return err
		})
		return move, err
	}
}
