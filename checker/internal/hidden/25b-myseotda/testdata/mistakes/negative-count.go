// Task 7: a count below zero is believed. A file can be in the right format and still make no sense.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	ranks "hanpan/solutions/21-ranks"
)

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
	return tally, nil
}
