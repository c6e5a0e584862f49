// Task 7: a missing file gets a warning too. errors.Is(err, os.ErrNotExist) tells it from a damaged one.
package main

import (
	"encoding/json"
	"fmt"
	"os"

	ranks "hanpan/solutions/21-ranks"
)

func loadTally() (ranks.Tally, error) {
	data, err := os.ReadFile(tallyFile)
	if err != nil {
		return ranks.Tally{}, err
	}
	var tally ranks.Tally
	if err := json.Unmarshal(data, &tally); err != nil {
		return ranks.Tally{}, fmt.Errorf("%s is damaged: %w", tallyFile, err)
	}
	if min(tally.Wins, tally.Losses, tally.Draws) < 0 {
		return ranks.Tally{}, fmt.Errorf("%s is damaged: a count is below zero", tallyFile)
	}
	return tally, nil
}
