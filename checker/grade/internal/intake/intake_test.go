package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

var testCourse = builtin.Course()

const (
	pairs      = "package pairs\n\nfunc IsPair(a, b int) bool { return a == b }\n"
	otherPairs = "package pairs\n\nfunc IsPair(a, b int) bool { return false }\n"
	sum        = "package sum\n\nfunc Sum(a, b int) int { return a + b }\n"
	linkMark   = "link to "
)

// files maps paths to contents.
type files map[string]string

func (f files) zip() string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if strings.HasPrefix(f[name], linkMark) {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		entry, _ := w.CreateHeader(header)
		_, _ = entry.Write([]byte(f[name]))
	}
	w.Close()
	return data.String()
}

func (f files) tgz() string {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	w := tar.NewWriter(zipped)
	for name, text := range f {
		_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text)), Mode: 0o644})
		_, _ = w.Write([]byte(text))
	}
	w.Close()
	zipped.Close()
	return data.String()
}

func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (f files) writeZip(t *testing.T) string {
	return filepath.Join(files{"download.zip": f.zip()}.write(t), "download.zip")
}

func open(t *testing.T, path string, options Options) *Class {
	t.Helper()
	class, err := Open(testCourse, path, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { class.Close() })
	return class
}

// cleaned returns the text that would be compiled for each lesson.
func cleaned(t *testing.T, work Work) files {
	t.Helper()
	texts := files{}
	for id, raw := range work {
		pkg := course.PackageOf(id)
		raw, _ = source.PreferEdited(raw, testCourse.ByID(id).Starter())
		clean, _, err := source.Clean(raw, pkg, []string{pkg + ".go"})
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range clean {
			texts[id] += string(file.Data)
		}
	}
	return texts
}

