package langtest

import "testing"

func TestEnglishIsToldFromKoreanAndCode(t *testing.T) {
	for line, want := range map[string]bool{
		"과제 2: Fill the table":                  true,
		"Your code did not build.":              true,
		`"You win the round"를 출력해야 합니다.`:        false,
		"for i := range hand { total += i }":    false,
		"hanpan check 3 --no-color, errors.Is를": false,
	} {
		if got := English(line) != nil; got != want {
			t.Errorf("%s: got %t", line, got)
		}
	}
}
