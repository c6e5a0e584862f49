package cli

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestAGomocupNameMeansBrain(t *testing.T) {
	for _, c := range []struct{ args, want []string }{
		{[]string{filepath.Join("engines", "pbrain-hanpan")}, []string{"brain"}},
		{[]string{"PBRAIN-Hanpan64.exe"}, []string{"brain"}},
		{[]string{"pbrain-hanpan", "version"}, []string{"version"}},
		{[]string{filepath.Join("pbrain-engines", "hanpan")}, nil},
		{nil, nil},
	} {
		if got := commandLine(c.args); !slices.Equal(got, c.want) {
			t.Errorf("commandLine(%q) = %q, want %q", c.args, got, c.want)
		}
	}
}
