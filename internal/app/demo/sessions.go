package demo

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hanpan/checker"
	"hanpan/internal/lang"
)

//go:embed sessions.toml
var sessionsFile []byte

// sessionsOf returns the sessions that are written down for a project, or else one with no input.
func sessionsOf(id string) (items []Item) {
	var all map[string][]struct {
		Title       lang.Message
		Args, Typed []string
	}
	_ = toml.Unmarshal(sessionsFile, &all) // a test plays them all
	for _, s := range all[id] {
		items = append(items, Item{Kind: Session, Title: lang.Text("Session: {title}", s.Title), Session: checker.Session{Args: s.Args, Typed: s.Typed}})
	}
	if items == nil {
		return []Item{{Kind: Session, Title: lang.Text("A session")}}
	}
	return items
}

// commandOf returns the line that starts a session.
func (d *Demo) commandOf(s checker.Session) string {
	words := []string{"go run ./" + d.Lesson.Dir()}
	for _, arg := range s.Args {
		if strings.Contains(arg, " ") {
			arg = strconv.Quote(arg)
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}
