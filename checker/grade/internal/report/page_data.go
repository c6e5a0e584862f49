package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// These are what page/records.js reads.
type (
	classRecord struct {
		Lessons []assignedRecord `json:"lessons"`
		// Batches holds the position of each batch's first student.
		Batches []int `json:"batches"`
	}
	assignedRecord struct {
		marks.Assigned
		Solution []fileRecord `json:"solution,omitempty"`
	}
	studentRecord struct {
		Text string `json:"text"`
		// Scores are by lesson, and there are none if nothing was graded.
		Scores      []float64 `json:"scores"`
		FirstFailed int       `json:"firstFailed"`
	}
	lessonRecord struct {
		Status checker.LessonStatus `json:"status"`
		Notes  []string             `json:"notes,omitempty"`
		Tasks  []taskRecord         `json:"tasks"`
		Files  []fileRecord         `json:"files,omitempty"`
		// Blamed holds the lines of compile errors, panics and endless loops.
		Blamed  similar.Lines `json:"blamed,omitempty"`
		Remarks []remark      `json:"remarks,omitempty"`
	}
	taskRecord struct {
		Passed bool   `json:"passed,omitempty"`
		Why    string `json:"why,omitempty"`
	}
	matchRecord struct {
		A       int           `json:"a"`
		B       int           `json:"b"`
		Percent int           `json:"percent"`
		LinesA  similar.Lines `json:"linesA"`
		LinesB  similar.Lines `json:"linesB"`
	}
)

// A batch ends at either of these, which bounds the memory of hanpan and of the browser.
const (
	batchStudents = 100
	batchBytes    = 32 << 20
)

// A batch is the blocks of some students in a row: one of their summaries, and one for each lesson.
type batch struct {
	students block[studentRecord]
	work     []block[*lessonRecord]
	bytes    int
}

func writeRecords(w io.Writer, c *course.Course, results *marks.Results, findings []similar.Findings) error {
	p, starters := newPacker(w), startersOf(c, results)
	var class classRecord
	for i, assigned := range results.Lessons {
		matches, record := matchBlock(i, findings[i]), assignedRecord{Assigned: assigned}
		if l := c.ByID(assigned.ID); l != nil && len(findings[i].LikeSolution) > 0 {
			record.Solution = matches.store(p, similar.Edited(l.Solution(), starters[i]))
		}
		matches.write(p)
		class.Lessons = append(class.Lessons, record)
	}
	for next := 0; next < len(results.Students) && p.err == nil; {
		b := newBatch(len(class.Batches), len(results.Lessons))
		class.Batches = append(class.Batches, next)
		for ; next < len(results.Students) && len(b.students.Records) < batchStudents && b.bytes < batchBytes; next++ {
			detail, err := results.Detail(results.Students[next])
			if err != nil {
				return err
			}
			b.add(p, results.Students[next], detail, starters)
		}
		b.students.write(p)
		for _, work := range b.work {
			work.write(p)
		}
	}
	if p.err != nil {
		return p.err
	}
	data, err := json.Marshal(class) // it escapes every <, so no text can end the element
	if err == nil {
		_, err = fmt.Fprintf(w, "<script type=\"application/json\" id=\"class\">%s</script>\n", data)
	}
	return err
}

// startersOf returns each assigned lesson's starter, if the course has the lesson.
func startersOf(c *course.Course, results *marks.Results) [][]source.File {
	starters := make([][]source.File, len(results.Lessons))
	for i, assigned := range results.Lessons {
		if l := c.ByID(assigned.ID); l != nil {
			starters[i] = l.Starter()
		}
	}
	return starters
}

func newBatch(index, lessons int) *batch {
	b := &batch{students: block[studentRecord]{id: fmt.Sprint("students-", index)}}
	for lesson := range lessons {
		b.work = append(b.work, block[*lessonRecord]{id: fmt.Sprintf("work-%d-%d", lesson, index)})
	}
	return b
}

func (b *batch) add(p *packer, s marks.Student, detail marks.Detail, starters [][]source.File) {
	student := studentRecord{Text: PageSummary(s), Scores: []float64{}}
	student.FirstFailed = max(slices.IndexFunc(detail.Lessons, func(l marks.Lesson) bool { return l.Status == checker.LessonFail }), 0)
	for i := range b.work {
		var record *lessonRecord
		if i < len(detail.Lessons) {
			lesson := detail.Lessons[i]
			files := filesToShow(lesson, detail.Sources[lesson.ID], starters[i])
			record = recordOf(lesson)
			record.Files = b.work[i].store(p, files)
			student.Scores = append(student.Scores, lesson.Score)
			for _, f := range files {
				b.bytes += len(f.Data)
			}
		}
		b.work[i].Records = append(b.work[i].Records, record)
	}
	b.students.Records = append(b.students.Records, student)
}

// summaryOf is the student's own summary, and what only the instructor is told.
// PageSummary is Summary with what only the instructor is told.
func PageSummary(s marks.Student) string {
	summary := Summary(s)
	for _, note := range s.Notes {
		if note.IsPrivate() {
			summary += "For you alone: " + marks.Line(note.Text) + "\n"
		}
	}
	var facts []string
	if s.StudentNumber != "" {
		facts = append(facts, "Student number "+marks.Line(s.StudentNumber))
	}
	if s.Section != "" {
		facts = append(facts, marks.Line(s.Section))
	}
	if s.Submission != "" {
		facts = append(facts, "Handed in as "+marks.Line(s.Submission))
	}
	if !s.Submitted.IsZero() {
		facts = append(facts, s.Submitted.Format("2 Jan 2006 15:04 -07:00"))
	}
	return summary + strings.Join(facts, " · ")
}

func recordOf(lesson marks.Lesson) *lessonRecord {
	l := &lessonRecord{
		Status: lesson.Status, Notes: lessonNotes(lesson), Tasks: []taskRecord{}, Blamed: blamedLines(lesson), Remarks: remarksOn(lesson),
	}
	for _, task := range lesson.Tasks {
		t := taskRecord{Passed: task.Passed}
		if lesson.Status != checker.LessonTodo {
			t.Why = taskFeedback(marks.FeedbackFull, lesson, task)
		}
		l.Tasks = append(l.Tasks, t)
	}
	return l
}

func blamedLines(lesson marks.Lesson) similar.Lines {
	lines := similar.Lines{}
	for _, failure := range failuresByLine(marks.FeedbackFull, lesson) {
		lines[failure.File] = append(lines[failure.File], failure.Line)
	}
	return lines
}
