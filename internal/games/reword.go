package games

import (
	"regexp"

	"hanpan/internal/lang"
)

// Reword puts a solution's error into the reader's language. The solutions know
// only English, and many of their errors have no kind, so known spells out each
// as a message. A hole named err holds another. Any other error is returned as it is.
func Reword(err error, known []lang.Message) error {
	if err == nil {
		return nil
	}
	if m, ok := match(err.Error(), known); ok {
		return reworded{m, err}
	}
	return err
}

type reworded struct {
	message lang.Message
	cause   error
}

func (e reworded) Error() string { return e.message.String() }
func (e reworded) Unwrap() error { return e.cause }

// quotedHole is a hole as regexp.QuoteMeta leaves it.
var quotedHole = regexp.MustCompile(`\\\{\w+\\\}`)

func match(text string, known []lang.Message) (lang.Message, bool) {
	for _, m := range known {
		pattern := quotedHole.ReplaceAllLiteralString(regexp.QuoteMeta(m.ID()), "(.+?)")
		found := regexp.MustCompile("(?s)^" + pattern + "$").FindStringSubmatch(text)
		if found == nil {
			continue
		}
		var values []any
		for i, hole := range lang.Holes(m.ID()) {
			value := lang.Literal(found[i+1])
			if hole.Name == "err" {
				value, _ = match(found[i+1], known)
			}
			values = append(values, value)
		}
		return lang.With(m, values...), true
	}
	return lang.Literal(text), false
}
