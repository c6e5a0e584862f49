// Task 2: reading stops at the end of the object, as a json.Decoder does, so
// what follows is never seen. Use io.ReadAll and json.Unmarshal.
package seotda

import (
	"encoding/json"
	"io"
)

func Read(r io.Reader) (Saved, error) {
	var s Saved
	if err := json.NewDecoder(r).Decode(&s); err != nil {
		return Saved{}, err
	}
	if s.Version != Version {
		return Saved{}, ErrVersion
	}
	return s, nil
}
