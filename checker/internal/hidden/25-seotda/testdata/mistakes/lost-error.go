// Task 1: the error from Encode is dropped, so a full disk looks like a saved
// match. Return it.
package seotda

import (
	"encoding/json"
	"io"
)

func Write(w io.Writer, s Saved) error {
	json.NewEncoder(w).Encode(s)
	return nil
}
