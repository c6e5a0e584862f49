package sandbox

import (
	"fmt"
	"strings"
	"testing"
)

func TestOutputKeepsTheStartAndTheEnd(t *testing.T) {
	o := NewOutput(10)
	fmt.Fprint(o, "0123456789")
	if head, cut := o.Head(); head != "0123456789" || cut {
		t.Errorf("Head() = %q, %t for output that just fits", head, cut)
	}
	for range 100_000 {
		fmt.Fprint(o, "filler ")
	}
	fmt.Fprint(o, "the end")
	if head, cut := o.Head(); head != "0123456789" || !cut {
		t.Errorf("Head() = %q, %t after a flood", head, cut)
	}
	if all := o.String(); !strings.HasSuffix(all, "the end") || len(all) > 10+2*tailSize {
		t.Errorf("kept %d bytes, ending in %q", len(all), all[len(all)-10:])
	}
}
