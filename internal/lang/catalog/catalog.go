// Package catalog holds the translations of messages, in a folder for each language.
package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"

	"hanpan/internal/lang"
)

//go:embed */*.toml
var embedded embed.FS

// Catalogs has a folder for each language, named by its tag.
type Catalogs struct{ fs.FS }

// Builtin returns the catalogues that are compiled in.
func Builtin() Catalogs { return Catalogs{embedded} }

// Tags returns the languages on offer, English first.
func (c Catalogs) Tags() []string {
	tags := []string{lang.English}
	entries, _ := fs.ReadDir(c, ".") // what cannot be listed has no languages
	for _, entry := range entries {
		if entry.IsDir() {
			tags = append(tags, entry.Name())
		}
	}
	return tags
}

// Find returns the language on offer for a name such as ko, ko-KR or ko_KR.UTF-8, or "".
func (c Catalogs) Find(name string) string {
	name, _, _ = strings.Cut(strings.TrimSpace(name), ".")
	name, _, _ = strings.Cut(name, "@")
	tags := c.Tags()
	for name = strings.ReplaceAll(name, "_", "-"); name != ""; name = name[:max(0, strings.LastIndex(name, "-"))] {
		if i := slices.IndexFunc(tags, func(tag string) bool { return strings.EqualFold(tag, name) }); i >= 0 {
			return tags[i]
		}
	}
	return ""
}

// Use makes one of Tags the language of the whole program.
func (c Catalogs) Use(tag string) error {
	if tag == lang.English {
		lang.Use(nil)
		return nil
	}
	parsed, err := language.Parse(tag)
	if err != nil {
		return err
	}
	builder := catalog.NewBuilder()
	names, _ := fs.Glob(c, path.Join(tag, "*.toml")) // a tag that parses is no bad pattern
	for _, name := range names {
		file, err := c.Read(name)
		if err != nil {
			return err
		}
		for english, translation := range file {
			if err := translation.addTo(builder, parsed, english); err != nil {
				return fmt.Errorf("%s: %q: %w", name, english, err)
			}
		}
	}
	lang.Use(func(english string, count int) string {
		r := renderer{count: count}
		_ = builder.Context(parsed, &r).Execute(english) // a missing message leaves no text
		return r.text
	})
	return nil
}

// Translation has a text for each plural form, such as one, few and Other.
type Translation map[string]string

// Other is the form that every translation has. It is empty while there is no translation yet.
const Other = "other"

// Read returns the translations in one file, by their English.
func (c Catalogs) Read(name string) (map[string]Translation, error) {
	data, err := fs.ReadFile(c, name)
	if err != nil {
		return nil, err
	}
	var written map[string]any // a text, or a table of forms
	if err := toml.Unmarshal(data, &written); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	file := make(map[string]Translation, len(written))
	for english, value := range written {
		forms, isTable := value.(map[string]any)
		if !isTable {
			forms = map[string]any{Other: value}
		}
		file[english] = Translation{}
		for form, text := range forms {
			file[english][form], _ = text.(string)
		}
	}
	return file, nil
}

func (t Translation) addTo(builder *catalog.Builder, tag language.Tag, english string) error {
	if t[Other] == "" {
		return nil
	}
	if len(t) == 1 {
		return builder.SetString(tag, english, t[Other])
	}
	var cases []any
	for _, form := range slices.Sorted(maps.Keys(t)) {
		if form != Other {
			cases = append(cases, form, t[form])
		}
	}
	return builder.Set(tag, english, plural.Selectf(1, "%d", append(cases, Other, t[Other])...))
}

// renderer takes the form that the library chooses, with its holes still in it.
type renderer struct {
	count int
	text  string
}

func (r *renderer) Render(text string) { r.text += text }
func (r *renderer) Arg(int) any        { return r.count }
