package toolchain

import "testing"

func TestOnlyTheCodesOwnSizeIsItsFault(t *testing.T) {
	for output, want := range map[string]bool{
		"too much data, last section SNOPTRBSS (3200014336, over 2e+09 bytes)": true,
		"link: mapping output file failed: file too large":                     false,
		"link: mapping output file failed: no space left on device":            false,
	} {
		if got := (&LinkError{output}).TooLarge(); got != want {
			t.Errorf("%q: got %v, want %v", output, got, want)
		}
	}
}
