package bots

import (
	"context"
	"errors"

	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// seat is a program with a child process of its own.
type seat Program

// Start returns a bot with a process of its own, for one goroutine at a time.
// It returns only legal moves. If the code is to blame for an error, that is a *Fault.
func (p *Program) Start() (bot Bot, stop func()) {
	s := &seat{p.session.Fork(0), p.options}
	return Bot{TwoCard: s.twoCard, Blackjack: s.blackjack, Seotda: s.seotda, Omok: s.omok, Matgo: s.matgo}, s.session.Close
}

func ask[Answer, Question any](ctx context.Context, s *seat, question Question) (answer Answer, err error) {
	body, err := s.session.Ask(ctx, 0, probeName, wire.Marshal(question))
	if ctx.Err() != nil {
		return answer, ctx.Err()
	}
	if finding, ok := errors.AsType[*runner.Finding](err); ok {
		return answer, faultOf(finding)
	}
	if err != nil {
		return answer, err
	}
	if total := s.options.Total; total > 0 && s.session.Spent(0) > total {
		return answer, &Fault{TooSlow, lang.Text("Its moves took more than {total} in all.", total)}
	}
	if answer, err = wire.Unmarshal[Answer](body); err != nil {
		return answer, illegal("Its answer has another type than the lesson gives it.")
	}
	return answer, nil
}

func illegal(m lang.Message, values ...any) error { return &Fault{Illegal, lang.Text(m, values...)} }
