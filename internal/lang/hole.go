package lang

import (
	"slices"
	"strings"
)

// Hole is a place in braces: {name}, {name:format}, {name|particle} or {#note}.
type Hole struct {
	// Name is empty for a note.
	Name string
	// Format is a verb of package fmt with its flags, and no percent sign.
	Format string
	// Particle is either form of a Korean particle, which is made to agree with the value.
	Particle string
}

// Holes returns the holes of a text in order, without its notes.
func Holes(text string) (holes []Hole) {
	replaceHoles(text, func(h Hole, _ string) string {
		if h.Name != "" {
			holes = append(holes, h)
		}
		return ""
	})
	return holes
}

// valueHoles returns the holes that take a value, each once.
func valueHoles(english, except string) (holes []Hole) {
	for _, h := range Holes(english) {
		if h.Name != except && !slices.ContainsFunc(holes, func(other Hole) bool { return other.Name == h.Name }) {
			holes = append(holes, h)
		}
	}
	return holes
}

// replaceHoles gives with each hole, and its text. Braces that are no hole, as in Go code, stay.
func replaceHoles(text string, with func(h Hole, written string) string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "{")
		b.WriteString(before)
		if !opened {
			return b.String()
		}
		inside, after, closed := strings.Cut(rest, "}")
		if h, ok := parseHole(inside); ok && closed {
			b.WriteString(with(h, "{"+inside+"}"))
			text = after
		} else {
			b.WriteByte('{')
			text = rest
		}
	}
}

func parseHole(inside string) (h Hole, ok bool) {
	if strings.HasPrefix(inside, "#") {
		return h, true
	}
	inside, h.Particle, _ = strings.Cut(inside, "|")
	h.Name, h.Format, _ = strings.Cut(inside, ":")
	verb := strings.TrimLeft(h.Format, "+-#.0123456789")
	return h, h.Name != "" && 'a' <= h.Name[0] && h.Name[0] <= 'z' &&
		!strings.ContainsFunc(h.Name, func(r rune) bool { return !isLetter(r) && !isDigit(r) }) &&
		(h.Format == "" || len(verb) == 1 && isLetter(rune(verb[0])))
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
