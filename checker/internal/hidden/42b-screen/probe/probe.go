// Package probe calls lesson 42b.
package probe

import (
	"errors"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	screen "hanpan/solutions/42b-screen"
)

// Scene is a state as plain data: the moves, White's first, on an empty board.
type Scene struct {
	Size    int
	Moves   []grid.Point
	Cursor  grid.Point
	Refusal string
}

func (in Scene) state() *screen.State {
	s := &screen.State{Game: omok.New(renju.Simple, grid.New(in.Size), grid.White), Cursor: in.Cursor}
	for _, p := range in.Moves {
		if _, err := s.Game.Play(p); err != nil {
			panic(err)
		}
	}
	if in.Refusal != "" {
		s.Refusal = errors.New(in.Refusal)
	}
	return s
}

func sceneOf(s *screen.State) Scene {
	scene := Scene{Size: s.Game.Size(), Cursor: s.Cursor}
	for _, m := range s.Game.Moves() {
		scene.Moves = append(scene.Moves, m.Point)
	}
	if refusal := s.Refusal; refusal != nil {
		scene.Refusal = reason(refusal).Error()
	}
	return scene
}

// reason drops the wrapping, whose words lessons 26 and 28 leave to the student.
func reason(err error) error {
	for _, known := range []error{grid.ErrTaken, omok.ErrNoMoves, omok.ErrOver} {
		if errors.Is(err, known) {
			return known
		}
	}
	return err
}

type Look struct {
	Board  string
	Cursor grid.Point
}

func Picture(in Look) string { return screen.Picture(grid.MustParse(in.Board), in.Cursor) }

func Status(in Scene) string { return in.state().Status() }

// AfterStatus returns the state as Status leaves it.
func AfterStatus(in Scene) Scene {
	s := in.state()
	s.Status()
	return sceneOf(s)
}

type Stepping struct {
	Size      int
	Cursor    grid.Point
	Direction five.Direction
}

func Step(in Stepping) grid.Point {
	s := Scene{Size: in.Size, Cursor: in.Cursor}.state()
	s.Step(in.Direction)
	return s.Cursor
}

func Press(keys []screen.Key) Scene {
	s := screen.New()
	for _, key := range keys {
		s.Press(key)
	}
	return sceneOf(s)
}
