package runner

import (
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	"hanpan/internal/result"
)

const mapOrderMatters lang.Message = "Your result depends on the order of a range over a map. Go changes that order from run to run, " +
	"so this code is right only by luck. Range over a slice, or sort the keys first."

// run runs a check. If the code ranges over a map meanwhile, it runs the check
// again under each fixed order, so that luck decides nothing.
func (a *attempt) run(check judge.Check, seed uint64) (Outcome, error) {
	outcome, err := a.runOnce(check, seed)
	if err != nil || !a.rangedOverMap || outcome.Status == result.Timeout {
		return outcome, err
	}
	var passed, failed bool
	for order := hooks.Rising; order <= hooks.LastOrder; order++ {
		*a = attempt{ctx: a.ctx, runner: a.runner, unit: a.unit, child: a.child, explain: a.explain && !failed, mapOrder: order, edit: a.edit, seen: a.seen}
		again, err := a.runOnce(check, seed)
		switch {
		case err != nil:
			return outcome, err
		case again.Status == result.Timeout:
			return outcome, nil // putting keys in order takes time, which is not the student's
		case again.Status == result.Pass:
			passed = true
		case !failed:
			outcome, failed = again, true
		}
		if passed && failed {
			outcome.Message += "\n\n" + mapOrderMatters.String()
			if a.seen != nil {
				a.seen.MapOrderMatters = true
			}
			break
		}
	}
	return outcome, nil
}
