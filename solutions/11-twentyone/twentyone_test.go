package twentyone

import (
	"bufio"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestComputerTakes(t *testing.T) {
	if !ComputerTakes([]int{10, 4}) {
		t.Error("ComputerTakes([10 4]) = false, want true")
	}
	if ComputerTakes([]int{10, 5}) {
		t.Error("ComputerTakes([10 5]) = true, want false")
	}
}

func TestJudge(t *testing.T) {
	if got := Judge([]int{10, 10}, []int{9, 8}); got != PlayerWins {
		t.Errorf("Judge([10 10], [9 8]) = %q, want %q", got, PlayerWins)
	}
	if got := Judge([]int{11, 11}, []int{11, 11}); got != ComputerWins {
		t.Errorf("Judge([11 11], [11 11]) = %q, want %q", got, ComputerWins)
	}
}

func TestRound(t *testing.T) {
	g := New([]int{4, 10, 9, 2, 7, 5})
	err := Round(g, bufio.NewReader(strings.NewReader("y\nn\n")), io.Discard)
	if got, want := g.View().Player, []int{4, 9, 7}; err != nil || !cmp.Equal(got, want) {
		t.Errorf("after y and n, Round returns %v and the player holds %v, want <nil> and %v", err, got, want)
	}
}

func TestMatch(t *testing.T) {
	err := Match(bufio.NewReader(strings.NewReader("")), io.Discard, rand.New(rand.NewPCG(1, 2)))
	if !errors.Is(err, io.EOF) {
		t.Errorf("Match without any input = %v, want EOF", err)
	}
}
