package table

import (
	"context"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// Explainer is a table whose bots say why they moved. The key w opens the
// shell's panel, which stays open while the game goes on. From 118 columns it
// stands beside the felt, which is then 80 wide or more; below that it covers
// the felt's right side.
type Explainer interface {
	// Why returns the reasons for the last move of a bot, or the zero Why before the first.
	// While they would give away a hand that Env.SeesAll does not show, return Why.Hidden.
	Why() Why
}

// The least room that the panel has for a Why. A taller terminal gives more rows.
const WhyWidth, WhyHeight = 34, 19

// Why is what a bot computed for one move. The panel shows its fields in this order.
type Why struct {
	// Move says who did what, such as "North plays 3G."
	Move string
	// Text is a sentence or two, and is wrapped.
	Text string
	// Rows are figures. Those that do not fit are left off, so put the best first.
	Rows []WhyRow
	// Draw, if set, paints in the room that is left, such as a chart. It reads only what it has captured.
	Draw func(c paint.Canvas)
	// Rule is the bot's code. From the bot's move until the next move, or
	// until the round is settled, Table.Rule returns it.
	Rule Rule
}

// WhyRow is a figure with its name.
type WhyRow struct {
	Label, Value string
	// Bar, if above 0, draws a bar between them. 1 is the full length.
	Bar float64
	// Chosen marks the row of the move that was made.
	Chosen bool
}

// Hidden returns the Why without its reasons, for a person who plays against the bot.
func (w Why) Hidden() Why {
	return Why{Move: w.Move, Rule: w.Rule, Text: lang.Text("Its reasons would give its cards away. They are shown when the hand is over.")}
}

// Decision is a move with the reasons for it. A table's bots are of the type
// Bot[View, Decision[Move]], so that the reasons are those of the very
// computation that chose the move, and come back with it after a step back.
// The table keeps the Why as it plays the move, and fills in Why.Move.
type Decision[Move any] struct {
	Move Move
	Why  Why
}

// DeciderOf is BotOf with the player's own Why, which claims no reasons. Never
// put the solution's in its place.
func DeciderOf[View, Move any](env *Env, p Player, pick func(games.Bot) games.Func[View, Move]) Bot[View, Decision[Move]] {
	bot := BotOf(env, p, pick)
	return func(ctx context.Context, view View) (Decision[Move], error) {
		move, err := bot(ctx, view)
		return Decision[Move]{move, p.Why}, err
	}
}
