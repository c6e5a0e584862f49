package deadline

import (
	"context"
	"time"

	minimax "hanpan/solutions/31b-minimax"
)

func Search(ctx context.Context, pile, depth int) (int, error) {
	switch {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case pile > 0 && depth < 1:
		return minimax.Unknown, nil
	}
	theirWorst := minimax.Win
	for take := min(2, pile); take > 0 && theirWorst != minimax.Loss; take-- {
		reply, err := Search(ctx, pile-take, depth-1)
		if err != nil {
			return 0, err
		}
		theirWorst = min(theirWorst, reply)
	}
	return -theirWorst, nil
}

func Deepen(ctx context.Context, job Job, maxDepth int) Plan {
	plans := []Plan{{Take: 1}}
	for len(plans) <= maxDepth && ctx.Err() == nil {
		next, err := job(ctx, len(plans))
		if err != nil {
			break
		}
		plans = append(plans, next)
	}
	return plans[len(plans)-1]
}

func Think(ctx context.Context, job Job, ms int) Plan {
	ctx, stop := context.WithTimeout(ctx, time.Millisecond*time.Duration(ms))
	answer := Deepen(ctx, job, MaxDepth)
	stop()
	return answer
}
