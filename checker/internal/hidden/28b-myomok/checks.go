// Package myomok is the referee of project 28b.
package myomok

import (
	"slices"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	straight, diagonal := []direction{across, down}, []direction{falling, rising}
	return []judge.Check{
		judge.Custom(1, "menu", "2 shows the rules, 3 quits, and anything else is asked again", checkMenu),
		judge.Custom(2, "empty-board", "A game starts on an empty board, with White", func(t *judge.T) { playAll(t, game{}) }),
		judge.Custom(3, "moves", "Each move puts a stone on its point, and passes the turn", checkMoves),
		judge.Custom(4, "refusals", "A bad move is refused, and the same side moves again", checkRefusals),
		judge.Custom(5, "straight-five", "Five or more win, across or down", func(t *judge.T) { playAll(t, wins(t.Rand, straight)...) }),
		judge.Custom(5, "straight-short", "Less than five in a line do not win", func(t *judge.T) { playAll(t, nearWins(t.Rand, straight)...) }),
		judge.Custom(6, "diagonal-five", "Five or more win along a diagonal", func(t *judge.T) { playAll(t, wins(t.Rand, diagonal)...) }),
		judge.Custom(6, "diagonal-short", "Less than five on a diagonal do not win", func(t *judge.T) { playAll(t, nearWins(t.Rand, diagonal)...) }),
		judge.Custom(7, "full-board", "A full board is a draw, unless its last stone makes five", checkFullBoard),
		judge.Custom(8, "next-game", "After a game comes the menu, and a new game starts afresh", checkNextGame),
	}
}

// The menu's choices.
const (
	choicePlay  = "1"
	choiceRules = "2"
	choiceQuit  = "3"
)

const (
	menuRule  lang.Message = "The program shows a menu, and waits for a choice."
	quitRule  lang.Message = "After 3 at the menu, the program ends."
	rulesRule lang.Message = "After 2 at the menu come the rules, in a line that starts with Rules:."
)

func program() referee.Program { return referee.Of("28b-myomok") }

func showRules(s *referee.Session) {
	s.Skip()
	s.Type(choiceRules, menuRule)
	s.Expect("Rules", rulesRule)
	wantMenu(s, "After the rules, the menu asks again.")
}

// wantMenu fails if the program has ended, or has begun a game.
func wantMenu(s *referee.Session, rule lang.Message) {
	if line, ok := s.Peek("Turn"); ok {
		line.Fail("{rule} Only the choice 1 starts a game.", rule)
	}
	s.MustWait(rule)
}

func quit(s *referee.Session) {
	s.Type(choiceQuit, menuRule)
	s.MustEnd(quitRule)
}

func checkMenu(t *judge.T) {
	s := program().Start(t, referee.Setup{})
	wantMenu(s, menuRule)
	showRules(s)
	showRules(s)
	quit(s)

	for _, other := range []string{"4", "0", "banana", ""} {
		s = program().Start(t, referee.Setup{})
		s.Type(other, menuRule)
		wantMenu(s, "After anything but 1, 2 or 3, the menu asks again.")
		showRules(s)
		quit(s)
	}
	program().Start(t, referee.Setup{}).EndInput(menuRule)
}

func checkMoves(t *judge.T) {
	sample := game{moves: movesTo(point{0, 3}, point{1, 0}, point{9, 9}, point{0, 0}, point{9, 0}, point{0, 9})}
	sample.moves = append(sample.moves, move{typed: "2   7", to: point{2, 7}})
	playAll(t, sample, game{moves: fill(t.Rand, drawnBoard)[:40]})

	s := playAll(t, game{moves: sample.moves[:2]})[0]
	s.EndInput(moveRule)
	if line, ok := s.Peek("Winner"); ok {
		line.Fail("When the input ends, the program ends. Nobody has won or drawn.")
	}
}

func checkRefusals(t *judge.T) {
	const (
		taken   lang.Message = "A point that holds a stone is refused, whichever side's it is."
		outside lang.Message = "Rows and columns go from 0 to 9, and any other point is refused."
		noPoint lang.Message = "A line that is not exactly two whole numbers is refused."
	)
	var games []game
	for _, bad := range []move{
		{typed: "0 3", refusal: taken}, {typed: "1 0", refusal: taken},
		{typed: "10 4", refusal: outside}, {typed: "4 10", refusal: outside},
		{typed: "-1 4", refusal: outside}, {typed: "4 -1", refusal: outside}, {typed: "55 99", refusal: outside},
		{typed: "x 4", refusal: noPoint}, {typed: "4 x", refusal: noPoint}, {typed: "banana", refusal: noPoint},
		{typed: "4", refusal: noPoint}, {typed: "", refusal: noPoint}, {typed: "4 5 6", refusal: noPoint},
	} {
		// Each side is refused, and Black twice running.
		games = append(games, game{moves: slices.Concat(
			movesTo(point{0, 3}, point{1, 0}), []move{bad}, movesTo(point{7, 2}), []move{bad, bad}, movesTo(point{4, 5}),
		)})
	}
	playAll(t, games...)
}

func checkFullBoard(t *judge.T) {
	lastWins := game{moves: fill(t.Rand, wonBoard), winner: black, rule: "The last stone fills the board, but it also makes five, and that wins."}
	last := slices.IndexFunc(lastWins.moves, func(m move) bool { return m.to == point{9, 0} })
	lastWins.moves[last], lastWins.moves[size*size-1] = lastWins.moves[size*size-1], lastWins.moves[last]

	refused := drawnGame(t.Rand)
	refused.quietRule = "The game goes on while a point is empty, and a refused move fills none."
	refused.moves = slices.Insert(refused.moves, 1,
		move{typed: refused.moves[0].typed, refusal: "A point that holds a stone is refused."},
		move{typed: "banana", refusal: "A line that is not two whole numbers is refused."})
	playAll(t, drawnGame(t.Rand), lastWins, refused)
}

func checkNextGame(t *judge.T) {
	won := func(side stone, start point) game {
		return shape{stones: across.line(start, five)}.playedBy(t.Rand, side).wonBy(side, "Five across win.")
	}
	games := []game{won(white, point{3, 2}), won(black, point{3, 2}), drawnGame(t.Rand), won(white, point{7, 5})}
	var plan []string
	for _, g := range games {
		plan = append(append(plan, g.lines()...), choiceRules)
	}
	s := program().Start(t, referee.Setup{Plan: append(plan, choiceQuit)})
	for _, g := range games {
		g.play(s)
		wantMenu(s, "After the Winner: line, the menu comes back.")
		showRules(s)
	}
	quit(s)
}
