package myomok

import (
	"cmp"
	"fmt"
	"slices"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

const moveRule lang.Message = "Until the game is over, the program waits for the next move."

// move is a typed line: a stone for a point, or one that is refused by a rule.
type move struct {
	typed   string
	to      point
	refusal lang.Message
}

func movesTo(points ...point) (moves []move) {
	for _, p := range points {
		moves = append(moves, move{typed: fmt.Sprint(p.row, p.col), to: p})
	}
	return moves
}

// game is a list of moves, of which only the last may end it.
type game struct {
	moves []move
	// winner is empty for a draw, and zero for a game that goes on. rule says why.
	winner stone
	rule   lang.Message
	// quietRule says why the other moves do not end the game.
	quietRule lang.Message
}

func (g game) wonBy(side stone, rule lang.Message) game {
	g.winner, g.rule = side, rule
	return g
}

// lines returns what is typed, from the menu on.
func (g game) lines() []string {
	lines := []string{choicePlay}
	for _, m := range g.moves {
		lines = append(lines, m.typed)
	}
	return lines
}

// playAll plays each game in a session of its own.
func playAll(t *judge.T, games ...game) []*referee.Session {
	var setups []referee.Setup
	for _, g := range games {
		setups = append(setups, referee.Setup{Plan: g.lines()})
	}
	sessions := program().StartEach(t, setups...)
	for i, s := range sessions {
		games[i].play(s)
	}
	return sessions
}

// table is a session, with the position that it should have.
type table struct {
	*referee.Session
	board board
	turn  stone
}

// play starts the game from the menu, and judges each move.
func (g game) play(s *referee.Session) {
	t := table{s, emptyBoard(), white}
	t.enter(choicePlay, menuRule)
	t.readPicture("After 1 at the menu, the board is printed, and then the Turn: line.").want(t.board, "A new game starts on an empty board.")
	t.wantTurn("White begins every game.", "A new game has no winner yet.")

	quiet := cmp.Or(g.quietRule, "No side has five in a line, and the board is not full.")
	for i, m := range g.moves {
		t.enter(m.typed, moveRule)
		if m.refusal != "" {
			t.wantRefusal(m.refusal)
			continue
		}
		t.wantStone(m.to)
		if i == len(g.moves)-1 && g.winner != 0 {
			t.wantWinner(g.winner, g.rule)
		} else {
			t.wantTurn("After each stone, it is the other side's turn.", quiet)
		}
	}
}

func (t *table) enter(line string, rule lang.Message) {
	t.Skip()
	t.Type(line, rule)
}

// readPicture returns the board that stands before the next Turn: or Winner: line.
func (t *table) readPicture(rule lang.Message) picture {
	lines := t.Unread()
	end := slices.IndexFunc(lines, func(line referee.Line) bool {
		_, ok := line.As("Turn", "Winner")
		return ok
	})
	fail := t.FailHere
	if end >= 0 {
		lines, fail = lines[:end], lines[end].Fail
	}
	p, found := lastPicture(lines)
	if !found {
		fail("{rule} No board has come by this point. A row is its number and then ten points, each a dot, a W or a B, with spaces between them and nothing else.", rule)
	}
	return p
}

func (t *table) wantStone(to point) {
	if line, ok := t.Peek("Refused"); ok {
		line.Fail("The point at {point} is on the board and empty, so this move is allowed.", to)
	}
	p := t.readPicture("After each move, the board is printed, and then the Turn: or Winner: line.")
	swapped := t.board
	swapped[to.col][to.row], t.board[to.row][to.col] = t.turn, t.turn
	switch shown := p.board[to.row][to.col]; {
	case shown == empty && p.board == swapped:
		p.rows[to.col].Fail("A move is the row first and then the column, so this stone belongs on {point}.", to)
	case shown == empty:
		p.rows[to.row].Fail("A move puts a stone on its point, but {point} is still empty.", to)
	case shown != t.turn:
		p.rows[to.row].Fail("It was {turn}'s turn, so the stone on {point} is {letter:c}.", t.turn, to, t.turn)
	}
	p.want(t.board, "A move changes no point but its own.")
	t.turn = t.turn.other()
}

func (t *table) wantTurn(rule, notOver lang.Message) {
	if line, ok := t.Peek("Winner"); ok {
		line.Fail("{notOver} So the game is not over.", notOver)
	}
	t.wantSide(t.Expect("Turn", "After the board comes the side to move, as in Turn: White."), rule)
}

func (t *table) wantSide(line referee.Line, rule lang.Message) {
	if !line.Is(white.String()) && !line.Is(black.String()) {
		line.Fail("After Turn: comes one word: White or Black. Anything more needs a line of its own.")
	}
	if !line.Is(t.turn.String()) {
		line.Fail("{rule} So this line should be Turn: {turn}.", rule, t.turn)
	}
}

func (t *table) wantRefusal(rule lang.Message) {
	lines := t.Unread()
	if line, ok := t.Peek("Winner"); ok {
		line.Fail("{rule} A refused move does not end the game.", rule)
	}
	turn, hasTurn := t.Peek("Turn")
	t.Expect("Refused", rule)
	if p, found := lastPicture(lines); found {
		p.want(t.board, "A refused move changes nothing.")
	}
	if hasTurn {
		t.wantSide(turn, "After a refusal, the same side moves again.")
	}
	t.MustWait("After a refusal, the program waits for another move.")
}

func (t *table) wantWinner(winner stone, rule lang.Message) {
	if line, ok := t.Peek("Turn", "Winner"); ok && line.Label == "Turn" {
		line.Fail("{rule} So Winner: {winner} stands in place of this line.", rule, winner)
	}
	line := t.Expect("Winner", lang.With("{rule} After the last board comes the winner.", rule))
	if !line.Is(white.String()) && !line.Is(black.String()) && !line.Is(empty.String()) {
		line.Fail("After Winner: comes one word: White, Black or nobody. Anything more needs a line of its own.")
	}
	if !line.Is(winner.String()) {
		line.Fail("{rule} So this line should be Winner: {winner}.", rule, winner)
	}
	if again, ok := t.Peek("Winner"); ok {
		again.Fail("A game has one result, so it has one line with Winner:.")
	}
}
