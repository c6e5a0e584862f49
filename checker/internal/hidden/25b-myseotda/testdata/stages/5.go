package main

import ranks "hanpan/solutions/21-ranks"

func loadTally() (ranks.Tally, error) { return ranks.Tally{}, nil }

func saveTally(ranks.Tally) error { return nil }
