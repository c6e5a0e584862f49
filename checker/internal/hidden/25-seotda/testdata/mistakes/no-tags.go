// Task 1: the fields have no tags that encoding/json can read. A tag looks
// exactly like `json:"seed"`, with quotes and without spaces.
package seotda

type Saved struct {
	Version  int
	Seed     uint64
	Hand     int
	Leader   int
	Chips    []int
	Moves    []Move
	Checksum uint32
}
