package seotda

import (
	"cmp"
	"fmt"

	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/table"
)

// full is a match under the full rules.
type full struct {
	env     *table.Env
	game    *files.Match
	players [seotda.MaxSeats]Player
	names   []string
	// people is how many seats, from the first on, are played at the keyboard outside a demo.
	people, lastPerson int

	// One move can bring several events. They wait in untold, and the scene
	// takes them in one at a time.
	untold []files.Event
	scene  scene
	chart  bool
	notice string

	// reasons are those of the bots' moves in this deal. The last move was one of them if botMoved.
	reasons  []reason
	botMoved bool
	// changed means that a move has been made since the match was begun or saved.
	changed bool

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
	t := &full{env: env}
	copy(t.players[:], players)
	if !env.Demo && t.players[0].Bot == nil {
		t.people = files.People(env.Setup)
	}
	t.names = files.Names(t.people)
	if env.Demo {
		t.names[0] = demoName.String()
	}
	for seat, player := range t.players {
		t.names[seat] = cmp.Or(player.Name, t.names[seat])
	}
	if err := t.begin(g, env.Setup.Load); err != nil {
		return nil, err
	}
	return t, nil
}

// begin puts a match on the table, with the hand under way told so far.
func (t *full) begin(g *files.Match, path string) error {
	saved := g.Saved()
	story, err := g.Story()
	if err != nil {
		return err
	}
	scene := newScene(len(saved.Chips))
	for _, e := range story {
		scene.take(e, t.names)
	}

	notice := ""
	if path != "" {
		notice, scene.rule = lang.Text("Resumed {path}.", path), ruleLoad
	}
	if t.env.Setup.Save != "" {
		kept, err := files.SaveAs(t.env.Setup.Save, saved)
		if err != nil {
			return err
		}
		notice = cmp.Or(keptAs(kept), notice)
	}
	t.game, t.scene, t.untold, t.notice, t.path = g, scene, nil, notice, path
	t.reasons, t.botMoved, t.changed = nil, false, false
	t.env.Setup.Seed, t.env.Setup.Seats = g.Seed(), len(saved.Chips)
	return nil
}

// Rule implements table.Table.
func (t *full) Rule() table.Rule {
	if t.botMoved && t.scene.verdict == nil {
		return t.reasons[len(t.reasons)-1].Rule
	}
	return t.scene.rule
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
	view := t.game.View(seat).View
	if player := t.players[seat]; player.Bot != nil {
		why := player.Why
		why.Rule = cmp.Or(why.Rule, ruleBot)
		return table.Turn(actPause, player.Bot, view, func(a betting.Action) error { return t.playBot(a, reason{Why: why}) })
	}
	return table.Step{Pause: actPause, Do: func() error {
		a := t.game.Ask(equity.Choose)
		return t.playBot(a, explain(view, a))
	}}
}

func (t *full) playBot(a betting.Action, why reason) error {
	if err := t.play(a); err != nil {
		return err
	}
	why.Move = t.scene.log[len(t.scene.log)-1]
	t.reasons, t.botMoved = append(t.reasons, why), true
	return nil
}

func (t *full) deal() error { return t.play(seotda.Deal) }

func (t *full) play(m seotda.Move) error {
	own := t.own()
	events, err := t.game.Play(m)
	if err != nil {
		return fmt.Errorf("%s: %w", t.names[t.game.Turn()], err)
	}
	if m == seotda.Deal {
		t.reasons, t.env.Setup.Scene = nil, ""
	}
	if t.people > 1 {
		t.lastPerson = own
	}
	t.untold, t.notice, t.botMoved, t.changed = events, "", false, true
	t.tell()
	if t.env.Setup.Save != "" {
		t.unsaved = files.Save(t.env.Setup.Save, t.game.Saved())
		t.changed = t.unsaved != nil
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
	v := t.game.View(t.own())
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

func (t *full) newMatch() error {
	g, err := seotda.NewGame(t.env.Setup.Seed+1, t.env.Setup.Seats)
	if err != nil {
		return err
	}
	t.env.Setup.Scene = ""
	return t.begin(&files.Match{Game: g}, "")
}
