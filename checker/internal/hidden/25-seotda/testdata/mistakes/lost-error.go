// Task 1: an error from writing is dropped, so a full disk looks like a saved match.
// Whichever call writes to w, Write must return its error.
package seotda

import (
	"encoding/json"
	"io"
)

func Write(w io.Writer, s Saved) error {
	json.NewEncoder(w).Encode(s)
	return nil
}
