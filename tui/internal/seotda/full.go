package seotda

import (
	"cmp"
	"fmt"
	"slices"

	files "hanpan/internal/games/seotda"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/table"
)

// full is a match under the full rules.
type full struct {
	env     *table.Env
	game    *seotda.Game
	players [seotda.MaxSeats]Player
	names   []string

	// One move can bring several events. They wait in untold, and the scene
	// takes them in one at a time.
	untold []seotda.Event
	scene  scene
	chart  bool
	notice string

	// path is the file that this match was last saved to or loaded from.
	path string
	// unsaved is why the file of --save is behind the match.
	unsaved error
}

func openFull(env *table.Env, players []Player) (table.Table, error) {
	g, err := files.Start(env.Setup)
	if err != nil {
		return nil, err
	}
	t := &full{env: env, names: seotda.Names()}
	if env.Demo {
		t.names[0] = demoName
	}
	copy(t.players[:], players)
	for seat, player := range t.players {
		t.names[seat] = cmp.Or(player.Name, t.names[seat])
	}
	if err := t.begin(g, env.Setup.Load); err != nil {
		return nil, err
	}
	return t, nil
}

// begin puts a match on the table. The hand under way is played again from its
// start, so that the scene shows how it stands.
func (t *full) begin(g *seotda.Game, path string) error {
	saved := g.Saved()
	start := saved
	start.Moves = nil
	g, err := seotda.Resume(start)
	if err != nil {
		return err
	}
	scene := newScene(len(saved.Chips))
	for _, m := range saved.Moves {
		events, err := g.Play(m)
		if err != nil {
			return err
		}
		for _, e := range events {
			scene.take(e, t.names)
		}
	}

	notice := ""
	if path != "" {
		notice, scene.rule = fmt.Sprintf("Resumed %s.", path), ruleLoad
	}
	if t.env.Setup.Save != "" {
		kept, err := files.SaveAs(t.env.Setup.Save, saved)
		if err != nil {
			return err
		}
		notice = cmp.Or(keptAs(kept), notice)
	}
	t.game, t.scene, t.untold, t.notice, t.path = g, scene, nil, notice, path
	t.env.Setup.Seed, t.env.Setup.Seats = saved.Seed, len(saved.Chips)
	return nil
}

// Rule implements table.Table.
func (t *full) Rule() table.Rule { return t.scene.rule }

func (t *full) isBot(seat int) bool { return t.env.Demo || seat != 0 || t.players[0].Bot != nil }

// over reports whether the match has nothing more for the person.
func (t *full) over() bool {
	return t.game.Phase() == seotda.Finished || !t.isBot(0) && t.game.View(0).Gone[0]
}

// Next implements table.Table.
func (t *full) Next() table.Step {
	switch {
	case t.chart:
		return table.Step{}
	case len(t.untold) > 0:
		return table.After(revealPause, t.tell)
	case t.game.Phase() == seotda.Betting:
		return t.botStep()
	case !t.env.Demo:
		return table.Step{}
	case t.over():
		return table.Step{Pause: endPause, Do: t.newMatch, NewRound: true}
	case t.scene.verdict == nil:
		return table.Step{Pause: actPause, Do: t.deal}
	}
	return table.Step{Pause: endPause, Do: t.deal, NewRound: t.game.Phase() == seotda.BetweenHands}
}

func (t *full) botStep() table.Step {
	seat := t.game.Turn()
	if !t.isBot(seat) {
		return table.Step{}
	}
	if player := t.players[seat].Bot; player != nil {
		return table.Turn(actPause, player, t.game.View(seat).View, t.play)
	}
	return table.Step{Pause: actPause, Do: func() error {
		err := t.play(t.game.Ask(equity.Choose))
		t.scene.rule = ruleBot
		return err
	}}
}

func (t *full) deal() error { return t.play(seotda.Deal) }

func (t *full) play(m seotda.Move) error {
	events, err := t.game.Play(m)
	if err != nil {
		return fmt.Errorf("%s: %w", t.names[t.game.Turn()], err)
	}
	t.untold, t.notice = events, ""
	t.tell()
	if t.env.Setup.Save != "" {
		t.unsaved = files.Save(t.env.Setup.Save, t.game.Saved())
	}
	return nil
}

// tell lets the scene take in the next event.
func (t *full) tell() {
	t.scene.take(t.untold[0], t.names)
	t.untold = t.untold[1:]
}

// view returns the table as far as it has been told: a pot is not paid out
// before its win is.
func (t *full) view() seotda.View {
	v := t.game.View(0)
	for _, e := range t.untold {
		switch e.Kind {
		case seotda.Won:
			v.Round.Seats[e.Seat].Chips -= e.Chips
			v.Round.Pot = e.Chips
		case seotda.Left:
			v.Gone[e.Seat] = false
		}
	}
	return v
}

// onTurn returns the seat that the table is waiting for, or -1.
func (t *full) onTurn() int {
	if len(t.untold) > 0 || t.game.Phase() != seotda.Betting {
		return -1
	}
	return t.game.Turn()
}

func (t *full) newMatch() error {
	g, err := seotda.NewGame(t.env.Setup.Seed+1, t.env.Setup.Seats)
	if err != nil {
		return err
	}
	return t.begin(g, "")
}

// champion returns the seat with the most chips.
func (t *full) champion() int {
	chips := t.game.Saved().Chips
	return slices.Index(chips, slices.Max(chips))
}
