package shell

import (
	"regexp"
	"slices"

	"hanpan/internal/lang"
	"hanpan/internal/markdown"
)

// search is the last text that was looked for in the source view's files.
type search struct {
	text    string
	pattern *regexp.Regexp
	matches []match
	// at is the match on show, or -1.
	at int
}

// match is a line of a file, both from 0.
type match struct{ file, line int }

func (v *sourceView) askSearch() {
	v.app.Ask("Search all the files", "", func(text string) error {
		if text == "" {
			v.search = search{}
			return nil
		}
		pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(text))
		if err != nil {
			return lang.Error("that text cannot be searched for. Type a shorter one")
		}
		found := search{text: text, pattern: pattern, at: -1}
		for i, file := range v.files {
			for line, code := range markdown.Code(string(file.Data)) {
				if pattern.MatchString(code.String()) {
					found.matches = append(found.matches, match{i, line})
				}
			}
		}
		if len(found.matches) == 0 {
			return lang.Error("none of the {files} files holds {text:q}. Try another word, or press Esc", len(v.files), text)
		}
		v.search = found
		v.goToMatch(1)
		return nil
	})
}

// goToMatch shows the next match or the one before. The first is the nearest in the file that is open.
func (v *sourceView) goToMatch(by int) {
	s := &v.search
	if s.at >= 0 {
		s.at = (s.at + by + len(s.matches)) % len(s.matches)
	} else if s.at = slices.IndexFunc(s.matches, func(m match) bool { return m.file == v.at && m.line >= v.top }); s.at < 0 {
		s.at = max(0, slices.IndexFunc(s.matches, func(m match) bool { return m.file >= v.at }))
	}
	m := s.matches[s.at]
	v.open(m.file)
	v.from, v.to, v.top, v.details = m.line+1, m.line+1, max(0, m.line-4), v.files[m.file].path()
}
