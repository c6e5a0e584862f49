package term

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
)

// page is what term.html shows.
type page struct {
	Title        string
	Whole        statistics
	Unsettled    int
	Limit        float64
	Assignments  []assignmentView
	Sections     []sectionView
	Students     []*studentView
	Behind       []*studentView
	Topics       []*topic
	Problems     []problemView
	Rules, Notes []string

	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

type assignmentView struct {
	Name, Title, Folders string
	MaxPoints, Weight    float64
	NeverDrop            bool
	// Mean is of the marks, and States counts the students in each state.
	Mean   float64
	States map[string]int
}

type sectionView struct {
	Name string
	statistics
}

type studentView struct {
	Anchor, Number, Name, Label, Section, Standing, Percent string
	Sections, Behind, Problems                              []string
	LeftBecause                                             string
	Total, MaxTotal                                         float64
	Cells                                                   []cellView
	Difficulties                                            []difficulty
}

type cellView struct {
	*assignmentView
	State, Text, Adds, Source string
	Dropped                   bool
	Why                       []string
}

type problemView struct {
	Who  []*studentView
	Text string
}

// writePage writes one file that needs no network. Only its filter needs a script.
func (t *term) writePage(w io.Writer) error {
	hash := sha256.Sum256([]byte(pageJS))
	v := page{
		Title: t.settings.Title, Whole: t.statistics(t.people), Unsettled: t.summary().Unsettled, Limit: t.settings.BehindPercent, Rules: t.rules(), Notes: t.notes,
		Style: template.CSS(pageCSS), Script: template.JS(pageJS), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	for i := range t.assignments {
		v.Assignments = append(v.Assignments, t.viewAssignment(i))
	}
	topics := t.topics()
	views, anchors, sections := map[*person]*studentView{}, map[string]bool{}, map[string][]*person{}
	behind := slices.DeleteFunc(slices.Clone(t.people), func(p *person) bool { return t.whyBehind(p) == nil })
	for _, p := range t.people {
		s := t.viewStudent(p, v.Assignments, topics)
		for anchors[s.Anchor] {
			s.Anchor += "_"
		}
		views[p], anchors[s.Anchor], v.Students = s, true, append(v.Students, s)
		sections[s.Section] = append(sections[s.Section], p)
	}
	slices.SortStableFunc(behind, func(a, b *person) int { return cmp.Compare(a.total*b.maxTotal, b.total*a.maxTotal) })
	for _, p := range behind {
		v.Behind = append(v.Behind, views[p])
	}
	if len(sections) > 1 {
		for _, name := range slices.Sorted(maps.Keys(sections)) {
			v.Sections = append(v.Sections, sectionView{name, t.statistics(sections[name])})
		}
	}
	v.Topics = slices.SortedFunc(maps.Values(topics), func(a, b *topic) int {
		return cmp.Or(b.Weak*max(a.Graded, 1)-a.Weak*max(b.Graded, 1), strings.Compare(a.ID, b.ID))
	})
	for _, p := range t.problems {
		view := problemView{Text: p.text}
		for _, who := range p.who {
			view.Who = append(view.Who, views[who])
		}
		v.Problems = append(v.Problems, view)
	}
	functions := template.FuncMap{"number": marks.Number, "exactly": exactly, "line": marks.Line, "join": strings.Join}
	return template.Must(template.New("page").Funcs(functions).Parse(pageHTML)).Execute(w, v)
}

func (t *term) viewAssignment(i int) assignmentView {
	a := t.assignments[i]
	v := assignmentView{Name: a.name, Title: a.folders[0].Title, MaxPoints: a.maxPoints(), Weight: a.weight, NeverDrop: a.neverDrop, States: map[string]int{}}
	var paths []string
	for _, f := range a.folders {
		paths = append(paths, f.path)
	}
	v.Folders = strings.Join(paths, ", ")
	for _, p := range t.people {
		if p.left == nil {
			v.States[string(p.cells[i].state)]++
			v.Mean += p.cells[i].points
		}
	}
	v.Mean /= float64(max(v.States[string(graded)], 1))
	return v
}

func (t *term) viewStudent(p *person, assignments []assignmentView, topics map[string]*topic) *studentView {
	s := &studentView{
		Anchor: "student-" + p.id(), Number: p.number(), Name: p.name(), Label: p.label(), Section: p.section(), Standing: p.standing(),
		Sections: p.sections(), Behind: t.whyBehind(p), Problems: p.problems, Total: p.total, MaxTotal: p.maxTotal, Difficulties: t.difficultiesOf(p, topics),
	}
	if strings.Trim(strings.ToLower(p.id()), "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		s.Anchor = fmt.Sprintf("student-%.6x", sha256.Sum256([]byte(p.id())))
	}
	if percent, ok := p.percent(); ok {
		s.Percent = marks.Number(percent)
	}
	if p.left != nil {
		s.LeftBecause = *p.left
	}
	for i, c := range p.cells {
		view := cellView{assignmentView: &assignments[i], State: string(c.state), Text: string(c.state), Source: c.source(), Dropped: c.dropped, Why: c.reasons()}
		if c.state == graded {
			view.Text = marks.Number(c.points)
		}
		if c.counts {
			view.Adds = exactly(view.Weight * c.share)
		}
		s.Cells = append(s.Cells, view)
	}
	return s
}
