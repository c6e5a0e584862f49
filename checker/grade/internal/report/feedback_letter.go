package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"reflect"
	"slices"
	"sync"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

//go:embed feedback.html
var feedbackHTML string

var feedbackTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("feedback").Funcs(template.FuncMap{"outOf": outOf}).Parse(feedbackHTML))
})

// A letter is all that a student is told, with their code. It holds nothing that the feedback level withholds.
type letter struct {
	Language                string
	Heading, Title, Summary string
	Lessons                 []letterLesson
}

type letterLesson struct {
	marks.Assigned
	Score    float64
	Notes    []string
	Verdicts []taskVerdict
	// Remarks are those that are on no line of the Listings.
	Remarks  []remark
	Listings []listing
	// NeedsReading is set if points were lost, or a reviewer has written.
	NeedsReading bool
}

func letterTo(results *marks.Results, s marks.Student, detail marks.Detail, starters [][]source.File) letter {
	l := letter{Language: cmp.Or(results.Language, lang.English), Heading: heading(s), Title: marks.Line(results.Title), Summary: Summary(s)}
	for i, lesson := range detail.Lessons {
		told := letterLesson{
			Assigned: results.Lessons[i], Score: lesson.Score, Notes: lessonNotes(lesson), Verdicts: verdicts(results.Feedback, lesson),
			NeedsReading: lesson.Score < results.Lessons[i].Weight || lesson.Review != nil,
		}
		if lesson.Status == checker.LessonTodo {
			told.Notes = append(told.Notes, notStarted.String())
		}
		told.Listings, told.Remarks = listings(results.Feedback, lesson, filesToShow(lesson, detail.Sources[lesson.ID], starters[i]))
		l.Lessons = append(l.Lessons, told)
	}
	return l
}

// letterToAll is for a file that every member of a group gets. What is not the same for them all is left out.
func letterToAll(results *marks.Results, members []marks.Student, starters [][]source.File) (letter, error) {
	common := members[0]
	detail, err := results.Detail(common)
	if err != nil || len(members) == 1 {
		return letterTo(results, common, detail, starters), err
	}
	common.Notes, detail.Lessons = slices.Clone(common.Notes), slices.Clone(detail.Lessons)
	differs := false
	for _, other := range members[1:] {
		common.Notes = slices.DeleteFunc(common.Notes, func(n marks.Note) bool { return !slices.Contains(other.Notes, n) })
		differs = differs || !reflect.DeepEqual(common.Points, other.Points) || !reflect.DeepEqual(common.Late, other.Late)
		for i := range min(len(detail.Lessons), len(other.Lessons)) {
			lesson := &detail.Lessons[i]
			if !reflect.DeepEqual(lesson.Review, other.Lessons[i].Review) {
				lesson.Review, differs = nil, true
			}
			if !reflect.DeepEqual(lesson.ByHand, other.Lessons[i].ByHand) {
				lesson.ByHand, differs = nil, true
			}
			if lesson.ByHand == nil {
				lesson.Score = lesson.Earned(results.Lessons[i].Weight)
			}
		}
	}
	l := letterTo(results, common, detail, starters)
	l.Heading = lang.Text("Feedback for your group of {size}", len(members))
	if differs {
		l.Summary = lang.Text("The whole group gets this file. Your own mark is in the gradebook.") + "\n" + publicNotes(common)
	}
	return l, nil
}

func (l letter) page() ([]byte, error) {
	var b bytes.Buffer
	err := feedbackTemplate().Execute(&b, l)
	return b.Bytes(), err
}

func (l letter) text() []byte {
	b := bytes.NewBufferString(opening(l.Heading, l.Title) + l.Summary)
	for _, lesson := range l.Lessons {
		b.WriteString(lessonHeading(lesson.Assigned, lesson.Score) + indent(lessonText(lesson.Notes, lesson.Verdicts, lesson.Remarks), "  "))
		for _, file := range lesson.Listings {
			fmt.Fprintf(b, "\n  %s\n%s", file.Name, file.text())
		}
	}
	return b.Bytes()
}
