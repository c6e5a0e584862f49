package roster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
)

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	r := &Class{}
	for _, id := range []string{"mina", "Mina", "../../x", "a/b", "a b", "CON", "nul.txt", "...", "", strings.Repeat("서", 200), strings.Repeat("서", 201)} {
		r.Students = append(r.Students, &Student{Student: marks.Student{ID: id}})
	}
	r.giveSlugs()
	seen := map[string]bool{"": true, "con": true, "nul.txt": true}
	for _, student := range r.Students {
		slug := strings.ToLower(student.Slug)
		if seen[slug] || strings.ContainsAny(slug, `/\ `) || strings.HasPrefix(slug, ".") || len(slug) > 240 {
			t.Errorf("%q has the slug %q", student.ID, student.Slug)
		}
		seen[slug] = true
	}
}

func TestMoodlesWorksheetTellsNamesakesApart(t *testing.T) {
	class := &intake.Class{Platform: platform.Moodle}
	for _, id := range []string{"771202", "771203"} {
		class.Submissions = append(class.Submissions, &intake.Submission{Submission: platform.Submission{Label: id, People: []platform.Person{{ID: id, Name: "Kim Lee", Numbered: true}}}})
	}
	for _, c := range []struct {
		roster   string
		students int
		advised  bool
	}{
		{"Name,Student number\nKim Lee,0027\nKim Lee,0037\n", 4, true},
		{"Identifier,Full name\nParticipant 771202,Kim Lee\nParticipant 771203,Kim Lee\n", 2, false},
	} {
		path := filepath.Join(t.TempDir(), "roster.csv")
		if err := os.WriteFile(path, []byte(c.roster), 0o644); err != nil {
			t.Fatal(err)
		}
		r, err := New(class, Sheets{Roster: path})
		if err != nil {
			t.Fatal(err)
		}
		if advised := strings.Contains(strings.Join(r.Notes, "\n"), "worksheet as --roster"); advised != c.advised || len(r.Students) != c.students {
			t.Errorf("with\n%sgot %d students and the notes %q", c.roster, len(r.Students), r.Notes)
		}
	}
}
