package hooks

import (
	"maps"
	"slices"
	"testing"
)

func keysIn[K comparable](order MapOrder, m map[K]bool) []K {
	SetMapOrder(order)
	defer SetMapOrder(RandomOrder)
	return slices.Collect(Keys(m))
}

func TestEveryOrderHasEachKeyOnceAndRepeats(t *testing.T) {
	type card struct {
		month int
		kind  string
		up    [2]bool
	}
	m := map[card]bool{}
	for i := range 40 {
		m[card{i/4 - 3, "GYTP"[i%4:], [2]bool{i%3 == 0}}] = true
	}
	seen := [][]card{}
	for order := Rising; order <= LastOrder; order++ {
		keys, found := keysIn(order, m), map[card]bool{}
		for _, key := range keys {
			found[key] = true
		}
		if len(keys) != len(m) || !maps.Equal(found, m) {
			t.Errorf("order %d gives %v", order, keys)
		}
		if again := keysIn(order, maps.Clone(m)); !slices.Equal(keys, again) {
			t.Errorf("order %d gives %v, and then %v", order, keys, again)
		}
		if slices.ContainsFunc(seen, func(other []card) bool { return slices.Equal(keys, other) }) {
			t.Errorf("order %d is an earlier one again", order)
		}
		seen = append(seen, keys)
	}
}

func TestTwoKeysComeBothWaysRound(t *testing.T) {
	m := map[int]bool{4: true, 1: true}
	if rising, falling := keysIn(Rising, m), keysIn(Falling, m); !slices.Equal(rising, []int{1, 4}) || !slices.Equal(falling, []int{4, 1}) {
		t.Errorf("got %v and %v", rising, falling)
	}
}

func TestALoopSeesItsOwnChanges(t *testing.T) {
	SetMapOrder(Rising)
	defer SetMapOrder(RandomOrder)
	m := map[int]int{1: 10, 2: 20, 3: 30}
	var got []int
	for value := range Values(m) {
		got, m[3] = append(got, value), 31
		delete(m, 2)
	}
	if want := []int{10, 31}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
