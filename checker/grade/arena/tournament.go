package arena

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
)

type tournament struct {
	Options
	contest *games.Contest
	rules   botgame.Rules
	// field is the baselines and the class.
	baselines, field []*entrant

	mu     sync.Mutex
	played map[pairing]*match
	// done and due count matches, for the meter.
	done, due int
	// counted are the matches behind the scores, and forfeited those in which a bot dropped out.
	counted, forfeited []*match
}

// run plays the trials and then the ring. When a bot drops out, the ring is
// drawn again without it, so the table is as if it had never entered.
func (t *tournament) run(ctx context.Context) error {
	var batches [][]pairing
	for _, e := range t.standing() {
		batches = append(batches, t.trials(e))
	}
	t.due = len(slices.Concat(batches...)) + len(t.ring())
	for {
		if err := t.playAll(ctx, batches); err != nil {
			return err
		}
		batches = nil
		for _, p := range t.ring() {
			if t.played[p] == nil {
				batches = append(batches, []pairing{p})
			}
		}
		if t.due = t.done + len(batches); batches == nil {
			break
		}
	}
	for _, e := range t.standing() {
		for _, p := range t.trials(e) {
			t.counted = append(t.counted, t.played[p])
		}
	}
	for _, p := range t.ring() {
		t.counted = append(t.counted, t.played[p])
	}
	return nil
}

func (t *tournament) standing() []*entrant {
	return slices.DeleteFunc(slices.Clone(t.field), func(e *entrant) bool { return e.out != nil })
}

func (t *tournament) trials(e *entrant) []pairing {
	var all []pairing
	for _, baseline := range t.baselines {
		all = append(all, pairing{sides: [2]*entrant{e, baseline}, trial: true})
	}
	if t.contest.Solo {
		return all[:1]
	}
	return all
}

// ring seats the bots in a circle by lot, and pairs each with its nearest
// neighbours. In that order, only a few programs are needed at any time.
func (t *tournament) ring() []pairing {
	if t.contest.Solo {
		return nil
	}
	circle, lots := t.standing(), map[*entrant]uint64{}
	for _, e := range circle {
		lots[e] = games.Mix(t.Setup.Seed, "ring", e.id)
	}
	byLot := func(a, b *entrant) int { return cmp.Compare(lots[a], lots[b]) }
	slices.SortStableFunc(circle, byLot)
	var all []pairing
	for i, e := range circle {
		for gap := 1; gap <= min(t.Opponents, len(circle))/2; gap++ {
			if 2*gap == len(circle) && i >= gap {
				continue // those who sit opposite are paired already
			}
			p := pairing{sides: [2]*entrant{e, circle[(i+gap)%len(circle)]}}
			slices.SortStableFunc(p.sides[:], byLot)
			all = append(all, p)
		}
	}
	return all
}

// playAll plays batches side by side, each as far as its first forfeit. Bots
// drop out only afterwards and in order, so the number of jobs changes nothing.
func (t *tournament) playAll(ctx context.Context, batches [][]pairing) error {
	all := slices.Concat(batches...)
	for _, p := range all {
		p.book(1)
	}
	var group errgroup.Group
	group.SetLimit(t.Jobs)
	for _, batch := range batches {
		group.Go(func() error {
			stopped := false
			for _, p := range batch {
				var m *match
				if !stopped && ctx.Err() == nil {
					m = t.play(ctx, p)
					stopped = m.err != nil
				}
				p.book(-1)
				t.note(p, m)
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, p := range all {
		if m := t.played[p]; m != nil && m.err != nil && m.culprit.out == nil {
			if m.culprit.baseline {
				return m.err
			}
			m.culprit.out, t.forfeited = m.err, append(t.forfeited, m)
		}
	}
	return nil
}

func (p pairing) book(matches int) {
	for _, e := range p.sides {
		e.book(matches)
	}
}

// note takes in a match, which is nil if it was not played.
func (t *tournament) note(p pairing, m *match) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.played[p] = m
	t.done++
	t.Progress(t.done, t.due)
}
