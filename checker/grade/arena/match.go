package arena

import (
	"context"
	"errors"
	"fmt"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
)

// recordedGames is how many of a match's first games its record keeps.
const recordedGames = 10

// pairing is a match that may be played. In a trial the second bot is a
// solution's, the deals are the same for everyone, and only the first bot is scored.
type pairing struct {
	sides [2]*entrant
	trial bool
}

// match is how a pairing went.
type match struct {
	pairing
	// gains has the first side's mean gain a game, for each deal.
	gains  sample
	record botgame.Record
	// If err is set, the culprit could not go on.
	culprit *entrant
	err     error
}

// play plays each deal from both seats, so that the luck of the cards cancels out.
func (t *tournament) play(ctx context.Context, p pairing) *match {
	m := &match{pairing: p, record: botgame.Record{Version: botgame.Version, Rules: t.rules}}
	var players [2]bots.Bot
	for side, e := range p.sides {
		bot, stop, err := e.start(ctx)
		if err != nil {
			m.culprit, m.err = e, err
			return m
		}
		defer stop()
		if players[side] = bot; t.contest.Wrap != nil {
			players[side] = t.contest.Wrap(bot)
		}
		if side == 0 || !t.contest.Solo {
			m.record.Players[side] = e.name
		}
	}
	challenger := p.sides[0].id
	if p.trial {
		challenger = ""
	}
	for deal := range t.Deals {
		setup := t.rules.Setup(games.Mix(t.Setup.Seed, challenger, p.sides[1].id, fmt.Sprint(deal)))
		var gains [2]float64
		for first := range players {
			game, err := botgame.Play(ctx, t.contest, setup, [2]bots.Bot{players[first], players[1-first]})
			game.Swapped, gains[first] = first == 1, game.Gain
			if err != nil {
				m.fail(game, first, err)
				return m
			}
			if len(m.record.Games) < recordedGames && (first == 0 || !t.contest.Solo) {
				m.record.Games = append(m.record.Games, game)
			}
		}
		if t.contest.Solo {
			m.gains.add(gains[0] - gains[1])
		} else {
			m.gains.add((gains[0] - gains[1]) / 2)
		}
	}
	return m
}

// fail ends a match in a game whose first seat had the given side. The record
// then keeps that game alone.
func (m *match) fail(game botgame.Game, first int, err error) {
	m.culprit, m.err, m.record.Games = m.sides[0], err, nil
	if stuck, ok := errors.AsType[*games.SeatError](err); ok {
		m.culprit = m.sides[first^stuck.Seat]
	}
	if fault, ok := errors.AsType[*bots.Fault](err); ok {
		game.Forfeit = fmt.Sprintf("%s forfeits: the code %s", m.culprit.name, fault.Cause)
		m.record.Games = []botgame.Game{game}
	}
}
