// Package deadline holds the hidden tests of lesson 31c.
package deadline

import (
	"context"
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/31c-deadline/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	minimax "hanpan/solutions/31b-minimax"
	deadline "hanpan/solutions/31c-deadline"
)

const msPerHour = 3_600_000

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	search := judge.Call(probe.Search, showLook).Shown(func(out probe.Found) string {
		if out.Error == "" {
			return fmt.Sprintf("%d, nil", out.Value)
		}
		return fmt.Sprintf("%d, %s", out.Value, out.Error)
	})
	deepen := judge.Call(probe.Deepen, showSteps).Shown(func(out probe.Deepened) string {
		return lang.Text("{plan:+v}, after jobs at depths {depths}", out.Plan, out.Depths)
	})
	think := judge.Call(probe.Think, func(ms int) string { return fmt.Sprintf("Think(ctx, job, %d)", ms) }).Shown(showTimed)
	cancelled := probe.Found{Error: context.Canceled.Error()}

	return []judge.Check{
		search.Table(1, "search-table", "A search that is left alone finds the value", []judge.Case[probe.Look, probe.Found]{
			{In: probe.Look{}, Want: probe.Found{Value: minimax.Loss}, Why: "An empty pile is a loss, at any depth."},
			{In: probe.Look{Pile: 4, Depth: 2}, Want: probe.Found{Value: minimax.Unknown}, Why: "The win takes three moves."},
			{In: probe.Look{Pile: 4, Depth: 3}, Want: probe.Found{Value: minimax.Win}, Why: "The win takes three moves."},
		}),
		search.Compare(1, "search-compare", "Every pile is searched to every depth", func(*rand.Rand) (inputs []probe.Look) {
			for pile := range 10 {
				for depth := range pile + 2 {
					inputs = append(inputs, probe.Look{Pile: pile, Depth: depth})
				}
			}
			return inputs
		}),
		search.Table(1, "search-stops", "A search gives up when its context ends", []judge.Case[probe.Look, probe.Found]{
			{In: probe.Look{Pile: 4, Depth: 3, Cancel: true}, Want: cancelled, Why: "Every call begins by asking ctx.Err()."},
			{In: probe.Look{Cancel: true}, Want: cancelled, Why: "The context is asked before the pile is tested."},
			{In: probe.Look{Pile: 4, Cancel: true}, Want: cancelled, Why: "The context is asked before the depth is tested."},
			{In: probe.Look{Pile: 4, Depth: 3, Expired: true}, Want: probe.Found{Error: context.DeadlineExceeded.Error()}, Why: "The error is the one that ctx.Err() returns."},
			{In: probe.Look{Pile: 20, Depth: 8, Cancel: true, After: 5}, Want: cancelled, Why: "The deeper calls ask too, and their error is passed up."},
			{In: probe.Look{Pile: 20, Depth: 8, Cancel: true, After: 300}, Want: cancelled, Why: "Every call asks, the deepest too, and its error is passed up."},
		}),

		deepen.Table(2, "deepen-table", "The last finished plan is returned", []judge.Case[probe.Steps, probe.Deepened]{
			{In: probe.Steps{MaxDepth: 3, Finish: 9}, Want: deepened(3, 1, 2, 3), Why: "The depths go from 1 up to and including maxDepth."},
			{In: probe.Steps{MaxDepth: 1, Finish: 9}, Want: deepened(1, 1), Why: "The depths go from 1 up to and including maxDepth."},
			{In: probe.Steps{MaxDepth: 6, Finish: 2}, Want: deepened(2, 1, 2, 3), Why: "The job gets ctx, and its first error ends the loop. Depth 2 was the last to finish."},
			{In: probe.Steps{MaxDepth: 6, Finish: 4}, Want: deepened(4, 1, 2, 3, 4, 5), Why: "The job gets ctx, and its first error ends the loop. Depth 4 was the last to finish."},
			{In: probe.Steps{MaxDepth: 6}, Want: probe.Deepened{Plan: deadline.Plan{Take: 1}, Depths: []int{1}}, Why: "No job finished, so the plan is Plan{Take: 1}."},
		}),

		think.Property(3, "think-timeout", "The job gets a context with the time limit", func(*rand.Rand) []int {
			return []int{msPerHour, 5 * msPerHour}
		}, judgeThink),
	}
}

// deepened returns the plan that the probe's job makes at the finished depth.
func deepened(finished int, depths ...int) probe.Deepened {
	return probe.Deepened{Plan: deadline.Plan{Depth: finished, Take: 2}, Depths: depths}
}

func judgeThink(ms int, out probe.Timed) error {
	switch {
	case out.Plan.Depth != deadline.MaxDepth || out.Plan.Take != 2:
		return lang.Error("with time to spare, the answer is the job's plan at MaxDepth")
	case !out.Limited:
		return lang.Error("the job's context has no time limit: give Deepen the one that WithTimeout returns")
	case out.Hours != ms/msPerHour:
		return lang.Error("the limit must be {ms} milliseconds, which is {hours}h", ms, ms/msPerHour)
	case !out.Inherited:
		return lang.Error("the job's context must end when ctx does")
	case !out.Released:
		return lang.Error("the job's context must be cancelled by the time that Think returns")
	}
	return nil
}

func showLook(in probe.Look) string {
	call := fmt.Sprintf("Search(ctx, %d, %d)", in.Pile, in.Depth)
	switch {
	case in.Expired:
		return lang.Text("{call}, where ctx's time is up", call)
	case in.Cancel && in.After == 0:
		return lang.Text("{call}, where ctx is cancelled already", call)
	case in.Cancel:
		return lang.Text("{call}, where ctx ends once it has been asked {times} times", call, in.After)
	}
	return call
}

func showSteps(in probe.Steps) string {
	call := fmt.Sprintf("Deepen(ctx, job, %d)", in.MaxDepth)
	if in.Finish < in.MaxDepth {
		return lang.Text("{call}, where ctx ends during depth {depth}", call, in.Finish+1)
	}
	return call
}

func showTimed(out probe.Timed) string {
	switch {
	case !out.Limited:
		return lang.Text("{plan:+v}, with no time limit", out.Plan)
	case out.Hours == 0:
		return lang.Text("{plan:+v}, with a limit far under 1h", out.Plan)
	}
	return lang.Text("{plan:+v}, with a limit of about {hours}h", out.Plan, out.Hours)
}
