// Package similar finds answers to one lesson that share more than chance
// would, and answers that are like the published solution.
//
// Code is cut into overlapping runs of tokens, without names, comments or
// layout. The starter's runs are dropped. A run that two answers share counts
// for less the more answers hold it, and for nothing if the solution or most
// of the class does.
package similar

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/source"
)

const (
	// minRuns is the least that an answer must add to the starter to be judged.
	minRuns = 80
	// A lesson is small if its solution adds less than smallRuns. It has few
	// natural answers, so only a much longer one is judged.
	smallRuns, minRunsIfSmall = 100, 160
	// A pair needs enough evidence and most of an answer, or plenty and a part.
	enoughEvidence, mostPercent = 50, 75
	plentyEvidence, partPercent = 150, 30
	// Hints lead toward the solution, so likeness to it must be long and close.
	solutionRuns, solutionPercent = smallRuns, 85
	// An answer is compared only with its few nearest, which are sought among a
	// bounded number of each run's holders. So time grows with the class, and
	// not with its square.
	nearest, holdersSearched = 5, 32
	// lightest keeps a long answer that many passed around from fading away.
	lightest = 1.0 / 8
)

// Lesson collects the answers to one lesson.
type Lesson struct {
	starterFiles []source.File
	api          map[string]bool
	starter      runSet
	solution     answer
	answers      []answer
	tooShort     int
	// solved are the answers that a solved workspace wrote, whatever their length.
	solved []Match
}

type answer struct {
	owner int
	code  []declaration
	runs  runSet // without the starter's; filled only while comparing
}

// Findings is what one lesson's answers have in common.
type Findings struct {
	// Compared and TooShort count the answers that differ from the starter.
	Compared, TooShort int
	// Pairs has the strongest first.
	Pairs []Match
	// LikeSolution has the solution as each match's B.
	LikeSolution []Match
	// Solved are the owners among those whose files are from a solved workspace.
	Solved []int
}

// Match is the code that two answers share.
type Match struct {
	// A and B are owners, as given to Add.
	A, B int
	// Percent is the larger of the shares that each has of its own code in the
	// other, so padding hides nothing.
	Percent int
	// Evidence counts the shared runs, each weighed by how rare it is.
	Evidence       int
	LinesA, LinesB Lines
}

// Solution is the owner of the published solution.
const Solution = -1

// NewLesson starts a comparison.
func NewLesson(starter, solution []source.File) *Lesson {
	l := &Lesson{starterFiles: starter, api: map[string]bool{}}
	for _, f := range starter {
		exportedNames(scan(f), l.api)
	}
	l.starter = runsOf(normalise(starter, l.api), nil)
	l.solution = answer{owner: Solution, code: normalise(solution, l.api)}
	l.solution.runs = runsOf(l.solution.code, l.starter)
	return l
}

// Add takes one answer. The files are not kept.
func (l *Lesson) Add(owner int, files []source.File) {
	code := normalise(Edited(files, l.starterFiles), l.api)
	code = slices.DeleteFunc(code, func(d declaration) bool { return len(runsOf([]declaration{d}, l.starter)) == 0 })
	if slices.ContainsFunc(files, course.IsMarkedSolved) {
		a := answer{owner, code, runsOf(code, l.starter)}
		shared := a.runs.intersect(l.solution.runs)
		l.solved = append(l.solved, a.match(l.solution, shared, len(shared)))
	}
	least := minRuns
	if len(l.solution.runs) < smallRuns {
		least = minRunsIfSmall
	}
	switch own := len(runsOf(code, l.starter)); {
	case own >= least:
		l.answers = append(l.answers, answer{owner: owner, code: code})
	case own > 0:
		l.tooShort++
	}
}

// Edited returns the files that are not the starter's, untouched.
func Edited(files, starter []source.File) []source.File {
	return slices.DeleteFunc(slices.Clone(files), func(f source.File) bool {
		return slices.ContainsFunc(starter, func(s source.File) bool { return bytes.Equal(s.Data, f.Data) })
	})
}

