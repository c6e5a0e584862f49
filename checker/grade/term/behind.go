package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/drill"
)

// whyBehind returns the reasons to think that a student is falling behind, or nil.
func (t *term) whyBehind(p *person) (reasons []string) {
	if p.left != nil || p.doubtful {
		return nil
	}
	limit := t.settings.BehindPercent
	if percent, ok := p.percent(); ok && marks.Round(percent) < limit {
		reasons = append(reasons, fmt.Sprintf("Their total is %s%%.", marks.Number(percent)))
	}
	var absent []string
	var recent []cell
	for i, c := range p.cells {
		if (c.state == graded || c.state == missing) && t.assignments[i].maxPoints() > 0 {
			recent = append(recent, c)
		}
		if c.state == missing {
			absent = append(absent, t.assignments[i].name)
		}
	}
	if n := len(recent); n > 1 && marks.Round(100*max(recent[n-2].share, recent[n-1].share)) < limit {
		reasons = append(reasons, fmt.Sprintf("Their last two marks are %s%% and %s%%.", marks.Number(100*recent[n-2].share), marks.Number(100*recent[n-1].share)))
	}
	if reasons != nil && absent != nil {
		reasons = append(reasons, fmt.Sprintf("They handed nothing in for %s.", strings.Join(absent, ", ")))
	}
	return reasons
}

// lessonResult is how one student last did in one lesson.
type lessonResult struct {
	marks.Assigned
	marks.Lesson
	weak bool
}

// lessonsOf returns the latest result of each lesson in a student's graded work.
func (t *term) lessonsOf(p *person) (all []lessonResult) {
	for _, c := range p.cells {
		if c.state != graded {
			continue
		}
		for i, lesson := range c.record.Lessons {
			assigned := c.record.folder.Lessons[i]
			all = slices.DeleteFunc(all, func(l lessonResult) bool { return l.ID == assigned.ID })
			all = append(all, lessonResult{assigned, lesson, assigned.Weight > 0 && marks.Round(100*lesson.Score/assigned.Weight) < t.settings.BehindPercent})
		}
	}
	return all
}

// mistakes returns the known wrong versions that the student's code matched, each once.
func (l lessonResult) mistakes() (texts []string) {
	for _, task := range l.Lesson.Tasks {
		if task.Mistake == nil {
			continue
		}
		if text := marks.Line(report.Misunderstanding(*task.Mistake)); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// topic is a lesson through the whole class. Its fields are the page's.
type topic struct {
	ID, Title, Ideas string
	Graded, Weak     int
	// Mistakes are in order of how many made them.
	Mistakes []mistake
}

type mistake struct {
	Text  string
	Count int
}

// topics returns the term's lessons by id.
func (t *term) topics() map[string]*topic {
	topics := map[string]*topic{}
	for _, p := range t.people {
		for _, l := range t.lessonsOf(p) {
			id := l.ID
			if topics[id] == nil {
				topics[id] = &topic{ID: id, Title: l.Title, Ideas: strings.Join(t.ideasOf(id), ", ")}
			}
			if p.left == nil {
				topics[id].count(l)
			}
		}
	}
	for _, topic := range topics {
		slices.SortFunc(topic.Mistakes, func(a, b mistake) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Text, b.Text)) })
	}
	return topics
}

func (o *topic) count(l lessonResult) {
	if o.Graded++; l.weak {
		o.Weak++
	}
	for _, text := range l.mistakes() {
		if i := slices.IndexFunc(o.Mistakes, func(m mistake) bool { return m.Text == text }); i >= 0 {
			o.Mistakes[i].Count++
		} else {
			o.Mistakes = append(o.Mistakes, mistake{text, 1})
		}
	}
}

// ideasOf returns what a lesson's drills practise, or else what it introduces. A lesson of one's own has only its title.
func (t *term) ideasOf(id string) (ideas []string) {
	lesson := t.course.ByID(id)
	if lesson == nil {
		return nil
	}
	drills, _ := drill.Of(lesson) // verify reports what cannot be read
	for _, d := range drills {
		if !slices.Contains(ideas, d.Idea) {
			ideas = append(ideas, d.Idea)
		}
	}
	if ideas == nil {
		return lesson.Introduces
	}
	return ideas
}

// difficulty is a lesson in which a student is weak or made a named mistake. Its fields are the page's.
type difficulty struct {
	*topic
	Score, Weight float64
	Own           []string // mistakes
}

func (t *term) difficultiesOf(p *person, topics map[string]*topic) (all []difficulty) {
	for _, l := range t.lessonsOf(p) {
		if l.weak || l.mistakes() != nil {
			all = append(all, difficulty{topics[l.ID], l.Score, l.Weight, l.mistakes()})
		}
	}
	return all
}

// statistics describe some students, leaving out those who have left. Its fields are the page's.
type statistics struct {
	Students, Behind int
	// Mean and Median are percentages.
	Mean, Median float64
}

func (t *term) statistics(people []*person) (s statistics) {
	var percents []float64
	for _, p := range people {
		if p.left != nil {
			continue
		}
		if s.Students++; t.whyBehind(p) != nil {
			s.Behind++
		}
		if percent, ok := p.percent(); ok {
			s.Mean, percents = s.Mean+percent, append(percents, percent)
		}
	}
	if n := len(percents); n > 0 {
		slices.Sort(percents)
		s.Mean, s.Median = s.Mean/float64(n), (percents[(n-1)/2]+percents[n/2])/2
	}
	return s
}
