package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
)

// overview is everything that the page shows without its script.
type overview struct {
	*marks.Results
	Notes                    []string
	Marked, Late             int
	Median, Mean             float64
	Attention                []attention
	ToLookAt                 int
	Sections                 []string
	Bins                     []bin
	Failed, Mistakes, Causes [][]tally // the first few, then the rest
	Rows                     []row
	Averages                 []heat
	Pairs, LikeSolution      [][]likeness
	PairCount                int
	Compared, TooShort       []string
}

// A person is a student, and their position in the class.
type person struct {
	Index int
	*marks.Student
}

// Short is what a list of names shows.
func (p person) Short() string { return marks.Line(cmp.Or(p.Name, p.ID)) }

// Address opens the student's view.
func (p person) Address() string { return address("student", p.ID) }

// Facts are those of their id, student number and section that Short does not give.
func (p person) Facts() (facts []string) {
	for _, fact := range []string{p.ID, p.StudentNumber, p.Section} {
		if fact = marks.Line(fact); fact != "" && fact != p.Short() && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

type bin struct {
	Label         string
	Count, Height int
}

// A tally counts those who failed a task, or have one mistake or cause in it.
type tally struct {
	// List is its name in an address.
	List     string
	Lesson   int
	LessonID string
	Task     int
	Text     string
	Who      []person
	Started  int
}

func (t tally) Percent() int { return percent(float64(len(t.Who)), float64(t.Started)) }

// Indexes are the positions of those counted, from which the script makes the links.
func (t tally) Indexes() string {
	indexes := make([]string, len(t.Who))
	for i, p := range t.Who {
		indexes[i] = fmt.Sprint(p.Index)
	}
	return strings.Join(indexes, " ")
}

type row struct {
	person
	Cells []heat
	Flags []string
}

// heat is one cell of the map. Class is its colour.
type heat struct{ Class, Text string }

// A likeness joins the matches of two students over all lessons.
type likeness struct {
	A, B     person
	Matches  []match
	Evidence int
}

// Address opens the two side by side.
func (l likeness) Address(lesson string) string {
	if l.B.Student == nil {
		return address("student", l.A.ID, "lesson", lesson, "like", "solution", "list", "like-solution")
	}
	return address("student", l.A.ID, "lesson", lesson, "with", l.B.ID, "list", "pairs")
}

type match struct {
	LessonID string
	Percent  int
}

// shownAtFirst is how much of a long list stands before "more".
const shownAtFirst = 8

func summarise(results *marks.Results, findings []similar.Findings, remarks Remarks) overview {
	o := overview{Results: results, Notes: slices.Concat(results.Notes, remarks.Notes)}
	o.Attention = attentionLists(results, findings, remarks.Concerns)
	for _, list := range o.Attention {
		o.ToLookAt += len(list.People)
	}
	var points []float64
	for i, s := range results.Students {
		if s.Points != nil {
			points = append(points, *s.Points)
		}
		if s.Late != nil {
			o.Late++
		}
		if section := marks.Line(s.Section); section != "" && !slices.Contains(o.Sections, section) {
			o.Sections = append(o.Sections, section)
		}
		o.Rows = append(o.Rows, rowOf(person{i, &results.Students[i]}, results.Lessons))
	}
	if o.Marked = len(points); o.Marked > 0 {
		slices.Sort(points)
		o.Median, o.Mean = (points[(len(points)-1)/2]+points[len(points)/2])/2, mean(points)
	}
	slices.Sort(o.Sections)
	o.Bins = distribution(points, results.MaxPoints)
	o.Averages = averages(results)
	failed, mistakes, causes := tallies(results)
	o.Failed, o.Mistakes, o.Causes = fold(failed), fold(mistakes), fold(causes)
	o.addSimilarity(findings)
	return o
}

// Dense reports whether there are too many lessons to write their names across.
func (o overview) Dense() bool { return len(o.Lessons) > 10 }

// CellDigits is the length of the longest number in a lesson's column.
func (o overview) CellDigits() int {
	digits := len("100")
	for _, r := range o.Rows {
		for _, cell := range r.Cells {
			digits = max(digits, len(cell.Text))
		}
	}
	return digits
}

// fold cuts a list into what is shown at first and, if there is any, the rest.
func fold[T any](list []T) [][]T {
	switch {
	case len(list) == 0:
		return nil
	case len(list) <= shownAtFirst:
		return [][]T{list}
	}
	return [][]T{list[:shownAtFirst], list[shownAtFirst:]}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func percent(part, whole float64) int {
	if whole == 0 {
		return 0
	}
	return int(math.Round(100 * part / whole))
}

// distribution counts marks by tens of percent. Full marks stand apart.
func distribution(points []float64, most float64) []bin {
	bins := make([]bin, 11)
	tallest := 0
	for _, p := range points {
		i := 0
		if most > 0 {
			i = min(max(int(10*p/most+1e-9), 0), 10)
		}
		bins[i].Count++
		tallest = max(tallest, bins[i].Count)
	}
	for i := range bins {
		bins[i].Label = fmt.Sprintf("%d–%d", 10*i, 10*i+9)
		bins[i].Height = percent(float64(bins[i].Count), float64(tallest))
	}
	bins[10].Label = "100%"
	return bins
}

func rowOf(p person, assigned []marks.Assigned) row {
	r := row{person: p}
	if p.Late != nil {
		r.Flags = append(r.Flags, "late")
	}
	if p.ByHand != nil || slices.ContainsFunc(p.Lessons, func(l marks.Lesson) bool { return l.ByHand != nil }) {
		r.Flags = append(r.Flags, "by hand")
	}
	if slices.ContainsFunc(p.Lessons, func(l marks.Lesson) bool { return l.Review != nil }) {
		r.Flags = append(r.Flags, "remarks")
	}
	if p.Status == marks.Graded && len(p.Notes) > 0 {
		r.Flags = append(r.Flags, "notes")
	}
	for i, lesson := range p.Lessons {
		if lesson.Status == checker.LessonTodo && lesson.ByHand == nil && lesson.Score == 0 {
			r.Cells = append(r.Cells, heat{"todo", "–"})
		} else {
			r.Cells = append(r.Cells, heat{shade(earned(lesson, assigned[i])), marks.Number(lesson.Score)})
		}
	}
	return r
}

// earned returns the share of a lesson that was earned, even if it weighs nothing.
func earned(lesson marks.Lesson, assigned marks.Assigned) float64 {
	if assigned.Weight > 0 {
		return lesson.Score / assigned.Weight
	}
	return float64(lesson.Points) / float64(max(lesson.MaxPoints, 1))
}

func shade(share float64) string {
	switch {
	case share > 0.995:
		return "h3"
	case share >= 0.5:
		return "h2"
	case share > 0:
		return "h1"
	}
	return "h0"
}

func averages(results *marks.Results) []heat {
	cells := make([]heat, len(results.Lessons))
	for i, assigned := range results.Lessons {
		var shares []float64
		for _, s := range results.Students {
			if i < len(s.Lessons) {
				shares = append(shares, earned(s.Lessons[i], assigned))
			}
		}
		if len(shares) > 0 {
			cells[i].Text = fmt.Sprint(percent(mean(shares), 1))
		}
	}
	return cells
}

// tallies counts only those who started a lesson: the rest say nothing about a task.
func tallies(results *marks.Results) (failed, mistakes, causes []tally) {
	for i, assigned := range results.Lessons {
		var tasks, named, found []tally
		started := 0
		count := func(list *[]tally, task int, kind, text string, p person) {
			at := slices.IndexFunc(*list, func(t tally) bool { return t.Task == task && t.Text == text })
			if at < 0 {
				name := fmt.Sprintf("%s.%d.%s", assigned.ID, task, kind)
				at, *list = len(*list), append(*list, tally{List: name, Lesson: i, LessonID: assigned.ID, Task: task, Text: text})
			}
			if who := (*list)[at].Who; len(who) == 0 || who[len(who)-1] != p { // a task can have a cause twice
				(*list)[at].Who = append(who, p)
			}
		}
		for index, s := range results.Students {
			if i >= len(s.Lessons) || s.Lessons[i].Status == checker.LessonTodo {
				continue
			}
			started++
			for _, task := range s.Lessons[i].Tasks {
				if !task.Passed {
					count(&tasks, task.Task, "failed", task.Title, person{index, &results.Students[index]})
				}
				if task.Mistake != nil {
					count(&named, task.Task, "mistake."+task.Mistake.ID, Misunderstanding(*task.Mistake), person{index, &results.Students[index]})
				}
				for _, c := range task.Causes() {
					count(&found, task.Task, "cause."+c.ID, strings.ReplaceAll(c.ID, "-", " "), person{index, &results.Students[index]})
				}
			}
		}
		for _, list := range [][]tally{tasks, named, found} {
			for j := range list {
				list[j].Started = started
			}
		}
		failed, mistakes, causes = append(failed, tasks...), append(mistakes, named...), append(causes, found...)
	}
	mostFirst := func(a, b tally) int { return cmp.Or(len(b.Who)-len(a.Who), a.Lesson-b.Lesson, a.Task-b.Task) }
	slices.SortStableFunc(failed, mostFirst)
	slices.SortStableFunc(mistakes, mostFirst)
	slices.SortStableFunc(causes, mostFirst)
	return failed, mistakes, causes
}

func (o *overview) addSimilarity(findings []similar.Findings) {
	for i, found := range findings {
		if id := o.Lessons[i].ID; found.Compared > 0 {
			o.Compared = append(o.Compared, fmt.Sprintf("%s (%d of %d)", id, found.Compared, found.Compared+found.TooShort))
		} else if found.TooShort > 0 {
			o.TooShort = append(o.TooShort, id)
		}
	}
	pairs := o.join(findings, func(f similar.Findings) []similar.Match { return f.Pairs })
	o.Pairs, o.PairCount = fold(pairs), len(pairs)
	o.LikeSolution = fold(o.join(findings, func(f similar.Findings) []similar.Match { return f.LikeSolution }))
}

func (o *overview) join(findings []similar.Findings, matchesOf func(similar.Findings) []similar.Match) []likeness {
	var all []likeness
	position := map[[2]int]int{}
	for lesson, found := range findings {
		for _, m := range matchesOf(found) {
			at, known := position[[2]int{m.A, m.B}]
			if !known {
				at = len(all)
				position[[2]int{m.A, m.B}] = at
				all = append(all, likeness{A: person{m.A, &o.Students[m.A]}, B: person{Index: m.B}})
				if m.B != similar.Solution {
					all[at].B.Student = &o.Students[m.B]
				}
			}
			all[at].Matches = append(all[at].Matches, match{o.Lessons[lesson].ID, m.Percent})
			all[at].Evidence += m.Evidence
		}
	}
	slices.SortStableFunc(all, func(a, b likeness) int { return b.Evidence - a.Evidence })
	return all
}
