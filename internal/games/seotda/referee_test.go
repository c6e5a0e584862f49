package seotda_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"hanpan/internal/games"
	referee "hanpan/internal/games/seotda"
	betting "hanpan/solutions/23-betting"
	seotda "hanpan/solutions/25-seotda"
)

func TestExplain(t *testing.T) {
	for _, test := range []struct{ rules, hands, want string }{
		{"full", "3G 7Y|5Y 5T", `{"result":"win","winners":[1],`},
		{"full", "1G 2Y|3G 7Y", `{"result":"win","winners":[1],`},
		{"full", "1g,8g|　４Ｙ　７ｙ\r", `{"result":"win","winners":[2],`},
		{"full", "5Y 5T|3G 7Y|4Y 9Y", `{"result":"replay","winners":[],`},
		{"full", "2Y 6T|1T 5T|3T 5Y", `{"result":"tie","winners":[1,3],`},
		{"simple", "3G 8G|2Y 10T", `{"result":"win","winners":[2],`},
		{"simple", "4 9|5 8", `{"result":"tie","winners":[1,2],`},
		{"simple", "1 1|2Y 3", `{"result":"win","winners":[1],`},

		{"full", "3G 7Y", "2 to 5 hands, not 1"},
		{"full", "1G 1T|2Y 2T|3G 3T|4Y 4T|5Y 5T|6Y 6T", "2 to 5 hands, not 6"},
		{"full", "3G|7Y|5Y|5T", "put each hand in quotes"},
		{"full", "3G 7Y|3G 5T", "3G is dealt twice"},
		{"full", "2G 7Y|5Y 5T", "month 2 has 2Y and 2T"},
		{"full", "3 7|5 5", "month 3 has 3G and 3T"},
		{"full", "11G 7Y|5Y 5T", "a month from 1 to 10"},
		{"simple", "1 2|3 4|5 6", "2 hands, not 3"},
		{"simple", "5 5|5Y 1", "month 5 is dealt more than twice"},
		{"simple", "5Y 1|5Y 2", "5Y is dealt twice"},
		{"simple", "0 5|1 2", "0 is not a month"},
	} {
		report, err := referee.Referee{}.Explain(games.Setup{Rules: test.rules}, games.Question{Args: strings.Split(test.hands, "|")})
		got, _ := json.Marshal(report)
		if err != nil {
			got = []byte(err.Error())
		}
		if !bytes.Contains(got, []byte(test.want)) {
			t.Errorf("explain %s %q gives %s, want %s", test.rules, test.hands, got, test.want)
		}
	}
}

func playText(t *testing.T, s games.Setup, input string) string {
	t.Helper()
	var out strings.Builder
	if err := (referee.Referee{}).Play(t.Context(), s, strings.NewReader(input), &out); err != nil {
		t.Fatalf("Play: %v\n%s", err, &out)
	}
	return out.String()
}

func TestPromptUnderstandsAnySpelling(t *testing.T) {
	for _, half := range []string{"half\n", "  HALF \r\n", "6\n", "６\r\n", "하프", "what\n\n0\ncall\ndeal\nhalf\n"} {
		if out := playText(t, games.Setup{Seed: 1, Seats: 2}, half); !strings.Contains(out, "You: half 100") {
			t.Errorf("the answer %q gives\n%s", half, out)
		}
	}
}

func TestWholeMatchInText(t *testing.T) {
	for seats := seotda.MinSeats; seats <= seotda.MaxSeats; seats++ {
		out := playText(t, games.Setup{Seed: 3, Seats: seats}, strings.Repeat("full\ncall\ncheck\ny\n", 5000))
		if !strings.Contains(out, "You have won the match.") && !strings.Contains(out, "You are out of the match.") {
			t.Errorf("%d seats: the match has no end:\n%s", seats, out[len(out)-300:])
		}
	}
}

