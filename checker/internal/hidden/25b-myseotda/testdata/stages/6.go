package main

import (
	"encoding/json"
	"os"

	ranks "hanpan/solutions/21-ranks"
)

func loadTally() (tally ranks.Tally, err error) {
	if data, err := os.ReadFile(tallyFile); err == nil {
		_ = json.Unmarshal(data, &tally)
	}
	return tally, nil
}