func TestPlatforms(t *testing.T) {
	zipped := files{"pairs.go": pairs}.zip()
	tests := []struct {
		why      string
		platform *platform.Platform
		in       files
		want     []string
	}{
		{"folders and zips", platform.Plain, files{"mina/pairs.go": pairs, "jun.zip": files{"pairs.go": pairs}.zip()}, []string{"jun=jun", "mina=mina"}},
		{"a wrapped class", platform.Plain, files{"week 3/mina/pairs.go": pairs, "week 3/jun/pairs.go": pairs}, []string{"jun=jun", "mina=mina"}},
		{"a class of one", platform.Plain, files{"mina/hw/lessons/03-pairs/pairs.go": pairs}, []string{"mina=mina"}},
		{"numbered folders", platform.Plain, files{"student-01/pairs.go": pairs, "student-02/pairs.go": pairs}, []string{"student-01=student-01", "student-02=student-02"}},
		{"numbers that are not Canvas's", platform.Plain, files{"kim_2026_10_a.zip": files{"pairs.go": pairs}.zip(), "lee_2026_10_a.zip": files{"pairs.go": pairs}.zip()},
			[]string{"kim_2026_10_a=kim_2026_10_a", "lee_2026_10_a=lee_2026_10_a"}},
		{"decomposed Hangul", platform.Plain, files{"\u1109\u1165/pairs.go": pairs, "jun/pairs.go": pairs}, []string{"jun=jun", "서=서"}},
		{"Canvas", platform.Canvas, files{
			"seomina_LATE_48213_9917402_pairs-1.go": pairs,
			"김_준_48214_9917403_03_pairs.zip":        files{"pairs.go": pairs}.zip(),
			"LATE_anon_x7Kq2_9917404_pairs.go":      pairs,
			"by-email/pairs.go":                     pairs,
		}, []string{"x7Kq2=anon late", "by-email=by-email", "48213=seomina late", "48214=김_준"}},
		{"Canvas names that end in a number", platform.Canvas, files{
			"kimmin_2_48215_9917402_pairs.go": pairs, "kimmin_2_48216_9917403_pairs.go": pairs,
			"이수_20261235_48217_9917404_pairs.go": pairs, "이수_20261235_48217_text.html": "hello",
			"lee_48218_9917405_20261236_lee.zip": files{"pairs.go": pairs}.zip(),
		}, []string{"48215=kimmin_2", "48216=kimmin_2", "48218=lee", "48217=이수_20261235"}},
		{"a Canvas with short ids, and student numbers on every file", platform.Canvas, files{
			"kim_4821_99170_20261000_hw.zip": zipped, "lee_4822_99171_20261001_hw.zip": zipped,
		}, []string{"4821=kim", "4822=lee"}},
		{"a Canvas with student numbers in every name", platform.Canvas, files{
			"kim_20261000_4821_99170_hw.zip": zipped, "lee_20261001_4822_99171_hw.zip": zipped,
		}, []string{"4821=kim_20261000", "4822=lee_20261001"}},
		{"a Canvas class of one", platform.Canvas, files{"kim_4821_99170_hw.zip": zipped, "kim_4821_99171_hw-1.zip": zipped}, []string{"4821=kim"}},
		{"zips named for the assignment", platform.Plain, files{"hw_2026_1018_kim.zip": zipped, "hw_2026_1019_lee.zip": zipped},
			[]string{"hw_2026_1018_kim=hw_2026_1018_kim", "hw_2026_1019_lee=hw_2026_1019_lee"}},
		{"files named for the assignment", platform.Plain, files{"hw_3_20261_kim.go": pairs, "hw_3_20262_lee.go": pairs},
			[]string{"hw_3_20261_kim=hw_3_20261_kim", "hw_3_20262_lee=hw_3_20262_lee"}},
		{"a few folders named for the assignment", platform.Plain, files{
			"a.zip": zipped, "b.zip": zipped, "c.zip": zipped, "d.zip": zipped, "hw_1_7_kim/pairs.go": pairs, "hw_1_8_lee/pairs.go": pairs, "lab_2_9_seo.zip": zipped,
		}, []string{"a=a", "b=b", "c=c", "d=d", "hw_1_7_kim=hw_1_7_kim", "hw_1_8_lee=hw_1_8_lee", "lab_2_9_seo=lab_2_9_seo"}},
		{"a Canvas with longer ids", platform.Canvas, files{
			"kim_1234567_987654321_pairs.go": pairs, "lee_20265_1234568_987654322_pairs.go": pairs,
		}, []string{"1234567=kim", "1234568=lee_20265"}},
		{"Canvas among more that came by email", platform.Canvas, files{
			"seo_48213_9917402_pairs.go": pairs, "seo_48213_9917403_notes.pdf": "", "a/pairs.go": pairs, "b/pairs.go": pairs, "c/pairs.go": pairs,
		}, []string{"a=a", "b=b", "c=c", "48213=seo"}},
		{"Gradescope with a time in another form", platform.Gradescope, files{
			"submission_1/pairs.go":   pairs,
			"submission_metadata.yml": "submission_1:\n  :submitters: [{':name': Mina, ':sid': 7}]\n  :created_at: !ruby/object:Time\n    zone: UTC\n",
		}, []string{"7=Mina"}},
		{"Moodle", platform.Moodle, files{
			"all/Mina Seo_771204_assignsubmission_file/pairs.go":    pairs,
			"all/Mina Seo_771204_assignsubmission_onlinetext/a.txt": "hello",
			"all/Mina Seo_771205_assignsubmission_file_/pairs.go":   pairs,
			"all/Participant_771230_assignsubmission_file_pairs.go": pairs,
		}, []string{"771204=Mina Seo", "771205=Mina Seo", "771230=Participant"}},
		{"Blackboard", platform.Blackboard, files{
			"Lab_3_m_seo_attempt_2026-10-03-18-12-44_pairs.go": otherPairs,
			"Lab_3_m_seo_attempt_2026-10-04-09-00-00_pairs.go": pairs,
			"Lab_3_m_seo_attempt_2026-10-04-09-00-00.txt":      "Name: Mina Seo (m_seo)\r\nAssignment: Lab_3\r\n",
			"Lab_3_jkim_attempt_2026-10-01-08-00-00_pairs.go":  pairs,
		}, []string{"jkim=jkim at Oct  1 08:00:00", "m_seo=Mina Seo at Oct  4 09:00:00"}},
		{"Gradescope", platform.Gradescope, files{
			"export/submission_1/pairs.go": pairs,
			"export/submission_metadata.yml": "submission_1:\n  :submitters:\n  - :name: Mina Seo\n    :sid: 0012\n    :email: mina@example.edu\n" +
				"  - :name: Jun Kim\n    :sid:\n    :email: jun@example.edu\n  :created_at: 2026-10-03 18:12:44.123456000 -07:00\n  :score: 0.0\n",
		}, []string{"0012=Mina Seo at Oct  4 01:12:44", "jun@example.edu=Jun Kim at Oct  4 01:12:44"}},
		{"repositories", platform.GitHub, files{"go-101-hw-3-mina-seo/pairs.go": pairs, "go-101-hw-3-jun/pairs.go": pairs}, []string{"jun=jun", "mina-seo=mina-seo"}},
	}
	for _, test := range tests {
		for form, path := range map[string]string{"folder": test.in.write(t), "zip": test.in.writeZip(t)} {
			t.Run(test.why+" in a "+form, func(t *testing.T) {
				class := open(t, path, Options{})
				var got []string
				for _, s := range class.Submissions {
					for _, p := range s.People {
						line := p.ID + "=" + p.Name
						if s.Late {
							line += " late"
						}
						if !s.Submitted.IsZero() {
							line += " at " + s.Submitted.UTC().Format(time.Stamp)
						}
						got = append(got, line)
					}
					if work, _, err := s.Read(); err != nil || !cmp.Equal(cleaned(t, work), files{"03-pairs": pairs}) {
						t.Errorf("%s holds %q, %v", s.Label, work, err)
					}
				}
				if class.Platform != test.platform || !slices.Equal(got, test.want) {
					t.Errorf("got %s %q\nwant %s %q", class.Platform.Name, got, test.platform.Name, test.want)
				}
			})
		}
	}
}

