package shell_test

import (
	"testing"

	"hanpan/internal/lang"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func TestQAsksBeforeItDropsAGame(t *testing.T) {
	s := start(t, false, &counter{})
	s.Press("1", "q")
	s.Want("will be lost")
	s.Press(table.Enter)
	s.Want("count 10,")
	s.Resize(60, 20)
	s.Press("q")
	s.Want("will be lost")
	s.Press("q")
	if err := s.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAJamoActsAsItsKey(t *testing.T) {
	s := start(t, false, &counter{})
	// The plain, the conjoining and the half-width ㅗ are all on h.
	s.Press("ㅗ", "\u1169", "\uffcc")
	s.Want("count 300,")
	for _, q := range []string{"ㅂ", "ㅃ", "\u1107", "\u1108", "\u11b8", "\uffb2"} {
		s.Press(q)
		s.Want("will be lost")
		s.Press("ㅜ")
		s.WantNot("will be lost")
	}
	s.Press("ㅊ", "/", "ㅂ", "ㅘ")
	s.Want("Search", "ㅂㅘ")
}

func TestALongMenuScrolls(t *testing.T) {
	chosen := 0
	s := start(t, false, &counter{})
	s.App.Post(func() {
		var items []shell.Item
		for i := 1; i <= 50; i++ {
			items = append(items, shell.Item{Label: lang.With("item {n:02d}", i), Do: func() { chosen = i }})
		}
		s.App.Offer("Many", "", items...)
	})
	s.Want("item 21", "29 more")
	s.Press(table.PageDown, table.PageDown)
	s.Want("item 41")
	s.WantNot("item 20")
	s.Press(table.End, table.PageUp)
	s.Want("item 30", "item 50")
	s.ClickOn("item 44")
	if chosen != 44 {
		t.Errorf("a click on item 44 chose %d", chosen)
	}
}

func TestTheSourceViewListsAndSearchesFiles(t *testing.T) {
	s := start(t, false, &counter{})
	s.Press("c", "1")
	s.ClickOn("solutions/05-draw/draw.go")
	s.Want("Lesson 5", "package draw")
	s.Press("2")
	s.Type("no such words")
	s.Press(table.Enter)
	s.Want("none of the")
	s.Press(table.Esc, "/")
	s.Type("FUNC writet")
	s.Press(table.Enter)
	s.Want("solutions/06-twocard/twocard.go", "func WriteTable(", "Match 1 of 1")
	s.Press("n", table.Esc)
	s.Want("count 0")
}
