package markdown

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

func TestTablesAreFoundAsGoldmarkFindsThem(t *testing.T) {
	pages := []string{
		"a | b\n--|--\n1 | 2\n",
		"Before.\n| a | b |\n|:--|--:|\n| `x \\|\\| y` | one \\| two |\n",
		"| a | b |\n|---|---|\n| short |\n| | empty |\n| 1 | 2 | extra |\n\nAfter.\n",
		"| a | b |\n|---|\n| too few dashes |\n",
		"| a | b |\n| - | x |\n",
		"|\n|\n",
		"> | a |\n> |---|\n> | **bold** |\n",
		"| 땡 | b |\r\n|---|---|\r\n| 1 | 2 |\r\n",
	}
	for _, pattern := range []string{"../../lessons/*/*.md", "../../docs/rules/*.md"} {
		names, _ := filepath.Glob(pattern)
		if len(names) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, name := range names {
			page, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			pages = append(pages, string(page))
		}
	}
	reference := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	for _, page := range pages {
		d := document(page)
		want := Text(d.blocks(reference.Parse(text.NewReader(d)), 79), true)
		if diff := cmp.Diff(want, Text(Render(page, 79), true)); diff != "" {
			t.Errorf("%.40q (-want +got):\n%s", page, diff)
		}
	}
}
