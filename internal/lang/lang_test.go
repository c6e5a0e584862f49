package lang

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func use(t *testing.T, translations map[string]string) {
	Use(func(english string, _ int) string { return translations[english] })
	t.Cleanup(func() { Use(nil) })
}

func TestEnglish(t *testing.T) {
	for want, got := range map[string]Message{
		`3 beats "x", and 3 again`: With("{high} beats {low:q}, and {high} again", 3, "x"),
		"said: no":                 With("said: {output}", []byte("no")),
		"12.5%":                    With("{share:.1f}%", 12.5),
		"Hand{1, 2} {x: 1} {Go}":   With("Hand{1, {card}} {x: 1} {Go}", 2),
		"Check":                    "Check{#poker}",
		"1 card for Ann":           Count(1, "{count} card for {name}", "{count} cards for {name}", "Ann"),
		"0 cards for Ann":          Count(0, "{count} card for {name}", "{count} cards for {name}", "Ann"),
		"a, b and c":               List("a", "b", "c"),
		"a or b":                   Either("a", "b"),
		"광  |":                     With("{kind:-4s}|", "광"),
		"  광|":                     With("{kind:4s}|", Message("광")),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMessageIsWordedWhenItIsShown(t *testing.T) {
	inner := Error("no file {name}: {err:w}", "a.go", fs.ErrNotExist)
	err := Error("{cause:w}, in {place}", inner, Message("the folder"))
	use(t, map[string]string{"{cause:w}, in {place}": "{place}: {cause}", "no file {name}: {err:w}": "{name|이} 없습니다 ({err})"})
	if want := "the folder: a.go가 없습니다 (file does not exist)"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
	if !errors.Is(err, fs.ErrNotExist) || errors.Is(Error("{err}", fs.ErrNotExist), fs.ErrNotExist) {
		t.Error("only a hole with :w should wrap")
	}
}

func TestAValueStaysAsItIs(t *testing.T) {
	use(t, map[string]string{"Hit": "히트"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"Hit", "{", "}", "{other}", "{#x}", "\x00", "3:", "%d", "\xff"})).Draw(t, "parts"), "")
		if got := Text("<{text}>{other}", Literal(text), 1); got != "<"+text+">1" {
			t.Errorf("%q became %q", text, got)
		}
		_ = Message(packedMark + text).String() // a student's process can send anything
	})
}

func TestAForgedMessageEndsSoon(t *testing.T) {
	m := Message("x")
	for range 40 {
		m = With("{a}{a}{a}", m)
	}
	if n := len(m.String()); n > 10*mostHoles {
		t.Errorf("it grew to %d bytes", n)
	}
}

// The words are given with the particle that they take when they are read aloud.
func TestParticlesAgree(t *testing.T) {
	for phrase := range strings.FieldsSeq(`광|은 피|는 뻑|을 따닥|이 쌍삼|과 카드|와 파일|로 판|으로 덱|으로 폴더|로
		1|은 2|는 3|을 4|를 5|가 6|이 7|로 8|로 9|로 10|으로 0|이 21|을 100|은 1.5|는 50%|를 A♠|를
		Total|은 Sum|이 deck|을 nil|로 err|는 int|를 string|은 map|을 file|로 name|이 bet|을 out|은 cards|를 main.go|를
		x|는 n|은 l|로 r|을 q|를 SGF|를 HTML|로 Total()|은 "deck"|을 광(gwang)|은 피(ten)|는`) {
		word, want, _ := strings.Cut(phrase, "|")
		forms, _ := formsOf(want)
		if Particle(word, forms[0]) != want || Particle(word, forms[1]) != want {
			t.Errorf("got %s%s, want %s%s", word, Particle(word, forms[0]), word, want)
		}
	}
}

func TestPages(t *testing.T) {
	english := []byte("# Sum\n")
	files := map[string][]byte{"README.md": english, "README.ko.md": []byte("# 합\n\n" + Stamp(english) + "\n")}
	read := func(name string) []byte { return files[name] }
	if ko, fr := Page("ko", "README.md", read), Page("fr", "README.md", read); string(ko) != "# 합\n" || string(fr) != "# Sum\n" {
		t.Errorf("got %q in Korean and %q in French", ko, fr)
	}
	if IsStale(files["README.ko.md"], []byte("# Sum\r\n")) || !IsStale(files["README.ko.md"], []byte("# Total\n")) || IsStale([]byte("# 합"), english) {
		t.Error("only a stamp of other words should make a page stale")
	}
	for name, want := range map[string]string{"README.ko.md": "README.md ko", "hints.pt-BR.md": "hints.md pt-BR", "README.old.md": "README.old.md ", "README.md": "README.md "} {
		if original, tag := OriginalOf(name); original+" "+tag != want {
			t.Errorf("%s: got %q and %q", name, original, tag)
		}
	}
}
