package rollout

import (
	"math/rand/v2"
	"slices"
	"testing"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

func TestGuess(t *testing.T) {
	v := matgo.View{Pile: 2, OtherHand: 1, Unseen: flowers.MustSet("1G 3G 8G")}
	g := Guess(v, rand.New(rand.NewPCG(1, 2)))
	if len(g.Pile) != 2 || g.Hands[1]|flowers.SetOf(g.Pile...) != v.Unseen {
		t.Errorf("Guess gave the pile %v and the hand %v, want two and one of %v", g.Pile, g.Hands[1], v.Unseen)
	}
}

func TestPlayout(t *testing.T) {
	var g matgo.Game
	g.Phase, g.Carry = matgo.Deciding, 1
	g.Captured[0] = flowers.MustSet("pi:16")
	if got := Playout(g, matgo.Move{Kind: matgo.Stop}); got != 7 {
		t.Errorf("stopping with 16 pi gains %d, want 7", got)
	}
}

func TestFeed(t *testing.T) {
	jobs := make(chan int)
	go Feed(t.Context(), 2, jobs)
	var got []int
	for job := range jobs {
		got = append(got, job)
	}
	if want := []int{0, 1}; !slices.Equal(got, want) {
		t.Errorf("Feed sent %v, want %v", got, want)
	}
}

func TestGather(t *testing.T) {
	jobs := make(chan int)
	go Feed(t.Context(), 4, jobs)
	got := Gather(jobs, 2, func(n int) int { return n * n })
	slices.Sort(got)
	if want := []int{0, 1, 4, 9}; !slices.Equal(got, want) {
		t.Errorf("Gather returned %v, want %v", got, want)
	}
}
