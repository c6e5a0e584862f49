package botgame

import (
	"context"
	"encoding/json"
	"errors"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// Version is that of the record format.
const Version = 1

// mostBytes is far more than any record needs.
const mostBytes = 1 << 20

// Record is some games of a match. It holds no card, as the seeds deal them again.
type Record struct {
	Version int `json:"version"`
	Rules
	// Players has no second name in a solo game.
	Players [2]string `json:"players"`
	Games   []Game    `json:"games"`
}

// Seated returns the players of game i, by seat.
func (r *Record) Seated(i int) [2]string {
	if r.Games[i].Swapped {
		return [2]string{r.Players[1], r.Players[0]}
	}
	return r.Players
}

// Outcome says how game i ended, in a record that Load has checked.
func (r *Record) Outcome(i int) string {
	contest, err := r.Contest()
	if err != nil {
		return err.Error()
	}
	g, names := r.Games[i], r.Seated(i)
	player, gain := names[0], g.Gain
	if gain < 0 && !contest.Solo {
		player, gain = names[1], -gain
	}
	switch {
	case g.Forfeit != "":
		return g.Forfeit
	case gain == 0 && !contest.Solo:
		return lang.Text("Nobody wins")
	case contest.Outcome != nil:
		return contest.Outcome(player, gain, len(g.Moves)).String()
	}
	return lang.Text("{player} gains {gain:g}", player, gain)
}

// Load reads a record, and has the referee go through all its games.
func Load(ctx context.Context, path string) (*Record, error) {
	text, err := userfile.Read(path, mostBytes)
	if err != nil {
		return nil, lang.Error("cannot read {path}: {err:w}. Name a record that hanpan arena --out wrote", path, err)
	}
	r, err := decode(ctx, text)
	if err != nil {
		return nil, lang.Error("cannot replay {path}: {err:w}. Name a record that hanpan arena --out wrote", path, err)
	}
	return r, nil
}

func decode(ctx context.Context, text []byte) (*Record, error) {
	var r Record
	err := json.Unmarshal(text, &r)
	switch {
	case r.Version > Version:
		return nil, lang.Error("it has version {version}, which needs a newer hanpan; this one reads version {newest}", r.Version, Version)
	case err != nil:
		return nil, lang.Error("it is not a whole record ({err:w})", err)
	case r.Version != Version || len(r.Games) == 0:
		return nil, lang.Error("it is not a record of games")
	}
	contest, err := r.Contest()
	if err != nil {
		return nil, err
	}
	for i, g := range r.Games {
		if err := g.check(ctx, contest, r.Setup(g.Seed)); err != nil {
			return nil, lang.Error("game {number}: {err:w}", i+1, err)
		}
	}
	return &r, nil
}

func (g Game) check(ctx context.Context, contest *games.Contest, setup games.Setup) error {
	left := g.Moves
	script := contest.Script(func() (move string, ok bool) {
		if ok = len(left) > 0; ok {
			move, left = left[0], left[1:]
		}
		return move, ok
	})
	again, err := Play(ctx, contest, setup, [2]games.Bot{script, script})
	switch {
	case g.Forfeit != "" && errors.Is(err, games.ErrNoMoreMoves):
		return nil
	case err != nil:
		return lang.Error("move {moves}: {err:w}", len(again.Moves)+1, err)
	case len(left) > 0 || g.Forfeit != "":
		return lang.Error("it goes on after the game's end at move {moves}", len(again.Moves))
	case again.Gain != g.Gain:
		return lang.Error("its moves gain {gain:g}, but it says {written:g}", again.Gain, g.Gain)
	}
	return nil
}
