// Task 1: the same points as at the last go bring a new choice. They must be
// higher.
package gostop

func After(base, atGo int, lastTurn bool) Next {
	switch {
	case base < Target || base < atGo:
		return PlayOn
	case lastTurn:
		return MustStop
	}
	return Choose
}
