package marks

import (
	"cmp"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
)

// UseLanguage puts the whole program, which is in c's language, into that of a run, until restore
// is called. It returns the course in that language. A tag that is empty or unknown means English.
func UseLanguage(c *course.Course, tag string) (_ *course.Course, restore func(), err error) {
	languages := catalog.Builtin()
	if tag = cmp.Or(languages.Find(tag), lang.English); tag == c.Language {
		return c, func() {}, nil
	}
	if err := languages.Use(tag); err != nil {
		return nil, nil, err
	}
	return c.In(tag), func() { _ = languages.Use(c.Language) }, nil // it has been loaded before
}
