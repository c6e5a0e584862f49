// Task 1: the last turn is always a stop. It is one only when a choice is due.
package gostop

func After(base, atGo int, lastTurn bool) Next {
	switch {
	case lastTurn:
		return MustStop
	case base < Target || base <= atGo:
		return PlayOn
	}
	return Choose
}
