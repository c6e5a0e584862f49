package report

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// The script reads a record only when it is opened, so a large class loads quickly.
type (
	studentRecord struct {
		Label   string         `json:"label"`
		Summary string         `json:"summary"`
		Lessons []lessonRecord `json:"lessons"`
	}
	lessonRecord struct {
		Status checker.LessonStatus `json:"status"`
		Notes  []string             `json:"notes,omitempty"`
		Tasks  []taskRecord         `json:"tasks"`
		Files  []fileRecord         `json:"files"`
		// Blamed holds the lines of compile errors, panics and endless loops.
		Blamed similar.Lines `json:"blamed,omitempty"`
	}
	taskRecord struct {
		Passed bool   `json:"passed,omitempty"`
		Why    string `json:"why,omitempty"`
	}
	fileRecord struct {
		Name string `json:"name"`
		Text string `json:"text"` // the id of the record that holds it
	}
	assignedRecord struct {
		marks.Assigned
		Solution []fileRecord  `json:"solution"`
		Matches  []matchRecord `json:"matches"`
	}
	matchRecord struct {
		A       int           `json:"a"`
		B       int           `json:"b"`
		Percent int           `json:"percent"`
		LinesA  similar.Lines `json:"linesA"`
		LinesB  similar.Lines `json:"linesB"`
	}
)

// recorder writes records, and each distinct file once.
type recorder struct {
	w     io.Writer
	texts map[[sha256.Size]byte]string
	err   error
}

func writeRecords(w io.Writer, c *course.Course, results *marks.Results, findings []similar.Findings) error {
	r := recorder{w: w, texts: map[[sha256.Size]byte]string{}}
	starters := make([][]source.File, len(results.Lessons))
	lessons := make([]assignedRecord, len(results.Lessons))
	for i, assigned := range results.Lessons {
		lessons[i] = assignedRecord{Assigned: assigned, Matches: []matchRecord{}}
		if l := c.ByID(assigned.ID); l != nil {
			starters[i] = l.Starter()
			if len(findings[i].LikeSolution) > 0 {
				lessons[i].Solution = r.files(similar.Edited(l.Solution(), starters[i]))
			}
		}
		for _, matches := range [][]similar.Match{findings[i].Pairs, findings[i].LikeSolution} {
			for _, m := range matches {
				lessons[i].Matches = append(lessons[i].Matches, matchRecord{m.A, m.B, m.Percent, m.LinesA, m.LinesB})
			}
		}
	}
	record(&r, "lessons", lessons)
	for index, s := range results.Students {
		detail, err := results.Detail(s)
		if err != nil {
			return err
		}
		student := studentRecord{Label: marks.Line(s.Label()), Summary: summaryOf(s), Lessons: []lessonRecord{}}
		for i, lesson := range detail.Lessons {
			l := recordOf(lesson)
			l.Files = r.files(similar.Edited(detail.Sources[lesson.ID], starters[i]))
			student.Lessons = append(student.Lessons, l)
		}
		record(&r, fmt.Sprint("student-", index), student)
	}
	return r.err
}

func summaryOf(s marks.Student) string {
	summary := Summary(s)
	if s.Submission != "" {
		summary += "Handed in as " + marks.Line(s.Submission)
		if !s.Submitted.IsZero() {
			summary += ", " + s.Submitted.Format("2 Jan 2006 15:04 -07:00")
		}
	}
	return summary
}

func recordOf(lesson marks.Lesson) lessonRecord {
	l := lessonRecord{Status: lesson.Status, Notes: lessonNotes(lesson), Tasks: []taskRecord{}, Blamed: similar.Lines{}}
	for _, task := range lesson.Tasks {
		t := taskRecord{Passed: task.Passed}
		if lesson.Status != checker.LessonTodo {
			t.Why = taskFeedback(marks.FeedbackFull, lesson, task)
		}
		l.Tasks = append(l.Tasks, t)
	}
	for _, check := range lesson.Checks {
		if name, ours := strings.CutPrefix(check.File, "lessons/"+lesson.ID+"/"); ours && check.Line > 0 {
			l.Blamed[name] = append(l.Blamed[name], check.Line)
		}
	}
	return l
}

func (r *recorder) files(files []source.File) []fileRecord {
	records := []fileRecord{}
	for _, f := range files {
		hash := sha256.Sum256(f.Data)
		if r.texts[hash] == "" {
			r.texts[hash] = fmt.Sprint("text-", len(r.texts))
			record(r, r.texts[hash], marks.Text(string(f.Data)))
		}
		records = append(records, fileRecord{f.Name, r.texts[hash]})
	}
	return records
}

// record relies on json.Marshal escaping every <, so that no text can end the element.
func record[T studentRecord | []assignedRecord | string](r *recorder, id string, value T) {
	if r.err != nil {
		return
	}
	var data []byte
	if data, r.err = json.Marshal(value); r.err == nil {
		_, r.err = fmt.Fprintf(r.w, "<script type=\"application/json\" id=\"%s\">%s</script>\n", id, data)
	}
}
