// Task 7: a file with too few counts is believed. See how many there are before you use them.
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	ranks "hanpan/solutions/21-ranks"
)

func loadTally() (ranks.Tally, error) {
	data, err := os.ReadFile(tallyFile)
	if errors.Is(err, os.ErrNotExist) {
		return ranks.Tally{}, nil
	}
	words := strings.Fields(string(data))
	if len(words) == 0 || len(words) > 3 {
		return ranks.Tally{}, errors.New("the tally is damaged")
	}
	var counts [3]int
	for i, word := range words {
		counts[i], err = strconv.Atoi(word)
		if err != nil || counts[i] < 0 {
			return ranks.Tally{}, errors.New("the tally is damaged")
		}
	}
	return ranks.Tally{Wins: counts[0], Losses: counts[1], Draws: counts[2]}, nil
}

func saveTally(tally ranks.Tally) error {
	text := fmt.Sprintln(tally.Wins, tally.Losses, tally.Draws)
	return os.WriteFile(tallyFile, []byte(text), 0o644)
}
