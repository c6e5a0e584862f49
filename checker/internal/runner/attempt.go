package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"hanpan/checker/internal/callkit"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/userfile"
)

// LeftOut stands where what the code printed is cut off.
const LeftOut lang.Message = "\n(more was printed, and left out)\n"

// watchdogTime is how long a call may take when it is repeated only to see where it hangs.
const watchdogTime = 150 * time.Millisecond

// attempt is one check's run. It is the judge.Subject.
type attempt struct {
	ctx      context.Context
	runner   *Runner
	unit     *loadedUnit
	child    *child.Child
	explain  bool
	mapOrder hooks.MapOrder
	edit     hooks.Edit
	// seen, if set, is told what the check finds beyond its outcome.
	seen *Trial
	// record, if set, is given every answer.
	record io.Writer

	started bool
	asked   []string
	// rangedOverMap is set if some answer may depend on mapOrder.
	rangedOverMap bool
	// exit ended the check, if anything did.
	exit *child.ExitError
}

func (a *attempt) runOnce(check judge.Check, seed uint64) (Outcome, error) {
	outcome := Outcome{Task: check.Task, ID: check.ID, Name: check.Name.String(), Finding: Finding{Status: result.Pass}}
	verdict, err := check.Run(a, seed)
	outcome.asked = a.asked
	if a.child.Alive() && a.child.Dirty {
		a.child.Close()
	}
	if err != nil {
		return outcome, cmp.Or(a.ctx.Err(), err)
	}
	if verdict != nil {
		if a.seen != nil && a.seen.Verdict == nil {
			a.seen.Verdict, a.seen.mapOrder = verdict, a.mapOrder
		}
		finding, isFinding := errors.AsType[*Finding](verdict.Err)
		switch {
		case isFinding:
		case verdict.Err == nil:
			finding = &Finding{Status: result.Fail}
		case errors.Is(verdict.Err, wire.ErrShape):
			finding = fromProblem(a.unit.Mismatch(""))
		default:
			return outcome, verdict.Err
		}
		outcome.rule = verdict.Rule
		// A referee's failure shows the session already.
		if a.explain && a.seen == nil && verdict.Input != nil && verdict.Rule == "" {
			a.investigate(finding, verdict.Probe, verdict.Input)
		}
		outcome.Finding = *finding
		if finding.Status == result.Fail {
			outcome.Message = userfile.Printable(verdict.String())
		} else if finding.Status != result.Build && verdict.Call != "" {
			outcome.Message = userfile.Printable(judge.Failure{Call: verdict.Call}.String()) + "\n\n" + finding.Message
		}
	}
	outcome.answered = a.exit == nil && outcome.Status != result.Build
	return outcome, a.ctx.Err()
}

func (a *attempt) request(probe string) wire.Request {
	return wire.Request{Probe: a.unit.Name + "." + probe, MapOrder: a.mapOrder, Edit: a.edit}
}

// Ask implements judge.Subject. If the student's code is at fault, the error is a *Finding.
func (a *attempt) Ask(probe string, inputs [][]byte) ([][]byte, int, error) {
	if !slices.Contains(a.asked, probe) {
		a.asked = append(a.asked, probe)
	}
	if problem := a.unit.Unavailable(probe); problem != nil {
		return nil, -1, fromProblem(problem)
	}
	if !slices.Contains(a.unit.Probes, probe) {
		return nil, -1, fmt.Errorf("the probe has no function %s of one value that returns one", probe)
	}
	answers, err := a.call(probe, inputs)
	a.rangedOverMap = a.rangedOverMap || err == nil && a.child.RangedOverMap
	if exit, ok := errors.AsType[*child.ExitError](err); ok {
		a.exit = exit
		return nil, a.culprit(probe, inputs), Describe(a.unit.Built, exit, a.runner.Limits)
	}
	if err != nil {
		return nil, -1, err
	}
	if a.seen != nil {
		a.seen.cover(a.child.Coverage)
	}
	if a.record != nil {
		_, _ = a.record.Write(appendAnswers(nil, a.unit.Lesson, answers)) // a hash takes all
	}
	bodies := make([][]byte, len(answers))
	for i, answer := range answers {
		if answer.Panicked {
			return nil, i, describePanic(a.unit.Built, answer.Body)
		}
		bodies[i] = answer.Body
	}
	return bodies, -1, nil
}

// Expected implements judge.Solved.
func (a *attempt) Expected(function string, seed uint64) ([]callkit.Tried, error) {
	expected, err := a.runner.Expected(a.ctx, a.unit.Lesson, seed)
	return expected[function], err
}

func (a *attempt) call(probe string, inputs [][]byte) (answers []child.Answer, err error) {
	if !a.child.Alive() {
		if a.child, err = a.runner.start(a.ctx, a.unit.program.Path, 0); err != nil {
			return nil, err
		}
	}
	if !a.started {
		a.started = true
		a.child.ResetBudget()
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
	answers, _, exit := a.repeat(request, inputs, isHang(a.exit))
	if exit == nil || len(answers) == len(inputs) || isHang(a.exit) && exit.Stacks == nil {
		return -1
	}
	return len(answers)
}

// repeat runs calls again in a child of their own. It serves only the
// message, so any trouble of its own just leaves that shorter.
func (a *attempt) repeat(request wire.Request, inputs [][]byte, watched bool) ([]child.Answer, *child.Child, *child.ExitError) {
	watchdog := time.Duration(0)
	if watched {
		watchdog = watchdogTime
	}
	c, err := a.runner.start(a.ctx, a.unit.program.Path, watchdog)
	if err != nil {
		return nil, nil, nil
	}
	defer c.Close()
	answers, err := c.Call(a.ctx, request, inputs)
	exit, _ := errors.AsType[*child.ExitError](err)
	return answers, c, exit
}

// investigate repeats the failing call with its prints let through, and adds
// them to the finding, along with the place of a hang.
func (a *attempt) investigate(finding *Finding, probe string, input []byte) {
	hung := a.exit != nil && isHang(a.exit)
	if finding.Status == result.Build || !hung && !a.unit.MayPrint() {
		return
	}
	request := a.request(probe)
	request.Loud = true
	_, c, exit := a.repeat(request, [][]byte{input}, hung)
	if c == nil {
		return
	}
	printed, cut := c.Output.Head()
	if exit != nil && len(exit.Printed) <= len(printed) {
		printed, cut = exit.Printed, false
	}
	if hung && exit != nil {
		a.exit.Stacks = exit.Stacks
		*finding = *describeHang(a.unit.Built, a.exit, a.runner.Limits, cut)
	}
	if cut {
		printed += LeftOut.String()
	}
	finding.Output = userfile.Printable(printed)
}
