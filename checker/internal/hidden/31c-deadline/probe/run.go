package probe

import (
	"context"
	"strconv"
	"strings"

	"hanpan/checker/internal/probekit"
	minimax "hanpan/solutions/31b-minimax"
	deadline "hanpan/solutions/31c-deadline"
)

// patience is how often the bot may ask its context in a move. A count, unlike
// a time, gives the same game on every machine.
const patience = 200

var outlooks = map[int]string{
	minimax.Win:     "sees a win",
	minimax.Unknown: "cannot tell who wins",
	minimax.Loss:    "sees that it can be beaten",
}

// Run stops a search by the clock, and then plays against a bot in a hurry.
func Run(env probekit.Env) error {
	if !ready(env) {
		return nil
	}
	env.Say("A pile of 100 would take many lifetimes to solve. Think gets 200 ms.")
	hurried := deadline.Think(context.Background(), deadline.Planner(100), 200)
	env.Say("Time is up. It {outlook}, but it has a move: take {take}.", outlooks[hurried.Value], hurried.Take)

	env.Say("\nNow play it. Its context ends once it has been asked {patience} times.", patience)
	env.Say("Take one stone or two. Whoever takes the last one wins. q quits.")
	for stones := 19 + env.Rand.IntN(2); ; {
		env.Say("\n{text}({stones})", strings.Repeat("o ", stones), stones)
		yours, ok := askTake(env, min(2, stones))
		if !ok {
			return nil
		}
		if stones -= yours; stones == 0 {
			env.Say("You took the last stone, and win.")
			return nil
		}
		plan := deadline.Deepen(probekit.CancelAfter(patience), deadline.Planner(stones), stones)
		env.Say("The bot finished depth {depth}, and {outlook}. It takes {take}.", plan.Depth, outlooks[plan.Value], plan.Take)
		if stones -= plan.Take; stones <= 0 {
			env.Say("The bot took the last stone, and wins.")
			return nil
		}
	}
}

// ready makes sure that the search of a large pile will stop.
func ready(env probekit.Env) bool {
	const hour = 3_600_000
	stopped := Search(Look{Pile: 20, Depth: 8, Cancel: true, After: 20})
	return probekit.Ready(env, 1, "the value from Search(ctx, 4, 3)", Search(Look{Pile: 4, Depth: 3}).Value, minimax.Win) &&
		probekit.Ready(env, 1, "the error from a Search that is cancelled on the way", stopped.Error, context.Canceled.Error()) &&
		probekit.Ready(env, 2, "Deepen, cancelled during depth 3", Deepen(Steps{MaxDepth: 5, Finish: 2}).Plan, deadline.Plan{Depth: 2, Take: 2}) &&
		probekit.Ready(env, 3, "the hours that Think(ctx, job, 3600000) gives the job", Think(hour).Hours, 1)
}

func askTake(env probekit.Env, most int) (int, bool) {
	for typed := range env.Answers("You take: ") {
		if count, _ := strconv.Atoi(typed); count >= 1 && count <= most {
			return count, true
		}
		env.Say("Type a number from 1 to {most}.", most)
	}
	return 0, false
}
