package grade

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var allDigits = regexp.MustCompile(`^\d+$`)

// canvasReads returns the user and the attachment that Re-Upload Submissions takes a file for.
func canvasReads(name string) string {
	parts := slices.DeleteFunc(strings.Split(path.Base(name), "_"), func(part string) bool { return part == "LATE" })
	if strings.HasPrefix(parts[len(parts)-1], "link") {
		return "ignored"
	}
	if parts[0] == "anon" {
		return parts[1] + " " + parts[2]
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return !allDigits.MatchString(part) })[:2], " ")
}

// moodleReads returns the participant or the team that the strictest of Moodle's importers takes a file for.
func moodleReads(name string) string {
	parts := strings.SplitN(name, "_", 5)
	if len(parts) < 5 || !allDigits.MatchString(parts[1]) || parts[2] != "assignsubmission" || parts[3] != "file" {
		return "ignored"
	}
	return parts[1]
}

func unzipped(t *testing.T, data string) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.File {
		var text bytes.Buffer
		r, err := file.Open()
		if err == nil {
			_, err = io.Copy(&text, r)
		}
		if _, twice := files[file.Name]; err != nil || twice || file.NonUTF8 {
			t.Fatalf("%s: error %v, twice %v, not marked as UTF-8 %v", file.Name, err, twice, file.NonUTF8)
		}
		files[file.Name] = text.String()
	}
	return files
}

