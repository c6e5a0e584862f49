package reviewserver

import (
	"encoding/json"
	"strconv"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/review"
)

// state is all that the page's script needs of a review.
type state struct {
	Revision int    `json:"revision"`
	Run      string `json:"run"`
	Reviewer string `json:"reviewer"`
	File     string `json:"file"`
	// Writing is set while the outputs are behind, and Failure says why they cannot be written.
	Writing  bool               `json:"writing"`
	Failure  string             `json:"failure,omitempty"`
	Problems []string           `json:"problems,omitempty"`
	Rubric   []marks.RubricItem `json:"rubric,omitempty"`
	Groups   []review.Group     `json:"groups"`
	// Students are those with graded work.
	Students []studentState `json:"students"`
}

type studentState struct {
	ID         string        `json:"id"`
	Submission string        `json:"submission"`
	Points     *float64      `json:"points"`
	Scores     []float64     `json:"scores"`
	Summary    string        `json:"summary"`
	Parts      []review.Part `json:"parts,omitempty"`
}

// stateAfter returns the state as JSON, or nil if it is still at that revision.
func (s *session) stateAfter(revision string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.refresh() // publishing tells of it
	if revision == strconv.Itoa(s.revision) {
		return nil, nil
	}
	groups, err := s.class.Groups()
	if err != nil {
		return nil, err
	}
	now := state{
		Revision: s.revision, Run: s.run, Reviewer: s.Reviewer, File: s.File(), Writing: !s.due.IsZero(),
		Problems: s.class.ReviewProblems, Rubric: s.class.Rubric, Groups: groups, Students: []studentState{},
	}
	if s.failure != nil {
		now.Failure = s.failure.Error()
	}
	for _, student := range s.class.Students {
		if len(student.Lessons) == 0 {
			continue
		}
		entry := studentState{ID: student.ID, Submission: student.Submission, Points: student.Points, Summary: report.PageSummary(student), Parts: s.class.Parts(student)}
		for _, lesson := range student.Lessons {
			entry.Scores = append(entry.Scores, lesson.Score)
		}
		now.Students = append(now.Students, entry)
	}
	return json.Marshal(now)
}
