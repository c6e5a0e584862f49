package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	ranks "hanpan/solutions/21-ranks"
)

const tallyFile = "tally.txt"

// loadTally returns the tally of the earlier runs. Before the first run there
// is no file, which is no error. With an error, the tally is zero.
func loadTally() (ranks.Tally, error) {
	data, err := os.ReadFile(tallyFile)
	if errors.Is(err, os.ErrNotExist) {
		return ranks.Tally{}, nil
	}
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

// saveTally replaces the file's contents with the tally.
func saveTally(tally ranks.Tally) error {
	data, err := json.Marshal(tally)
	if err != nil {
		return err
	}
	return os.WriteFile(tallyFile, data, 0o644)
}
