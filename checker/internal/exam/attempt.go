package exam

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/wire"
)

// patience is how long a call may take when it is repeated only to see where it hangs.
const patience = 150 * time.Millisecond

// attempt is one check's run. It is the judge.Subject.
type attempt struct {
	ctx      context.Context
	examiner *Examiner
	seat     *seat
	child    *child.Child
	explain  bool

	started    bool
	transcript []exchange
	// death ended the check, if anything did.
	death *child.Death
}

func (a *attempt) run(check judge.Check, seed uint64) (Outcome, error) {
	outcome := Outcome{Task: check.Task, Name: check.Name, Finding: Finding{Status: Pass}}
	verdict, err := check.Run(a, seed)
	if a.child.Alive() && a.child.Dirty {
		a.child.Close()
	}
	if err != nil {
		return outcome, err
	}
	if verdict != nil {
		finding, isFinding := errors.AsType[*Finding](verdict.Err)
		switch {
		case isFinding:
		case verdict.Err == nil:
			finding = &Finding{Status: Fail}
		case errors.Is(verdict.Err, wire.ErrShape):
			finding = fromProblem(a.seat.Amiss(""))
		default:
			return outcome, verdict.Err
		}
		if a.explain && verdict.Input != nil {
			a.investigate(finding, verdict.Probe, verdict.Input)
		}
		outcome.Finding = *finding
		if finding.Status == Fail {
			outcome.Message = printable(verdict.String())
		} else if finding.Status != Build && verdict.Call != "" {
			outcome.Message = printable(judge.Failure{Call: verdict.Call}.String()) + "\n\n" + finding.Message
		}
	}
	if a.death == nil && outcome.Status != Build {
		outcome.transcript = append([]exchange{}, a.transcript...)
	}
	return outcome, a.ctx.Err()
}

func (a *attempt) request(probe string) wire.Request {
	return wire.Request{Probe: a.seat.Name + "." + probe}
}

// Ask implements judge.Subject. If the student's code is at fault, the error is a *Finding.
func (a *attempt) Ask(probe string, inputs [][]byte) ([][]byte, int, error) {
	if problem := a.seat.Unavailable(probe); problem != nil {
		return nil, -1, fromProblem(problem)
	}
	if !slices.Contains(a.seat.Probes, probe) {
		return nil, -1, fmt.Errorf("the probe has no function %s of one value that returns one", probe)
	}
	answers, err := a.call(probe, inputs)
	if death, ok := errors.AsType[*child.Death](err); ok {
		a.death = death
		return nil, a.culprit(probe, inputs), Describe(a.seat.Built, death, a.examiner.Limits)
	}
	if err != nil {
		return nil, -1, err
	}
	a.transcript = append(a.transcript, exchange{probe, inputs, answers})
	bodies := make([][]byte, len(answers))
	for i, answer := range answers {
		if answer.Panicked {
			return nil, i, describePanic(a.seat.Built, answer.Body)
		}
		bodies[i] = answer.Body
	}
	return bodies, -1, nil
}

func (a *attempt) call(probe string, inputs [][]byte) (answers []child.Answer, err error) {
	if !a.child.Alive() {
		if a.child, err = a.examiner.start(a.ctx, a.seat.program.Path, 0); err != nil {
			return nil, err
		}
	}
	if !a.started {
		a.started = true
		a.child.Refill()
	}
	return a.child.Call(a.ctx, a.request(probe), inputs)
}

// culprit finds which input killed the child, by going through them again
// one answer at a time. It returns -1 if none does so by itself.
func (a *attempt) culprit(probe string, inputs [][]byte) int {
	if len(inputs) == 1 {
		return 0
	}
	if !a.explain {
		return -1
	}
	request := a.request(probe)
	request.Stepwise = true
	answers, _, death := a.repeat(request, inputs, isHang(a.death))
	if death == nil || len(answers) == len(inputs) || isHang(a.death) && death.Stacks == nil {
		return -1
	}
	return len(answers)
}

// repeat runs calls again in a child of their own. It serves only the
// message, so any trouble of its own just leaves that shorter.
func (a *attempt) repeat(request wire.Request, inputs [][]byte, watched bool) ([]child.Answer, *child.Child, *child.Death) {
	watchdog := time.Duration(0)
	if watched {
		watchdog = patience
	}
	c, err := a.examiner.start(a.ctx, a.seat.program.Path, watchdog)
	if err != nil {
		return nil, nil, nil
	}
	defer c.Close()
	answers, err := c.Call(a.ctx, request, inputs)
	death, _ := errors.AsType[*child.Death](err)
	return answers, c, death
}

// investigate repeats the failing call with its prints let through, and adds
// them to the finding, along with the place of a hang.
func (a *attempt) investigate(finding *Finding, probe string, input []byte) {
	hung := a.death != nil && isHang(a.death)
	if finding.Status == Build || !hung && !a.seat.MayPrint() {
		return
	}
	request := a.request(probe)
	request.Loud = true
	_, c, death := a.repeat(request, [][]byte{input}, hung)
	if c == nil {
		return
	}
	printed, cut := c.Output.Head()
	if death != nil && len(death.Printed) <= len(printed) {
		printed, cut = death.Printed, false
	}
	if hung && death != nil {
		a.death.Stacks = death.Stacks
		*finding = *describeHang(a.seat.Built, a.death, a.examiner.Limits, cut)
	}
	if cut {
		printed += "\n(more was printed, and left out)\n"
	}
	finding.Output = printable(printed)
}
