package course

import (
	"slices"

	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// IsPage reports whether name is that of the text or the hints, in any language.
func IsPage(name string) bool {
	original, _ := lang.OriginalOf(name)
	return original == TextFile || original == HintsFile
}

// Page returns TextFile or HintsFile in the course's language, or nil.
func (l *Lesson) Page(name string) []byte { return l.PageIn(l.Course.Language, name) }

// PageIn is Page for any language.
func (l *Lesson) PageIn(tag, name string) []byte { return lang.Page(tag, name, l.files.read) }

// Pages returns the text and the hints in the course's language, under their plain names.
func (l *Lesson) Pages() (pages []source.File) {
	for _, name := range []string{TextFile, HintsFile} {
		if data := l.Page(name); data != nil {
			pages = append(pages, source.File{Name: name, Data: data})
		}
	}
	return pages
}

// Original returns the text as its author wrote it. Whatever reads a text
// for a result reads this, so that no result depends on the language.
func (l *Lesson) Original() string { return string(l.files.read(TextFile)) }

// Translations returns the tags of the languages that the text or the hints are translated into.
func (l *Lesson) Translations() (tags []string) {
	l.files(func(name string) bool {
		if _, tag := lang.OriginalOf(name); IsPage(name) && tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
		return false
	})
	return tags
}
