package gomocup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
	"hanpan/solutions/engine"
)

// The bits of INFO rule. Any other, such as caro's 8, is not played.
const (
	exactFiveBit  = 1
	continuousBit = 2
	renjuBit      = 4
)

// A session is lesson 33's engine, with what that does not keep.
type session struct {
	player Player
	brain  *brain.Engine
	// choose makes the next move. A command may put its own in for one move.
	choose brain.Chooser
	// width and height are the part of the lesson's square board that is played on.
	width, height int
	// spent holds the stones of finished rows in a continuous game.
	spent []grid.Point
	// badRule answers every request for a move, as a manager reads no reply to INFO.
	badRule error
	// block is the command whose lines are being read, up to DONE.
	block string
	lines []string
}

func newSession(player Player) *session {
	s := &session{player: player}
	s.choose = s.search
	s.brain = brain.New(player.Name, player.Version, func(ctx context.Context, v renju.View, limits brain.Limits) (grid.Point, error) {
		if s.badRule != nil {
			return grid.Point{}, s.badRule
		}
		for p := range v.Board.Points() {
			if s.blocked(p) {
				v.Board.Set(p, engine.Blocked)
			}
		}
		return s.choose(ctx, v, limits)
	})
	return s
}

// handle obeys one line, and returns the reply, or "" if there is none.
func (s *session) handle(ctx context.Context, line string) string {
	command, rest := brain.Split(line)
	if s.block != "" {
		return s.collect(ctx, line)
	}
	switch command {
	case "BOARD", "SWAP2BOARD":
		s.block, s.lines = command, nil
		return ""
	case "INFO":
		s.info(rest)
		return ""
	case "START":
		return brain.Reply("OK", s.start(rest))
	case "RECTSTART":
		return brain.Reply("OK", s.startRectangle(rest))
	case "RESTART":
		s.spent = nil
	case "PLAY":
		return brain.Reply(s.play(ctx, rest))
	case "TURN":
		if err := errors.Join(s.badRule, s.checkUsable(rest)); err != nil {
			return brain.Reply("", err)
		}
	}
	return s.brain.Handle(ctx, line)
}

func (s *session) collect(ctx context.Context, line string) string {
	if !strings.EqualFold(line, "DONE") {
		// One stone more than any board holds is enough to be refused.
		if line != "" && len(s.lines) <= renju.MaxSize*renju.MaxSize {
			s.lines = append(s.lines, line)
		}
		return ""
	}
	command := s.block
	s.block = ""
	if command == "SWAP2BOARD" {
		return brain.Reply(s.swap2(ctx, s.lines))
	}
	if err := s.setBoard(s.lines); err != nil {
		return brain.Reply("", err)
	}
	return brain.Reply(s.brain.Move(ctx))
}

func (s *session) info(text string) {
	key, value := brain.Split(text)
	if bits, err := strconv.Atoi(value); key == "RULE" && err == nil {
		if s.badRule = nil; bits&^(exactFiveBit|continuousBit|renjuBit) != 0 {
			s.badRule = fmt.Errorf("rule %d is not supported: use 0 (freestyle), 1 (standard) or 4 (renju), plus 2 for a continuous game", bits)
		}
		text = "rule " + strconv.Itoa(max(bits&renjuBit, bits&exactFiveBit))
	}
	_ = s.brain.Info(text) // The protocol lets a brain ignore any INFO, and answer none.
}

func (s *session) start(text string) error {
	if err := s.brain.Start(text); err != nil {
		return err
	}
	size, _ := strconv.Atoi(text) // Start has read it.
	s.width, s.height, s.spent = size, size, nil
	return nil
}

func (s *session) startRectangle(text string) error {
	corner, err := brain.ParseXY(text)
	if err != nil {
		return fmt.Errorf("%q is not a width and a height such as 20,15", text)
	}
	if err := renju.Freestyle.CheckSize(min(corner.Col, corner.Row)); err != nil {
		return err
	}
	if err := s.start(strconv.Itoa(max(corner.Col, corner.Row))); err != nil {
		return err
	}
	s.width, s.height = corner.Col, corner.Row
	return nil
}

func (s *session) outside(p grid.Point) bool {
	return p.Col < 0 || p.Col >= s.width || p.Row < 0 || p.Row >= s.height
}

func (s *session) blocked(p grid.Point) bool { return s.outside(p) || slices.Contains(s.spent, p) }

// checkUsable refuses a blocked point. Every other fault is the lesson's to name.
func (s *session) checkUsable(text string) error {
	p, err := brain.ParseXY(text)
	switch {
	case err != nil || s.width == 0 || !s.blocked(p):
		return nil
	case s.outside(p):
		return fmt.Errorf("%s: %w", text, grid.ErrOffBoard)
	}
	return fmt.Errorf("%s: %w", text, grid.ErrTaken)
}

// setBoard replaces the stones. If a line is bad, it changes nothing.
func (s *session) setBoard(lines []string) error {
	var stones []string
	var spent []grid.Point
	for _, line := range lines {
		comma := max(strings.LastIndex(line, ","), 0)
		p, err := brain.ParseXY(line[:comma])
		switch {
		case err == nil && s.width > 0 && s.outside(p):
			return fmt.Errorf("%s: %w", line[:comma], grid.ErrOffBoard)
		case err == nil && strings.TrimSpace(line[comma+1:]) == "3":
			spent = append(spent, p)
		default:
			stones = append(stones, line)
		}
	}
	if err := s.brain.SetBoard(stones); err != nil {
		return err
	}
	s.spent = spent
	return nil
}

// search is the player's own choice. It knows only the middle of a square board.
func (s *session) search(ctx context.Context, v renju.View, limits brain.Limits) (grid.Point, error) {
	middle := grid.Point{Row: s.height / 2, Col: s.width / 2}
	if s.width != s.height && v.Board.Count(grid.Empty) == s.width*s.height {
		return middle, nil
	}
	return s.player.Choose(ctx, v, limits)
}

// moveBy makes one move by another chooser than the player's.
func (s *session) moveBy(ctx context.Context, choose brain.Chooser) (string, error) {
	s.choose = choose
	defer func() { s.choose = s.search }()
	return s.brain.Move(ctx)
}

// play makes the move that the manager imposes.
func (s *session) play(ctx context.Context, text string) (string, error) {
	return s.moveBy(ctx, func(_ context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
		p, err := brain.ParseXY(text)
		if err == nil && !v.Board.Free(p) {
			err = fmt.Errorf("%s is not a free point", text)
		}
		return p, err
	})
}
