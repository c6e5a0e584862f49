package bots

import (
	"context"
	"errors"
	"fmt"
	"slices"

	matgoprobe "hanpan/checker/bots/internal/probes/matgo"
	omokprobe "hanpan/checker/bots/internal/probes/omok"
	seotdaprobe "hanpan/checker/bots/internal/probes/seotda"
	"hanpan/checker/internal/exam"
	"hanpan/checker/internal/wire"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
)

// seat is a program with a child process of its own.
type seat Program

// Start returns a bot with a process of its own, for one goroutine at a time.
// It returns only legal moves. If the code is to blame for an error, that is a *Fault.
func (p *Program) Start() (bot Bot, stop func()) {
	s := &seat{p.sitting.Fork(0), p.options}
	return Bot{s.twoCard, s.blackjack, s.seotda, s.omok, s.matgo}, s.sitting.Close
}

func ask[Answer, Question any](ctx context.Context, s *seat, question Question) (answer Answer, err error) {
	body, err := s.sitting.Ask(ctx, 0, probeName, wire.Marshal(question))
	if ctx.Err() != nil {
		return answer, ctx.Err()
	}
	if finding, ok := errors.AsType[*exam.Finding](err); ok {
		return answer, faultOf(finding)
	}
	if err != nil {
		return answer, err
	}
	if total := s.options.Total; total > 0 && s.sitting.Spent(0) > total {
		return answer, &Fault{TooSlow, fmt.Sprintf("Its moves took more than %v in all.", total)}
	}
	if answer, err = wire.Unmarshal[Answer](body); err != nil {
		return answer, illegal("Its answer has another type than the lesson gives it.")
	}
	return answer, nil
}

func illegal(format string, args ...any) error { return &Fault{Illegal, fmt.Sprintf(format, args...)} }

func (s *seat) twoCard(ctx context.Context, d hands.Deal, _ uint64) (compare.Result, error) {
	n := [4]int{d.Player[0], d.Player[1], d.Computer[0], d.Computer[1]}
	result, err := ask[compare.Result](ctx, s, n)
	if err == nil && (result < compare.Draw || result > compare.ComputerWins) {
		err = illegal("Judge(%d, %d, %d, %d) returned %d, which is none of Draw, PlayerWins and ComputerWins.", n[0], n[1], n[2], n[3], result)
	}
	return result, err
}

func (s *seat) blackjack(ctx context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
	move, err := ask[blackjack.Move](ctx, s, v)
	if legal := offered(v); err == nil && !slices.Contains(legal, move) {
		err = illegal("It chose %v with %v against %v. The table allows: %v.", move, v.Hands[v.Active].Cards, v.Dealer[0], legal)
	}
	return move, err
}

// offered lists the moves that a view says are allowed.
func offered(v blackjack.View) []blackjack.Move {
	if v.Phase == blackjack.Insuring {
		return []blackjack.Move{blackjack.Insure, blackjack.Decline}
	}
	barred := map[blackjack.Move]bool{blackjack.Double: !v.Turn.CanDouble, blackjack.Split: !v.Turn.CanSplit, blackjack.Surrender: !v.Turn.CanSurrender}
	moves := []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	return slices.DeleteFunc(moves, func(m blackjack.Move) bool { return barred[m] })
}

func (s *seat) seotda(ctx context.Context, v equity.View, seed uint64) (betting.Action, error) {
	action, err := ask[betting.Action](ctx, s, seotdaprobe.Question{View: v, Seed: seed})
	if legal := v.Round.Legal(); err == nil && !slices.Contains(legal, action) {
		err = illegal("It chose %.20q with %v, when the bet to match was %d. The rules allow: %v.", action, v.Cards, v.Round.High(), legal)
	}
	return action, err
}

func (s *seat) omok(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
	answer, err := ask[omokprobe.Answer](ctx, s, omokprobe.Question{View: v, Seed: seed})
	if err != nil {
		return grid.Point{}, err
	}
	if answer.Error != "" {
		return grid.Point{}, illegal("It returned the error %.200q in place of a point.", answer.Error)
	}
	if err := v.Game().Check(answer.Point); err != nil {
		return grid.Point{}, illegal("It chose row %d, column %d for %v: %v.", answer.Point.Row, answer.Point.Col, v.Turn, errors.Unwrap(err))
	}
	return answer.Point, nil
}

func (s *seat) matgo(ctx context.Context, v matgo.View, seed uint64) (matgo.Move, error) {
	move, err := ask[matgo.Move](ctx, s, matgoprobe.Question{View: v, Seed: seed, Guesses: s.options.Guesses})
	if legal := v.Legal(); err == nil && !slices.Contains(legal, move) {
		err = illegal("It chose %.30q. The rules allow: %q.", move, legal)
	}
	return move, err
}