// readBeside reads a student's zip, and makes sure that a classmate is unharmed.
func readBeside(t *testing.T, handedIn files, options Options) (Work, []marks.Note, error) {
	t.Helper()
	class := open(t, files{"a.zip": handedIn.zip(), "b/pairs.go": pairs}.writeZip(t), options)
	if _, _, err := class.Submissions[1].Read(); err != nil {
		t.Errorf("the classmate: %v", err)
	}
	return class.Submissions[0].Read()
}

func TestAMessySubmissionEqualsItsCleanTwin(t *testing.T) {
	twin := files{"lessons/01-sum/sum.go": sum, "lessons/03-pairs/pairs.go": pairs}
	with := func(more files) files {
		all := maps.Clone(twin)
		maps.Copy(all, more)
		return all
	}
	starter := testCourse.ByID("03-pairs").Starter()[0]
	tests := []struct {
		why  string
		in   files
		note string
	}{
		{"a workspace", with(files{"go.mod": "module hanpan", ".git/x/pairs.go": otherPairs, ".hanpan/undo/03-pairs/pairs.go": otherPairs, "hanpan.exe": "MZ"}), ""},
		{"lesson folders", files{"01-sum/sum.go": sum, "03-pairs/pairs.go": pairs}, ""},
		{"wrapping folders", files{"a/b/lessons/01-sum/sum.go": sum, "a/b/lessons/03-pairs/pairs.go": pairs}, "inside a/b"},
		{"loose files", files{"sum.go": sum, "pairs (1).go.txt": pairs}, "the top folder"},
		{"known by package alone", files{"one.go": "package sum\n" + sum[12:], "two.go": pairs}, "the top folder"},
		{"known by declarations alone", files{"sum.go": sum, "main.go": strings.Replace(pairs, "pairs", "main", 1)}, "the top folder"},
		{"renamed folders", files{"1_Sum/sum.go": sum, "lesson3/pairs.go": pairs}, "took its files from lesson3"},
		{"backslashes", files{`lessons\01-sum\sum.go`: sum, `lessons\03-pairs\pairs.go`: pairs}, "backslashes"},
		{"names in CP949", files{"\xb0\xfa\xc1\xa6/01-sum/sum.go": sum, "\xb0\xfa\xc1\xa6/03-pairs/pairs.go": pairs}, "inside 과제"},
		{"Shift-JIS, whose second byte may be a backslash", files{"\x95\x5c/01-sum/sum.go": sum, "\x95\x5c/03-pairs/pairs.go": pairs}, "inside 表"},
		{"macOS", with(files{"__MACOSX/lessons/03-pairs/._pairs.go": "\x00"}), "__MACOSX"},
		{"an Emacs lock, which is a link", with(files{"lessons/03-pairs/.#pairs.go": linkMark + "me"}), "an editor"},
		{"three archives deep", files{"b.zip": files{"c.tar.gz": twin.tgz()}.zip()}, "inside b.zip/c.tar.gz"},
		{"a copied folder", with(files{"lessons/03-pairs copy/pairs.go": otherPairs}), "a copy inside the workspace"},
		{"an old folder", with(files{"lessons/03-pairs/first/pairs.go": otherPairs}), "a copy inside the workspace"},
		{"the work twice", with(files{"again.zip": twin.zip()}), "a copy inside the workspace"},
		{"work beside a starter", files{"01-sum/sum.go": sum, "03-pairs/" + starter.Name: string(starter.Data), "pairs.go": pairs}, "untouched starter"},
		{"the whole repository", with(files{"solutions/03-pairs/pairs.go": otherPairs}), "solutions/"},
		{"all in one lesson's folder", files{"03-pairs/sum.go": sum, "03-pairs/pairs.go": pairs}, "01-sum: took its files from 03-pairs/"},
		{"all in one lesson's zip, as package main", files{"01-sum.zip": files{"sum.go": sum, "pairs.go": strings.Replace(pairs, "pairs", "main", 1)}.zip()}, "03-pairs: took its files"},
		{"a copy in another lesson's folder", files{"01-sum/sum.go": sum, "01-sum/pairs.go": otherPairs, "03-pairs/pairs.go": pairs}, "another lesson's folder"},
		{"saved as text", files{"sum.go": sum, "pairs.txt": pairs, "compare.txt": "I did not get to this one."}, "read pairs.txt as Go code"},
		{"an earlier submit's zip", with(files{"submission.zip": files{"lessons/03-pairs/pairs.go": otherPairs}.zip()}), "a copy inside the workspace"},
		{"numbered like Canvas's", files{"lab_1_1_sum.go": sum, "lab_3_1_pairs.go": pairs}, "the top folder"},
		{"a scratch file", with(files{"try.go": "package main\nfunc main() {}\n"}), "left out try.go"},
	}
	for _, test := range tests {
		t.Run(test.why, func(t *testing.T) {
			work, notes, err := readBeside(t, test.in, Options{})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(files{"01-sum": sum, "03-pairs": pairs}, cleaned(t, work)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if all := strings.Join(marks.Texts(notes), "\n"); !strings.Contains(all, test.note) || (all == "") != (test.note == "") {
				t.Errorf("notes = %q, want %q", notes, test.note)
			}
		})
	}
}

func TestAnEditedCopyBeatsTheUntouchedStarter(t *testing.T) {
	starter := testCourse.ByID("03-pairs").Starter()[0]
	edited := string(starter.Data) + "// my work\n"
	work, _, err := readBeside(t, files{"03-pairs/pairs.go": string(starter.Data), "03-pairs/pairs (1).go": edited}, Options{})
	if err != nil || cleaned(t, work)["03-pairs"] != edited {
		t.Errorf("got %q, %v", work, err)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	many := files{}
	for i := range 51 {
		many[fmt.Sprint(i, ".txt")] = ""
	}
	large := files{"pairs.go": pairs, "zeros": strings.Repeat("0", 2<<20)}
	tests := []struct {
		in   files
		want string
	}{
		{files{"pairs.go": pairs, "../b/pairs.go": otherPairs}, "../b/pairs.go in a.zip leads out"},
		{files{"pairs.go": pairs, `x\..\..\y.go`: ""}, "leads out"},
		{files{"/tmp/pairs.go": pairs}, "leads out"},
		{files{"C:/pairs.go": pairs}, "leads out"},
		{files{"pairs.go": linkMark + "../b/pairs.go"}, "pairs.go is a link"},
		{large, "over the limit of 1 MiB"},
		{files{"a.tgz": large.tgz()}, "over the limit of 1 MiB"},
		{many, "limit of 50 files"},
		{files{"2.zip": files{"3.zip": files{"4.zip": files{"pairs.go": pairs}.zip()}.zip()}.zip()}, "nested more than 3 deep"},
		{files{"work.zip": "half a zip"}, "work.zip cannot be opened: it is damaged"},
		{files{"work.rar": "Rar!"}, "only .zip, .tar and .tar.gz"},
		{files{"A/lee_48215_3_sum.go": sum, "A/park_48216_4_pairs.go": pairs}, "a.zip/A is a platform's download, with the work of 2 students"},
		{files{"anon_x7_3_sum.go": sum, "anon_y8_4_pairs.go": pairs}, "a platform's download"},
		{files{"Lee_3_assignsubmission_file/sum.go": sum, "Park_4_assignsubmission_file/pairs.go": pairs}, "a platform's download"},
		{files{"submission.zip": files{"lessons/03-pairs/pairs.go": pairs}.zip(), "submission-1.zip": files{"lessons/03-pairs/pairs.go": otherPairs}.zip()}, "different versions"},
		{files{"report.pdf": "%PDF"}, "no Go code, only files such as report.pdf"},
		{files{"x.go": "package x\n"}, "none of its Go files belongs to a lesson"},
		{files{"v1/03-pairs/pairs.go": pairs, "v2/03-pairs/pairs.go": otherPairs}, "v1/03-pairs/ and v2/03-pairs/ hold different versions"},
	}
	for _, test := range tests {
		_, _, err := readBeside(t, test.in, Options{Limits: Limits{Bytes: 1 << 20, Files: 50}})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("error = %v, want %q", err, test.want)
		}
	}
}

func TestAProgramIsKnownByItsNumberedName(t *testing.T) {
	const hello = "package main\nfunc main() {}\n"
	for name, known := range map[string]bool{"00_hello.go": true, "2026001 hello.go": true, "00-hello.go": true, "first.go": false} {
		work, notes, err := readBeside(t, files{name: hello, "sum.go": sum, "pairs.go": pairs}, Options{Assigned: []string{"00-hello", "01-sum"}})
		if warned := slices.ContainsFunc(notes, func(n marks.Note) bool { return n.Kind == marks.NoteUnplaced && strings.HasPrefix(n.Text, name) }); err != nil || (work["00-hello"] != nil) != known || warned == known {
			t.Errorf("%s: got %q, %q, %v", name, work, notes, err)
		}
	}
}

func TestInAWorkspaceTheFolderDecides(t *testing.T) {
	work, _, err := readBeside(t, files{"lessons/03-pairs/pairs.go": pairs, "lessons/03-pairs/sum.go": sum}, Options{})
	if err != nil || len(work) != 1 || len(work["03-pairs"]) != 2 {
		t.Errorf("got %q, %v; want both files in 03-pairs, as hanpan check builds them", work, err)
	}
}

func TestOnlyAssignedLessonsCanBeAmbiguous(t *testing.T) {
	in := files{"v1/03-pairs/pairs.go": pairs, "v2/03-pairs/pairs.go": otherPairs, "01-sum/sum.go": sum}
	if work, notes, err := readBeside(t, in, Options{Assigned: []string{"01-sum"}}); err != nil || work["01-sum"] == nil || len(notes) > 0 {
		t.Errorf("got %q, %q, %v", work, notes, err)
	}
}

func TestALinkOnDiskIsNotFollowed(t *testing.T) {
	dir := files{"a/README": "", "b/pairs.go": pairs}.write(t)
	if err := os.Symlink(filepath.Join(dir, "b"), filepath.Join(dir, "a", "03-pairs")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if _, _, err := open(t, dir, Options{}).Submissions[0].Read(); err == nil || !strings.Contains(err.Error(), "is a link") {
		t.Errorf("error = %v", err)
	}
}

func TestNothingIsDroppedOrMergedSilently(t *testing.T) {
	class := open(t, files{
		"submission_1/pairs.go": pairs, "submission_2/pairs.go": pairs, "essay.pdf": "", "../out.go": "",
		"submission_metadata.yml": "submission_1: {':submitters': [{':sid': 7}]}\nsubmission_2: {':submitters': [{':sid': 7}]}\nsubmission_3: {':submitters': [{':sid': 8}]}\n",
	}.writeZip(t), Options{})
	class.SeparateNamesakes()
	var ids []string
	for _, s := range class.Submissions {
		ids = append(ids, s.People[0].ID)
	}
	if want := []string{"7 (submission_1)", "7 (submission_2)", "8"}; !slices.Equal(ids, want) {
		t.Errorf("ids = %q, want %q", ids, want)
	}
	for _, want := range []string{"essay.pdf was not graded", "../out.go was refused"} {
		if !strings.Contains(strings.Join(class.Notes, "\n"), want) {
			t.Errorf("notes = %q, want %q", class.Notes, want)
		}
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	dir := files{"half.zip": files{"a/pairs.go": pairs}.zip()[:40], "empty/notes.txt": ""}.write(t)
	for name, want := range map[string]string{"half.zip": "not a whole zip", "empty": "no submissions", "absent": "no such folder"} {
		if _, err := Open(testCourse, filepath.Join(dir, name), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %q", name, err, want)
		}
	}
}

func TestAProjectsFilesMayHaveAnyNames(t *testing.T) {
	const id, main, hands = "07b-mytwocard", "package main\nfunc main() {}\n", "package main\ntype Hand [2]int\ntype Deal int\n"
	for _, dir := range []string{"", "homework/", "7B mytwocard/"} {
		work, _, err := readBeside(t, files{dir + "main.go": main, dir + "hands.go": hands, "sum.go": sum}, Options{Assigned: []string{"01-sum", id}})
		if err != nil || len(work) != 2 || len(work[id]) != 2 {
			t.Errorf("in %q: got %q, %v", dir, work, err)
		}
	}
}
