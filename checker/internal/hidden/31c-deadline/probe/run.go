package probe

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	minimax "hanpan/solutions/31b-minimax"
	deadline "hanpan/solutions/31c-deadline"
)

// patience is how often the bot may ask its context in a move. A count, unlike
// a time, gives the same game on every machine.
const patience = 200

// What the bot says of its plan, by the plan's value.
var (
	hurriedMoves = map[int]lang.Message{
		minimax.Win:     "Time is up. It sees a win, but it has a move: take {take}.",
		minimax.Unknown: "Time is up. It cannot tell who wins, but it has a move: take {take}.",
		minimax.Loss:    "Time is up. It sees that it can be beaten, but it has a move: take {take}.",
	}
	botMoves = map[int]lang.Message{
		minimax.Win:     "The bot finished depth {depth}, and sees a win. It takes {take}.",
		minimax.Unknown: "The bot finished depth {depth}, and cannot tell who wins. It takes {take}.",
		minimax.Loss:    "The bot finished depth {depth}, and sees that it can be beaten. It takes {take}.",
	}
)

// Run stops a search by the clock, and then plays against a bot in a hurry.
func Run(env probekit.Env) error {
	if !ready(env) {
		return nil
	}
	env.Say("A pile of 100 would take many lifetimes to solve. Think gets 200 ms.")
	hurried := deadline.Think(context.Background(), deadline.Planner(100), 200)
	env.Say(cmp.Or(hurriedMoves[hurried.Value], hurriedMoves[minimax.Unknown]), hurried.Take)

	env.Say("\nNow play it. Its context ends once it has been asked {patience} times.", patience)
	env.Say("Take one stone or two. Whoever takes the last one wins. q quits.")
	for stones := 19 + env.Rand.IntN(2); ; {
		env.Say("\n{picture}({stones})", strings.Repeat("o ", stones), stones)
		yours, ok := askTake(env, min(2, stones))
		if !ok {
			return nil
		}
		if stones -= yours; stones == 0 {
			env.Say("You took the last stone, and win.")
			return nil
		}
		plan := deadline.Deepen(probekit.CancelAfter(patience), deadline.Planner(stones), stones)
		env.Say(cmp.Or(botMoves[plan.Value], botMoves[minimax.Unknown]), plan.Depth, plan.Take)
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
