package platform

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/userfile"
)

// Gradescope exports a folder for each submission, and can grade each as it comes in.
var Gradescope = &Platform{Name: "gradescope", Split: readGradescope, Autograder: gradescopeAutograder, WriteScore: writeGradescope}

const gradescopeMetadata = "submission_metadata.yml"

type gradescopeRecord struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		SID   string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
	// CreatedAt is a node so that a time in some other form costs only that time.
	CreatedAt yaml.Node `yaml:":created_at"`
}

func readGradescope(d Download) (taken []*Submission, rest []Entry, err error) {
	i := slices.IndexFunc(d.Entries, func(n Entry) bool { return n.Name() == gradescopeMetadata && n.IsFile() })
	if i < 0 {
		return nil, d.Entries, nil
	}
	records, err := gradescopeRecords(d.Entries[i])
	if err != nil {
		return nil, nil, fmt.Errorf("%s says whose work is whose, and cannot be read; export it again: %w", gradescopeMetadata, err)
	}
	byLabel := map[string]*Submission{}
	for label, record := range records {
		byLabel[label] = record.submission(label, d.Zone)
		taken = append(taken, byLabel[label])
	}
	for _, entry := range slices.Delete(slices.Clone(d.Entries), i, i+1) {
		if s := byLabel[entry.Name()]; s != nil {
			s.Entries = append(s.Entries, entry)
		} else if entry.IsFolder() && strings.HasPrefix(entry.Name(), "submission_") {
			s = gradescopeRecord{}.submission(entry.Name(), d.Zone)
			s.Entries, taken = []Entry{entry}, append(taken, s)
		} else {
			rest = append(rest, entry)
		}
	}
	return taken, rest, nil
}

// documentMark ends or starts a YAML document. Gradescope writes one between two
// submissions if the first ends in blank lines, and goes on with the same mapping.
var documentMark = lazyPattern(`(?m)^(\.\.\.|---)[ \t]*\r?$`)

func gradescopeRecords(metadata Entry) (map[string]gradescopeRecord, error) {
	const mostBytes = 256 << 20
	data, err := metadata.Read(mostBytes + 1)
	if err != nil {
		return nil, err
	}
	if len(data) > mostBytes {
		return nil, fmt.Errorf("it is over %d MiB", mostBytes>>20)
	}
	var records map[string]gradescopeRecord
	// Blanking the marks keeps the numbers of the lines.
	err = yaml.Unmarshal(documentMark().ReplaceAll(userfile.Decode(data), nil), &records)
	return records, err
}

func (r gradescopeRecord) submission(label string, zone *time.Location) *Submission {
	s := &Submission{Label: label}
	for _, who := range r.Submitters {
		name := norm.NFC.String(who.Name)
		person := Person{ID: cmp.Or(strings.TrimSpace(who.SID), who.Email, name, label), Name: name, StudentNumber: strings.TrimSpace(who.SID)}
		if who.Email != "" && who.Email != person.ID {
			person.Aliases = []string{who.Email}
		}
		s.People = append(s.People, person)
	}
	if len(s.People) == 0 {
		s.People = []Person{{ID: label, Name: label}}
		s.Notes = append(s.Notes, marks.Notef(marks.NoteUnmatched, "%s names nobody for this submission", gradescopeMetadata))
	}
	for _, layout := range []string{"2006-01-02 15:04:05 Z07:00", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05Z07:00", time.RFC3339, time.DateTime} {
		if when, err := time.ParseInLocation(layout, r.CreatedAt.Value, zone); err == nil {
			s.Submitted = when.Truncate(time.Second).In(zone)
			return s
		}
	}
	if r.CreatedAt.Value != "" || len(r.CreatedAt.Content) > 0 {
		s.Notes = append(s.Notes, marks.NewNote(marks.NoteTimeUnread, "the time on line {line} of {file} cannot be read, so the work counts as on time", r.CreatedAt.Line, gradescopeMetadata))
	}
	return s
}

func gradescopeAutograder(k Kit) (files []File, next string, err error) {
	setup := fill("setup.sh", "@GO@", k.GoVersion, "@LANGUAGE@", k.language(), "@ARCH@", k.Arch)
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range append(slices.Clip(k.Files), File{"setup.sh", 0o755, setup}, File{"run_autograder", 0o755, fill("run_autograder")}) {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.Mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(f.Data)
		}
		if err != nil {
			return nil, "", err
		}
	}
	err = archive.Close()
	next = fmt.Sprintf("Upload it under Configure Autograder, and set Autograder Points to %s.", marks.Number(k.MaxPoints))
	return []File{{Name: "autograder.zip", Data: out.Bytes()}}, next, err
}

type gradescopeResult struct {
	Score            float64          `json:"score"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	StdoutVisibility string           `json:"stdout_visibility"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string  `json:"name"`
	NameFormat   string  `json:"name_format"`
	Number       string  `json:"number"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
	Visibility   string  `json:"visibility"`
}

// writeGradescope writes its results.json, with a test for each lesson.
func writeGradescope(w io.Writer, score Score) error {
	const text = "text" // or a student's output is read as HTML
	result := gradescopeResult{Score: score.Points, Output: score.Summary, OutputFormat: text, StdoutVisibility: "hidden", Tests: []gradescopeTest{}}
	for i, lesson := range score.Lessons {
		test := gradescopeTest{
			Name: lesson.ID + ": " + lesson.Title, NameFormat: text, Number: strconv.Itoa(i + 1),
			Score: lesson.Points, MaxScore: lesson.Weight, Status: "failed",
			Output: lesson.Feedback, OutputFormat: text, Visibility: "visible",
		}
		if lesson.Passed {
			test.Status = "passed"
		}
		if score.Graded {
			result.Tests = append(result.Tests, test)
		}
	}
	return json.NewEncoder(w).Encode(result)
}