func zipOfOne(t *testing.T, name, text string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	w, err := archive.Create(name)
	if err == nil {
		_, err = io.WriteString(w, text)
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestFeedbackReachesWhoeverHandedInTheWork(t *testing.T) {
	const teams = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ada,Red,,3\nParticipant 12,Ben,Blue,,3\n" +
		"Participant 13,Cho,Red,,3\nParticipant 14,Dee,Default group,,3\nParticipant 15,Eve,Green,,3\n"
	for why, c := range map[string]struct {
		// files gives each a word that only its code holds, and want the word and the form that each recipient gets.
		files, want        map[string]string
		reads              func(string) string
		roster, more, note string
		downloads          []string
	}{
		"Canvas: late, Hangul, a number in the name, and a name that starts with link": {
			reads: canvasReads,
			files: map[string]string{"서미나_LATE_48213_9917402_sum.go": "mina", "team_2_48214_9917403_sum-1.go": "team", "lee_48215_9917404_link.go": "lee"},
			want:  map[string]string{"48213 9917402": "mina.txt", "48214 9917403": "team.txt", "48215 9917404": "lee.txt"},
		},
		"Canvas: anonymous": {
			reads: canvasReads,
			files: map[string]string{"LATE_anon_aB3x9_9917402_sum.go": "late", "anon_55512_9917403_work.zip": "zipped"},
			want:  map[string]string{"aB3x9 9917402": "late.txt", "55512 9917403": "zipped.zip"},
		},
		"Canvas: the latest file that can be opened, and text typed in": {
			reads: canvasReads, note: "their files from the folder feedback: kim (48214)", roster: "ID,SIS User ID,Name\n48213,1,seo\n48214,2,kim\n48219,3,Absent\n",
			files: map[string]string{"seo_48213_999999_sum.go": "seo", "seo_48213_1000001_sum-1.go": "seo", "seo_48213_1000002_notes.pdf": "", "kim_48214_text.html": ""},
			want:  map[string]string{"48213 1000001": "seo.txt"},
		},
		"Canvas: a group gets one file": {
			reads: canvasReads, roster: "ID,SIS User ID,Name,Group\n48213,1,A,Red\n48214,2,B,Red\n48215,3,C,Blue\n",
			files: map[string]string{"red_48213_9917402_sum.go": "red", "blue_48215_9917403_sum.go": "blue"},
			want:  map[string]string{"48213 9917402": "red.txt", "48215 9917403": "blue.txt"},
		},
		"Moodle: folders and flat names, and a folder that the instructor added": {
			reads: moodleReads, note: "their files from the folder feedback: kim_12",
			files: map[string]string{"서 미나_11_assignsubmission_file/sum.go": "mina", "A_B. O'C_12_assignsubmission_file_sum.go": "abc", "kim_12/sum.go": "kim"},
			want:  map[string]string{"11": "mina.html", "12": "abc.html"},
		},
		"Moodle: teams, in which one member's mark is by hand": {
			reads: moodleReads, roster: teams, note: "their files from the folder feedback: Dee (14)",
			more:  "[[marks]]\nstudent = \"11\"\nlesson = \"01-sum\"\npoints = 1.23\nreason = \"private\"\n[extensions]\n\"11\" = 2031-01-01T00:00:00Z\n" + deadline,
			files: map[string]string{"Red_12_assignsubmission_file/sum.go": "red", "Blue_11_assignsubmission_file/sum.go": "blue", "Default group_assignsubmission_file/sum.go": "none"},
			want:  map[string]string{"12": "red.html", "11": "blue.html"},
		},
		"Moodle: two downloads, with one number in both": {
			reads: moodleReads, downloads: []string{"mon", "tue"}, note: "bear one number",
			files: map[string]string{
				"mon/Ada_11_assignsubmission_file/sum.go": "ada", "mon/Ben_12_assignsubmission_file/sum.go": "ben",
				"tue/Cho_12_assignsubmission_file/sum.go": "cho", "tue/Dee_14_assignsubmission_file/sum.go": "dee",
			},
			want: map[string]string{"11": "ada.html", "14": "dee.html"},
		},
	} {
		t.Run(why, func(t *testing.T) {
			dir := t.TempDir()
			o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out")}
			o.Course = write(t, filepath.Join(dir, "course.toml"), "seed = 987654321\nfeedback = \"full\"\nlessons = [1]\n"+c.more)
			for name, word := range c.files {
				code := "package sum // good word:" + word + ";\n"
				if path.Ext(name) == ".zip" {
					code = zipOfOne(t, "sum.go", code)
				}
				write(t, filepath.Join(o.Submissions, name), code)
			}
			if c.downloads != nil {
				o.Submissions, o.MoreSubmissions = filepath.Join(dir, "in", c.downloads[0]), []string{filepath.Join(dir, "in", c.downloads[1])}
			}
			if c.roster != "" {
				o.Roster = write(t, filepath.Join(dir, "roster.csv"), c.roster)
			}
			summary := new(scripted).run(t, o)
			got := map[string]string{}
			for name, text := range unzipped(t, contents(t, o.Out, "feedback.zip")) {
				if path.Ext(name) == ".zip" {
					text = unzipped(t, text)["feedback.html"]
				}
				var words []string
				for _, m := range regexp.MustCompile(`word:(\w*);|987654321|private|1\.23|2031`).FindAllString(text, -1) {
					words = append(words, strings.TrimSuffix(strings.TrimPrefix(m, "word:"), ";"))
				}
				got[c.reads(name)] += strings.Join(slices.Compact(words), " ") + path.Ext(name)
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if notes := strings.Join(summary.Notes, "\n"); !strings.Contains(notes, c.note) || strings.Contains(notes, "Absent") {
				t.Errorf("want %q, and nobody without a submission, in the notes:\n%s", c.note, notes)
			}
			if len(summary.Uploads) != 1 || !strings.Contains(summary.Uploads[0], filepath.Join(o.Out, "feedback.zip")) {
				t.Errorf("got the uploads %q", summary.Uploads)
			}
		})
	}
}

func TestMergedShardsMakeTheSameZip(t *testing.T) {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "whole"), Lessons: []string{"1"}}
	write(t, filepath.Join(o.Submissions, "ada_48211_9917401_sum.go"), "package sum // good\n")
	write(t, filepath.Join(o.Submissions, "ben_48212_9917402_sum.go"), "package sum\n")
	new(scripted).run(t, o)
	whole, shards := contents(t, o.Out, "feedback.zip"), []string{filepath.Join(dir, "1"), filepath.Join(dir, "2")}
	for i, shard := range shards {
		o.Out, o.Shard = shard, Shard{Index: i + 1, Count: 2}
		new(scripted).run(t, o)
	}
	if _, err := Merge(shards, filepath.Join(dir, "merged"), Gradebook{}); err != nil || contents(t, dir, "merged", "feedback.zip") != whole {
		t.Errorf("got %v, or another zip", err)
	}

	// The last release kept no attachment's id.
	for _, shard := range shards {
		write(t, filepath.Join(shard, "results.json"), regexp.MustCompile(`,"return_to":"[^"]*"`).ReplaceAllString(contents(t, shard, "results.json"), ""))
	}
	summary, err := Merge(shards, filepath.Join(dir, "old"), Gradebook{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "old", "feedback.zip")); err == nil || summary.Uploads != nil || !strings.Contains(strings.Join(summary.Notes, ""), "grade again") {
		t.Errorf("want no zip, and a note on why; got %q", summary.Notes)
	}
}
