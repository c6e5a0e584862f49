package roll

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/intake"
)

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	r := &Roll{}
	for _, id := range []string{"mina", "Mina", "../../x", "a/b", "a b", "CON", "nul.txt", "...", "", strings.Repeat("서", 200), strings.Repeat("서", 201)} {
		r.Seats = append(r.Seats, &Seat{Student: marks.Student{ID: id}})
	}
	r.giveSlugs()
	seen := map[string]bool{"": true, "con": true, "nul.txt": true}
	for _, seat := range r.Seats {
		slug := strings.ToLower(seat.Slug)
		if seen[slug] || strings.ContainsAny(slug, `/\ `) || strings.HasPrefix(slug, ".") || len(slug) > 240 {
			t.Errorf("%q has the slug %q", seat.ID, seat.Slug)
		}
		seen[slug] = true
	}
}

func TestMoodlesWorksheetTellsNamesakesApart(t *testing.T) {
	class := &intake.Class{Platform: intake.Moodle}
	for _, id := range []string{"771202", "771203"} {
		class.Submissions = append(class.Submissions, &intake.Submission{Label: id, People: []intake.Person{{ID: id, Name: "Kim Lee", Numbered: true}}})
	}
	for _, c := range []struct {
		roster  string
		seats   int
		advised bool
	}{
		{"Name,Student number\nKim Lee,0027\nKim Lee,0037\n", 4, true},
		{"Identifier,Full name\nParticipant 771202,Kim Lee\nParticipant 771203,Kim Lee\n", 2, false},
	} {
		path := filepath.Join(t.TempDir(), "roster.csv")
		if err := os.WriteFile(path, []byte(c.roster), 0o644); err != nil {
			t.Fatal(err)
		}
		r, err := New(class, path)
		if err != nil {
			t.Fatal(err)
		}
		if advised := strings.Contains(strings.Join(r.Notes, "\n"), "worksheet as --roster"); advised != c.advised || len(r.Seats) != c.seats {
			t.Errorf("with\n%sgot %d seats and the notes %q", c.roster, len(r.Seats), r.Notes)
		}
	}
}
