package grade

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hanpan/checker"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/lessondir"
)

// paper is an exam paper, with whose copy each submission is to be judged by.
type paper struct {
	*lessondir.Dir
	copies []lessondir.Copy
	// digest identifies the deal.
	digest digest
	// dealt holds indexes into copies.
	dealt map[*intake.Submission]int

	// keys holds the answers of each copy's key, once a submission has called for them.
	once    sync.Once
	keys    [][]string
	keysErr error
}

// findPapers matches the class to the deal of each paper. Nothing in a submission has a say in that.
func (r *run) findPapers() error {
	for _, dir := range r.settings.Dirs {
		if dir.Paper == nil {
			continue
		}
		deal, err := dir.ReadDeal()
		if err != nil {
			return err
		}
		if len(deal.Copies) == 0 {
			return fmt.Errorf("%s is an exam paper, and has no %s to say who was dealt what. Put that file back, or deal it: hanpan pack %[1]s --roster FILE --out exam.hanpan", dir.Path, lessondir.DealFile)
		}
		entries := make([]roster.Entry, len(deal.Copies))
		for i, c := range deal.Copies {
			entries[i] = roster.Entry{IDs: c.IDs, Name: c.Name}
		}
		r.papers = append(r.papers, &paper{Dir: dir, copies: deal.Copies, digest: sha256.Sum256(fmt.Append(nil, deal.Copies)), dealt: r.students.Find(entries, r.class.Platform)})
	}
	return nil
}

// forSubmission returns the grader for a submission's own papers, and a note on each.
func (g *grader) forSubmission(s *intake.Submission) (_ *grader, notes []marks.Note, err error) {
	own := *g
	for _, p := range g.papers {
		i, ok := p.dealt[s]
		switch {
		case len(s.People) > 1:
			return nil, nil, lang.Error("a group handed this in, and a paper of {lesson} is one student's", p.ID)
		case !ok:
			return nil, nil, lang.Error("nobody who was dealt a paper of {lesson} is surely this student; give --roster, or add their id to the students in {file}", p.ID, lessondir.DealFile)
		}
		lesson, err := p.Lesson(p.copies[i].Rules)
		if err != nil {
			return nil, nil, err
		}
		own.course = own.course.With(lesson)
		own.check = checkWithCauses(g.checker.For(own.course))
		notes = append(notes, marks.NewNote(marks.NotePaper, "marked by the paper of {student}: {rules}", p.copies[i].IDs[0], p.copies[i].Rules).On(p.ID))
	}
	return &own, notes, nil
}

// findOtherPapers adds to a record what shows that the papers among some lessons were written on somebody else's.
func (g *grader) findOtherPapers(ctx context.Context, s *intake.Submission, record marks.Record, ids []string) error {
	for _, p := range g.papers {
		lesson, own := record[p.ID], p.dealt[s]
		if !slices.Contains(ids, p.ID) || lesson.Sources == nil {
			continue
		}
		if lesson.Result.Status == checker.LessonFail {
			answers, err := g.checker.Answers(ctx, p.ID, lesson.Sources)
			p.once.Do(func() { p.keys, p.keysErr = p.answersOfKeys(ctx, g.checker) })
			if err := cmp.Or(err, p.keysErr); err != nil {
				return err
			}
			lesson.OtherPaper = p.byAnswers(answers[0], lesson.Result, own)
		}
		lesson.OtherPaper = append(lesson.OtherPaper, p.bySignature(lesson.Sources, own)...)
		record[p.ID] = lesson
	}
	return nil
}

// answersOfKeys runs every key on the calls as they are written, which makes their results comparable.
func (p *paper) answersOfKeys(ctx context.Context, c *checker.Checker) ([][]string, error) {
	var keys [][]checker.File
	var errs []error
	for _, dealt := range p.copies {
		lesson, err := p.Lesson(dealt.Rules)
		keys, errs = append(keys, course.ForWorkspace(slices.DeleteFunc(lesson.Solution, func(f checker.File) bool { return !course.IsCode(f.Name) }))), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return c.Answers(ctx, p.ID, keys...)
}

// byAnswers names those whose rules the code follows in most of the tasks, and better than its own.
func (p *paper) byAnswers(answers []string, r checker.LessonResult, own int) []string {
	agreement := make([]int, len(p.keys))
	for i, key := range p.keys {
		for task, digest := range key {
			if digest != "" && digest == answers[task] {
				agreement[i]++
			}
		}
	}
	best, tasks := slices.Max(agreement), r.MaxPoints
	if 2*best <= tasks || best <= max(agreement[own], r.Points) {
		return nil
	}
	var owners []string
	for i, c := range p.copies {
		if agreement[i] == best {
			owners = append(owners, c.Who())
		}
	}
	const shown = 3
	if len(owners) > shown {
		owners = append(owners[:shown], fmt.Sprint(len(owners)-shown, " more"))
	}
	return []string{fmt.Sprintf("%d of %d tasks are right by the rules of %s, and %d by their own", best, tasks, strings.Join(owners, " or "), r.Points)}
}

func (p *paper) bySignature(files []checker.File, own int) (evidence []string) {
	codes := lessondir.CodesIn(files)
	if !slices.ContainsFunc(codes, func(code string) bool { return code != p.Paper.Code(p.copies[own].Rules) }) {
		return nil
	}
	for i, c := range p.copies {
		if i != own && slices.Contains(codes, p.Paper.Code(c.Rules)) {
			evidence = append(evidence, "the file is the one that was handed to "+c.Who())
		}
	}
	return evidence
}
