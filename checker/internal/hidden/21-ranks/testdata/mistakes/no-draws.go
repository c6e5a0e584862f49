// Task 4: equal scores count as a loss. That happens if they have no case of their own,
// or if <= or >= catches them before it.
package ranks

func (t *Tally) Add(player, computer int) {
	if player > computer {
		t.Wins++
	} else {
		t.Losses++
	}
}