// Compare returns the findings among the answers added so far.
func (l *Lesson) Compare() Findings {
	found := Findings{Compared: len(l.answers), TooShort: l.tooShort, LikeSolution: slices.Clone(l.solved)}
	for _, m := range l.solved {
		found.Solved = append(found.Solved, m.A)
	}
	answers := slices.Clone(l.answers)
	for i := range answers {
		a := &answers[i]
		a.runs = runsOf(a.code, l.starter)
		if shared := a.runs.intersect(l.solution.runs); len(shared) >= solutionRuns && !slices.Contains(found.Solved, a.owner) {
			if m := a.match(l.solution, shared, len(shared)); m.Percent >= solutionPercent {
				found.LikeSolution = append(found.LikeSolution, m)
			}
		}
	}
	index := l.index(answers)
	for _, pair := range index.candidates(answers) {
		if m, ok := index.match(answers[pair[0]], answers[pair[1]]); ok {
			found.Pairs = append(found.Pairs, m)
		}
	}
	slices.SortStableFunc(found.Pairs, func(a, b Match) int { return b.Evidence - a.Evidence })
	return found
}

func (a answer) match(b answer, shared runSet, evidence int) Match {
	percentA, linesA := a.share(shared)
	percentB, linesB := b.share(shared)
	return Match{A: a.owner, B: b.owner, Percent: max(percentA, percentB), Evidence: evidence, LinesA: linesA, LinesB: linesB}
}

// share returns how much of the answer's own code lies in the runs.
func (a answer) share(runs runSet) (percent int, lines Lines) {
	own, _ := cover(a.code, a.runs)
	shared, lines := cover(a.code, runs)
	return 100 * shared / max(own, 1), lines
}

// index holds the positions of the answers that have each telling run.
type index map[run][]int

func (l *Lesson) index(answers []answer) index {
	holders := index{}
	for i, a := range answers {
		for _, r := range a.runs {
			if !l.solution.runs.has(r) {
				holders[r] = append(holders[r], i)
			}
		}
	}
	// In a handful of answers, even most of them sharing a run is no custom.
	common := max((len(answers)+l.tooShort)/2, 5)
	maps.DeleteFunc(holders, func(_ run, h []int) bool { return len(h) < 2 || len(h) > common })
	return holders
}

func (x index) weight(r run) float64 {
	if len(x[r]) == 0 {
		return 0
	}
	return max(1/math.Sqrt(float64(len(x[r])-1)), lightest)
}

// candidates pairs each answer with its nearest.
func (x index) candidates(answers []answer) [][2]int {
	var pairs [][2]int
	scores := make([]float64, len(answers))
	for i, a := range answers {
		var near []int
		for _, r := range a.runs {
			holders, weight := x[r], x.weight(r)
			for _, j := range holders[:min(len(holders), holdersSearched)] {
				if j == i {
					continue
				}
				if scores[j] == 0 {
					near = append(near, j)
				}
				scores[j] += weight
			}
		}
		slices.SortFunc(near, func(j, k int) int { return cmp.Or(cmp.Compare(scores[k], scores[j]), j-k) })
		for rank, j := range near {
			if rank < nearest {
				pairs = append(pairs, [2]int{min(i, j), max(i, j)})
			}
			scores[j] = 0
		}
	}
	slices.SortFunc(pairs, func(p, q [2]int) int { return slices.Compare(p[:], q[:]) })
	return slices.Compact(pairs)
}

func (x index) match(a, b answer) (Match, bool) {
	shared := a.runs.intersect(b.runs)
	var evidence float64
	for _, r := range shared {
		evidence += x.weight(r)
	}
	if evidence < enoughEvidence {
		return Match{}, false
	}
	m := a.match(b, shared, int(evidence))
	return m, m.Percent >= mostPercent || evidence >= plentyEvidence && m.Percent >= partPercent
}
