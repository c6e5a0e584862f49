package players

import (
	"context"
	"sync/atomic"

	"github.com/rivo/uniseg"

	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/lang"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

// nameWidth is what every table has room for.
const nameWidth = 11

const noReasons lang.Message = "A record holds the moves, and not the reasons for them."

// replay shows a record's games one after another, each at a table of its own.
type replay struct {
	table.Table
	env    *table.Env
	game   table.Game
	record *botgame.Record
	at     int
	// played counts the game's moves so far. The table's bot reads it while it thinks.
	played *atomic.Int64
	// rounds is how many more rounds the table may begin.
	rounds int
}

// Replay returns the opener of a demo that shows a record, which botgame.Load has checked.
func Replay(record *botgame.Record) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		game, err := tables.ByID(record.Game)
		if err != nil {
			return nil, err
		}
		r := &replay{env: env, game: game, record: record}
		env.Title = r.title
		return r, r.open(0)
	}
}

func (r *replay) open(i int) (err error) {
	game, played := r.record.Games[i], new(atomic.Int64)
	script := r.game.Contest.Script(func() (string, bool) {
		if n := int(played.Load()); n < len(game.Moves) {
			return game.Moves[n], true
		}
		return "", false
	})
	names := r.record.Seated(i)
	use := func(_ context.Context, move func(games.Bot) error) error { return move(script) }
	r.at, r.played, r.rounds, r.env.Setup = i, played, r.game.Contest.Rounds, r.record.Setup(game.Seed)
	why := table.Why{Text: noReasons.String(), Rule: table.Rule{Lesson: r.game.BotLesson, Func: r.game.BotFunc}}
	player := func(name string) table.Player { return table.Player{Name: shorten(name), Use: use, Why: why} }
	r.Table, err = r.game.Replay(player(names[0]), player(names[1]))(r.env)
	return err
}

// Why implements table.Explainer. A replay is no Seater, since its moves fit only the game that was played.
func (r *replay) Why() table.Why {
	why := table.Why{Text: noReasons.String()}
	if explainer, ok := r.Table.(table.Explainer); ok {
		why.Move = explainer.Why().Move
	}
	return why
}

func shorten(name string) string {
	runes := []rune(name)
	for uniseg.StringWidth(string(runes)) > nameWidth {
		runes = append(runes[:len(runes)-2], '…')
	}
	return string(runes)
}

func (r *replay) title() string {
	players := r.record.Players[0]
	if second := r.record.Players[1]; second != "" {
		players = lang.Text("{first} v {second}", players, second)
	}
	return lang.Text("Replay {number}/{games} · {players}", r.at+1, len(r.record.Games), players)
}

// ends reports whether the table's next step lies beyond the recorded game.
func (r *replay) ends(step table.Step) bool {
	return step.NewRound && r.rounds == 0 || step.Think != nil && int(r.played.Load()) == len(r.record.Games[r.at].Moves)
}

func (r *replay) Next() table.Step {
	step := r.Table.Next()
	do, play := step.Do, step.Play
	switch {
	case r.ends(step) && r.at+1 == len(r.record.Games):
		return table.Step{}
	case r.ends(step):
		return table.Step{Pause: step.Pause, Do: func() error { return r.open(r.at + 1) }}
	case step.NewRound:
		step.Do = func() error { r.rounds--; return do() }
	case play != nil:
		// A move counts when it is played, since the shell may ask for it twice.
		step.Play = func(move any) error { r.played.Add(1); return play(move) }
	}
	return step
}

func (r *replay) Controls() table.Controls {
	controls := r.Table.Controls()
	if r.ends(r.Table.Next()) {
		controls.Prompt, controls.Choices = lang.With("{outcome}.", r.record.Outcome(r.at)), nil
	}
	count := len(r.record.Games)
	skip := func(by int) func() {
		return func() { _ = r.open((r.at + by + count) % count) } // the first game opened under the same rules
	}
	controls.Keys = append(controls.Keys,
		table.Key{Name: "n", Help: "game{#next or previous}", InDemo: true, Do: skip(1)},
		table.Key{Name: "b", Help: "game{#next or previous}", InDemo: true, Do: skip(-1)})
	return controls
}
