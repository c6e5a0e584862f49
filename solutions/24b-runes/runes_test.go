package runes

import "testing"

func TestLength(t *testing.T) {
	for text, want := range map[string]int{"alli": 4, "3땡": 2} {
		if got := Length(text); got != want {
			t.Errorf("Length(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestShorten(t *testing.T) {
	if got, want := Shorten("암행어사", 2), "암행"; got != want {
		t.Errorf(`Shorten("암행어사", 2) = %q, want %q`, got, want)
	}
	if got, want := Shorten("3땡", 5), "3땡"; got != want {
		t.Errorf(`Shorten("3땡", 5) = %q, want %q`, got, want)
	}
}

func TestWidth(t *testing.T) {
	for text, want := range map[string]int{"alli": 4, "3땡": 3} {
		if got := Width(text); got != want {
			t.Errorf("Width(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestPad(t *testing.T) {
	for text, want := range map[string]string{"3땡": "3땡   ", "암행어사": "암행어사"} {
		if got := Pad(text, 6); got != want {
			t.Errorf("Pad(%q, 6) = %q, want %q", text, got, want)
		}
	}
}
