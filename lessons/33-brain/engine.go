// Given: an engine's board, and the things that a manager can ask of it.

package brain

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	grid "hanpan/lessons/26-grid"
	renju "hanpan/lessons/29-renju"
	search "hanpan/lessons/32-search"
)

// Chooser is a search.Bot that is also told the limits, such as its memory.
// The deadline of ctx is the limits' Budget.
type Chooser func(ctx context.Context, v renju.View, limits Limits) (grid.Point, error)

// FromBot returns the chooser for a bot that needs no limit but the deadline.
func FromBot(bot search.Bot) Chooser {
	return func(ctx context.Context, v renju.View, _ Limits) (grid.Point, error) {
		return bot(ctx, v)
	}
}

// The protocol knows no colours, only whose a stone is. View works them out.
const (
	mine   = grid.Black
	theirs = grid.White
)

var errNotStarted = errors.New("there is no board yet: send START first")

// Engine is one player in a match.
type Engine struct {
	name, version string
	choose        Chooser
	limits        Limits
	board         grid.Board // nil until START
}

// New returns an engine that has its moves chosen by choose.
func New(name, version string, choose Chooser) *Engine {
	return &Engine{name: name, version: version, choose: choose, limits: DefaultLimits()}
}

// Reply returns text, or an ERROR line if err is not nil.
func Reply(text string, err error) string {
	if err != nil {
		return "ERROR " + strings.ReplaceAll(err.Error(), "\n", "; ") // a second line would be taken for a move
	}
	return text
}

// About returns the reply to ABOUT.
func (e *Engine) About() string {
	return fmt.Sprintf("name=%q, version=%q", e.name, e.version)
}

// Start begins a game on an empty board, whose size is given as text.
func (e *Engine) Start(text string) error {
	size, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("%q is not a board's size", text)
	}
	if err := e.limits.Rules.CheckSize(size); err != nil {
		return err
	}
	if e.board != nil {
		e.limits.Left = e.limits.Match
	}
	e.board = grid.New(size)
	return nil
}

// Restart begins a new game on a board of the same size.
func (e *Engine) Restart() error {
	if e.board == nil {
		return errNotStarted
	}
	return e.Start(strconv.Itoa(len(e.board)))
}

// Oppose puts the opponent's stone on the point "x,y".
func (e *Engine) Oppose(text string) error {
	if e.board == nil {
		return errNotStarted
	}
	return place(e.board, text, theirs)
}

// TakeBack takes the stone off the point "x,y".
func (e *Engine) TakeBack(text string) error {
	if e.board == nil {
		return errNotStarted
	}
	p, err := ParseXY(text)
	if err != nil {
		return err
	}
	if e.board.At(p) == grid.Empty {
		return fmt.Errorf("%s holds no stone", text)
	}
	e.board.Set(p, grid.Empty)
	return nil
}

// SetBoard replaces the stones with those in lines of "x,y,f". If a line is
// bad, it changes nothing.
func (e *Engine) SetBoard(lines []string) error {
	if e.board == nil {
		return errNotStarted
	}
	board := grid.New(len(e.board))
	for _, line := range lines {
		comma := strings.LastIndex(line, ",")
		owner, ok := map[string]grid.Stone{"1": mine, "2": theirs}[strings.TrimSpace(line[comma+1:])]
		if !ok || strings.Count(line, ",") != 2 {
			return fmt.Errorf("%q is not x,y,1 or x,y,2", line)
		}
		if err := place(board, line[:comma], owner); err != nil {
			return err
		}
	}
	e.board = board
	return nil
}

// Move chooses the engine's move, plays it, and returns it as "x,y".
func (e *Engine) Move(ctx context.Context) (string, error) {
	if e.board == nil {
		return "", errNotStarted
	}
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, e.limits.Budget())
	defer cancel()
	p, err := e.choose(ctx, e.view(), e.limits)
	// Not every manager sends time_left, so keep count here too.
	e.limits.Left = max(e.limits.Left-time.Since(began), 0)
	if err != nil {
		return "", err
	}
	if err := e.board.Place(p, mine); err != nil {
		return "", err
	}
	return fmt.Sprintf("%d,%d", p.Col, p.Row), nil
}

// view returns the position in its true colours. Black moves first, so an
// engine that is a stone behind on its turn is White.
func (e *Engine) view() renju.View {
	v := renju.View{Rules: e.limits.Rules, Board: e.board.Clone(), Turn: grid.Black}
	if e.board.Count(mine) < e.board.Count(theirs) {
		v.Turn = grid.White
		for p := range v.Board.Points() {
			v.Board.Set(p, v.Board.At(p).Other())
		}
	}
	return v
}

func place(b grid.Board, text string, owner grid.Stone) error {
	p, err := ParseXY(text)
	if err != nil {
		return err
	}
	if err := b.Place(p, owner); err != nil {
		// Place names the point row first, which would mislead here.
		return fmt.Errorf("%s: %w", text, errors.Unwrap(err))
	}
	return nil
}