func TestStoppingAndResumingChangesNothing(t *testing.T) {
	const some = "pping\ncall\ncheck\ny\n"
	whole, parts := filepath.Join(t.TempDir(), "whole.json"), filepath.Join(t.TempDir(), "parts.json")
	playText(t, games.Setup{Seed: 9, Seats: 4, Save: whole}, "pping\n"+strings.Repeat(some, 6))
	playText(t, games.Setup{Seed: 9, Seats: 4, Save: parts}, "pping\n")
	playText(t, games.Setup{Seed: 1, Seats: 2, Load: parts, Save: parts}, strings.Repeat(some, 6))
	if a, b := read(t, whole), read(t, parts); a != b || strings.Contains(a, `"hand":1,`) {
		t.Errorf("in one sitting: %s\nin two: %s\nwant them equal, some hands on", a, b)
	}
	if files, _ := os.ReadDir(filepath.Dir(parts)); len(files) != 1 {
		t.Errorf("the folder holds %v, want only the save", files)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "match.json")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// versionOne is a save in the first format, which every release must load.
const versionOne = `{"version":1,"seed":7,"hand":1,"leader":0,"chips":[10000,10000],"moves":["deal","half"],"checksum":3747026803}`

func TestSaveLoadsAsEditorsLeaveIt(t *testing.T) {
	spread := strings.ReplaceAll(versionOne, ",", ",\r\n  ") + "\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(spread))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{versionOne, spread, "\ufeff" + spread, string(wide)} {
		g, err := referee.Load(write(t, text))
		if err != nil {
			t.Fatal(err)
		}
		if r := g.View(0).Round; r.Pot != 300 || r.Turn != 1 || r.Seats[0].Last != betting.Half {
			t.Errorf("%q resumes at %+v, want seat 1 facing a half", text, r)
		}
	}
}

func TestDamagedSaveIsRefusedAndLeft(t *testing.T) {
	edit := func(old, with string) string { return strings.Replace(versionOne, old, with, 1) }
	for _, test := range []struct{ text, cause string }{
		{"", "it is empty"},
		{versionOne[:40], "it is cut short"},
		{"(;GM[4])", "not valid JSON at byte 1"},
		{versionOne + "x", "not valid JSON"},
		{"[1]", "a JSON array, not a saved match"},
		{`{"name":"x"}`, "no version"},
		{`{"version":2,"seed":"abc"}`, "version 2, which needs a newer hanpan"},
		{edit(`"version":1`, `"version":0`), "unknown version 0"},
		{edit(`"seed":7`, `"seed":"7"`), `its "seed" cannot hold a string`},
		{edit("10000,10000", "10000"), "wrong number of seats"},
		{edit("10000,10000", "10000,9000"), "1000 are missing"},
		{edit("10000,10000", "-5,20005"), "impossible chips"},
		{edit(`"leader":0`, `"leader":2`), "the leader is not at the table"},
		{edit(`"half"`, `"call"`), `cannot play "call": nothing is bet yet`},
		{edit(`"seed":7`, `"seed":8`), "checksum"},
		{edit(`"seed":7,`, ""), "checksum"},
		{edit("10000,10000", "15000,5000"), "checksum"},
	} {
		path := write(t, test.text)
		err := referee.Referee{}.Play(t.Context(), games.Setup{Load: path, Save: path}, strings.NewReader("1\n"), &strings.Builder{})
		if err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("loading %q gives %v, want the cause %q", test.text, err, test.cause)
		}
		if got := read(t, path); got != test.text {
			t.Errorf("the file %q became %q", test.text, got)
		}
	}
}

func TestNewMatchKeepsWhatTheFileHeld(t *testing.T) {
	path := write(t, versionOne)
	out := playText(t, games.Setup{Seed: 1, Seats: 3, Save: path}, "")
	if got := read(t, path+".1.bak"); got != versionOne || !strings.Contains(out, "match.json.1.bak") {
		t.Errorf("the copy holds %q, and the player is told\n%s", got, out)
	}
}

func TestBadPlaceToSaveIsRefusedBeforeTheDeal(t *testing.T) {
	for _, s := range []games.Setup{
		{Seats: 2, Save: t.TempDir()},
		{Seats: 2, Save: filepath.Join(t.TempDir(), "no", "match.json")},
		{Rules: referee.Simple, Save: filepath.Join(t.TempDir(), "match.json")},
	} {
		var out strings.Builder
		if err := (referee.Referee{}).Play(t.Context(), s, strings.NewReader(""), &out); err == nil || out.Len() > 0 {
			t.Errorf("%+v gives %v after %q, want an error at once", s, err, &out)
		}
	}
}

// FuzzLoad holds that whatever loads is a sound match, and saves again as the same.
func FuzzLoad(f *testing.F) {
	f.Add(versionOne)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := seotda.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		g, err := seotda.Resume(s)
		if err != nil {
			return
		}
		checkChips(t, g)
		if again, err := seotda.Resume(g.Saved()); err == nil && !cmp.Equal(again.Saved(), g.Saved()) {
			t.Errorf("%+v saves again as %+v", g.Saved(), again.Saved())
		}
	})
}
