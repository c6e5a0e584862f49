// Package probe calls lesson 31c.
package probe

import (
	"context"
	"errors"
	"time"

	"hanpan/checker/internal/probekit"
	deadline "hanpan/solutions/31c-deadline"
)

// Look is a search. If Cancel is set, its context ends once it has been asked
// After times. If Expired is, its time is up from the start.
type Look struct {
	Pile, Depth, After int
	Cancel, Expired    bool
}

type Found struct {
	Value int
	Error string
}

func Search(in Look) Found {
	given := context.Background()
	if in.Cancel {
		given = probekit.CancelAfter(in.After)
	}
	if in.Expired {
		expired, release := context.WithTimeout(given, 0)
		defer release()
		given = expired
	}
	value, err := deadline.Search(given, in.Pile, in.Depth)
	if errors.Is(err, given.Err()) {
		err = given.Err() // a wrapped error is as good
	}
	return Found{value, probekit.ErrorText(err)}
}

// Steps is a deepening whose context is cancelled once Finish jobs are done.
type Steps struct{ MaxDepth, Finish int }

// Deepened is the answer, and the depths at which the job was called.
type Deepened struct {
	Plan   deadline.Plan
	Depths []int
}

func Deepen(in Steps) (out Deepened) {
	given, end := context.WithCancel(context.Background())
	defer end()
	out.Plan = deadline.Deepen(given, func(seen context.Context, depth int) (deadline.Plan, error) {
		if out.Depths = append(out.Depths, depth); len(out.Depths) > in.Finish {
			end()
		}
		if seen.Err() != nil {
			return deadline.Plan{}, seen.Err()
		}
		return deadline.Plan{Depth: depth, Take: 2}, nil
	}, in.MaxDepth)
	return out
}

// Timed is what Think returned, and what its job saw. Hours is the time that
// the job had, rounded so that the machine's speed cannot change it.
type Timed struct {
	Plan                         deadline.Plan
	Hours                        int
	Limited, Released, Inherited bool
}

func Think(ms int) (out Timed) {
	var last context.Context
	spy := func(seen context.Context, depth int) (deadline.Plan, error) {
		last = seen
		if depth > 2*deadline.MaxDepth {
			return deadline.Plan{}, context.Canceled
		}
		return deadline.Plan{Depth: depth, Take: 2}, nil
	}
	out.Plan = deadline.Think(context.Background(), spy, ms)
	if last == nil {
		return out
	}
	if end, ok := last.Deadline(); ok {
		out.Limited, out.Hours = true, int(time.Until(end).Round(time.Hour).Hours())
	}
	out.Released = last.Err() != nil

	caller, quit := context.WithCancel(context.Background())
	defer quit()
	deadline.Think(caller, func(seen context.Context, _ int) (deadline.Plan, error) {
		quit()
		out.Inherited = seen.Err() != nil
		return deadline.Plan{}, context.Canceled
	}, ms)
	return out
}
