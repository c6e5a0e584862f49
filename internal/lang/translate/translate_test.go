package main

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/lang/langtest"
)

// Korean must be whole. Any other language may lack translations, but have none that is stale or wrong.
func TestTranslationsFollowTheEnglish(t *testing.T) {
	sources := job{root: "../../..", tag: langtest.Korean}
	found, err := sources.extract()
	if err == nil {
		err = sources.checkAsIs(found)
	}
	problems := sources.problems
	for _, tag := range catalog.Builtin().Tags()[1:] {
		if err == nil {
			var more []string
			more, err = job{root: sources.root, tag: tag, partial: tag != langtest.Korean}.translations(maps.Clone(found))
			problems = append(problems, more...)
		}
	}
	if err != nil || problems != nil {
		t.Errorf("%v\n%s", err, strings.Join(problems, "\n"))
	}
}

func TestRotIsFound(t *testing.T) {
	files := fstest.MapFS{}
	for _, f := range course.FilesIn(lang.Source, ".", course.IsCode) {
		files["internal/lang/"+f.Name] = &fstest.MapFile{Data: f.Data}
	}
	for name, text := range map[string]string{
		"go.mod": "module hanpan\ngo 1.26\n",
		"tui/table/table.go": `package table
import "hanpan/internal/lang"
type key struct{ help lang.Message }
var _ = []key{{"new"}, {"{name} wins"}, {"{name} loses"}, {"Draw 3"}}
func words(m lang.Message) []string {
	return []string{"left in English", lang.Text("{a} and {b}", 1), (m + "s").String()}
}`,
		"internal/lang/catalog/ko/tui-table.toml": `"old" = "옛"` + "\n" + `"{name} wins" = "{who} 승"` + "\n" + `"{name} loses" = "{name}가 집니다"` + "\n" + `"Draw 3" = "3를 뽑기"`,
		"lessons/01-sum/README.md":                "# Sum\n",
		"lessons/01-sum/README.ko.md":             "**합(sum)**은\n" + lang.Stamp([]byte("# Total\n")),
		"lessons/01-sum/hints.md":                 "Add.\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	root := t.TempDir()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	problems, err := update(job{root: root, tag: "ko", paths: []string{"tui/table", "lessons/01-sum"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`"left in English" is English, but no message`, "1 values are given for the holes [a b]", "a message is joined",
		"3 messages have no translation", `"old" is stale`, "must have the holes name", "has a fixed 가", "has 3를 for 3을",
		"README.ko.md does not follow", "shows its marks of emphasis", "hints.ko.md is missing",
	} {
		if !slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, want) }) {
			t.Errorf("no problem says %q among\n%s", want, strings.Join(problems, "\n"))
		}
	}
}
