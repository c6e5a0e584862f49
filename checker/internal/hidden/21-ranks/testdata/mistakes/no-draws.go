// Task 4: whatever is not a win counts as a loss. Equal scores are a third case.
package ranks

func (t *Tally) Add(player, computer int) {
	if player > computer {
		t.Wins++
	} else {
		t.Losses++
	}
}
