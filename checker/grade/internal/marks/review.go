package marks

import "time"

// RubricItem is a remark from the course file that a reviewer can apply to a lesson.
type RubricItem struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Points is below zero for a deduction, and above it for a bonus.
	Points float64 `json:"points"`
	// Lessons are those that it may be applied to. Empty means all.
	Lessons []string `json:"lessons,omitempty"`
}

// Review is what reviewers have made of one lesson of a submission. All of it is
// meant for the student, whatever the feedback level. What is in conflict is
// left out, and a private note tells of it.
type Review struct {
	// Comments are in order of file and line, with those on the whole lesson first.
	Comments []Comment     `json:"comments,omitempty"`
	Rubric   []AppliedItem `json:"rubric,omitempty"`
	Tasks    []TaskMark    `json:"tasks,omitempty"`
}

// Stamp says who made a part of a review, and when by their own clock.
type Stamp struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
	// Outdated is set if the code, or the task's verdict, has changed since. The part still counts.
	Outdated bool `json:"outdated,omitempty"`
}

// Comment is a reviewer's text, which may have several lines.
type Comment struct {
	// File is a name in Detail.Sources, and Line counts from 1. Both are zero for a comment on the lesson.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Task is set for a comment on one task, which then has no File.
	Task int    `json:"task,omitempty"`
	Text string `json:"text"`
	Stamp
}

// AppliedItem is an item of the rubric whose points are in a lesson's score.
type AppliedItem struct {
	ID     string  `json:"id"`
	Text   string  `json:"text"`
	Points float64 `json:"points"`
	Stamp
}

// TaskMark replaces what a task earns by its checks.
type TaskMark struct {
	Task int `json:"task"` // from 1
	// Points is out of MaxPoints, the task's share of its lesson's weight. Neither is rounded.
	Points    float64 `json:"points"`
	MaxPoints float64 `json:"max_points"`
	Reason    string  `json:"reason"`
	Stamp
}

// MarkOf returns the mark that a reviewer gave a task, or nil. The review may be nil.
func (r *Review) MarkOf(task int) *TaskMark {
	if r != nil {
		for i := range r.Tasks {
			if r.Tasks[i].Task == task {
				return &r.Tasks[i]
			}
		}
	}
	return nil
}

// Earned returns a lesson's points out of its weight, leaving aside a mark by
// hand: its tasks, then the rubric. It is never below zero, and a bonus may take it above the weight.
func (l Lesson) Earned(weight float64) float64 {
	earned := weight * float64(l.Points) / float64(max(l.MaxPoints, 1))
	if l.Review == nil {
		return Round(earned)
	}
	for _, task := range l.Tasks {
		if mark := l.Review.MarkOf(task.Task); mark != nil {
			earned += mark.Points
			if task.Passed {
				earned -= mark.MaxPoints
			}
		}
	}
	for _, item := range l.Review.Rubric {
		earned += item.Points
	}
	return Round(max(earned, 0))
}

// AddUp sets the mark of a graded student from their lessons' scores: the late
// penalty comes off the sum, and a total set by hand replaces that.
func (s *Student) AddUp() {
	earned := 0.0
	for _, lesson := range s.Lessons {
		earned += lesson.Score
	}
	if s.Late != nil {
		s.Late = &Late{Days: s.Late.Days, Percent: s.Late.Percent, Penalty: Round(earned * s.Late.Percent / 100)}
		earned -= s.Late.Penalty
	}
	if s.Points = new(Round(earned)); s.ByHand != nil {
		s.Points = new(s.ByHand.Points)
	}
}
