package judge

import "testing"

func TestSameLengths(t *testing.T) {
	const read = `{"Hands": [[1, 2], [3, 0]], "Seed": 0, "Name": "ab"}`
	for given, fits := range map[string]bool{
		`{"Hands": [[1, 2], [3, 0]]}`: true,
		`{"Name": "ab"}`:              true,
		`{"Hands": [[1, 2], [3]]}`:    false,
		`{"hands": [[1, 2]]}`:         false,
	} {
		if err := sameLengths([]byte(given), []byte(read)); (err == nil) != fits {
			t.Errorf("%s: got %v", given, err)
		}
	}
}
