package minimax

func Value(pile int) int {
	if pile >= 1 && Value(pile-1) == Loss || pile >= 2 && Value(pile-2) == Loss {
		return Win
	}
	return Loss
}

func BestTake(pile int) int {
	if pile >= 2 && Value(pile-2) < Value(pile-1) {
		return 2
	}
	return 1
}

func Search(pile, depth int) int {
	if pile > 0 && depth < 1 {
		return Unknown
	}
	theirWorst := Win
	for _, take := range Takes(pile) {
		theirWorst = min(theirWorst, Search(pile-take, depth-1))
	}
	return -theirWorst
}
