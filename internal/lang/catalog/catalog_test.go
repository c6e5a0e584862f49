package catalog

import (
	"testing"
	"testing/fstest"

	"hanpan/internal/course"
	"hanpan/internal/lang"
)

func files(contents map[string]string) fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range contents {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

// Polish has plural forms that neither English nor Korean has.
func TestAThirdLanguageIsOnlyMoreFiles(t *testing.T) {
	catalogs := Catalogs{files(map[string]string{"pl/games.toml": `
"{name} wins" = "wygrywa {name}"
"Not yet" = ""
"{count} cards" = { one = "{count} karta", few = "{count} karty", other = "{count} kart" }
`})}
	t.Setenv("LC_ALL", "pl_PL.UTF-8")
	t.Setenv("LANGUAGE", "")
	tag := catalogs.System()
	if err := catalogs.Use(tag); err != nil || tag != "pl" {
		t.Fatalf("got %q, %v", tag, err)
	}
	defer lang.Use(nil)
	cards := func(n int) string { return lang.Count(n, "{count} card", "{count} cards").String() }
	lessons := files(map[string]string{
		"01-sum/lesson.toml": "", "01-sum/README.md": "# Sum\n### Task 1: Add\n", "01-sum/README.pl.md": "# Suma\n### Zadanie 1: Dodaj\n",
		"01-sum/hints.md": "## Task 1\nUse +.\n", "01-sum/sum.go": "package sum\n// TODO(task 1)\n",
		"02-pairs/lesson.toml": "", "02-pairs/README.md": "# Pairs\n",
	})
	c := course.New(lessons, lessons).In(tag)
	for want, got := range map[string]string{
		"wygrywa Ann": lang.Text("{name} wins", "Ann"), "Not yet": lang.Text("Not yet"), "Ann loses": lang.Text("{name} loses", "Ann"),
		"1 karta": cards(1), "22 karty": cards(22), "12 kart": cards(12),
		"Suma": c.ByID("01-sum").Title, "Dodaj": c.ByID("01-sum").Tasks[0].Title, "Use +.": c.ByID("01-sum").Tasks[0].Hints[0], "Pairs": c.ByID("02-pairs").Title,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSystemsLanguage(t *testing.T) {
	for _, tc := range []struct{ all, messages, lang, list, want string }{
		{lang: "ko_KR.UTF-8", want: "ko"},
		{lang: "ko_KR.utf8", want: "ko"},
		{lang: "ko", want: "ko"},
		{lang: "kok_IN.UTF-8", want: "en"}, // Konkani
		{lang: "ko_KR.eucKR", want: "en"},
		{lang: "fr_FR.UTF-8", want: "en"},
		{all: "C", lang: "ko_KR.UTF-8", list: "ko", want: "en"},
		{messages: "ko_KR.UTF-8", lang: "en_US.UTF-8", want: "ko"},
		{lang: "en_US.UTF-8", list: "fr:ko:en", want: "ko"},
		{lang: "ko_KR.UTF-8", list: "en_GB:ko", want: "en"},
	} {
		for name, value := range map[string]string{"LC_ALL": tc.all, "LC_MESSAGES": tc.messages, "LANG": tc.lang, "LANGUAGE": tc.list} {
			t.Setenv(name, value)
		}
		if got := Builtin().System(); got != tc.want {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}

func BenchmarkUse(b *testing.B) {
	defer lang.Use(nil)
	for _, tag := range Builtin().Tags() {
		b.Run(tag, func(b *testing.B) {
			for b.Loop() {
				if err := Builtin().Use(tag); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
