package grade

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"hanpan/checker"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
)

// copies knows whose record holds the result for each distinct lesson of a run,
// in which the seed, the limits and the cases do not change. The results stay
// on disk, as a class's would not fit in memory.
type copies struct{ byFiles sync.Map } // digest to *original

type digest = [sha256.Size]byte

// original is one lesson's files. It is locked while they are being checked.
type original struct {
	sync.Mutex
	// holders gives a submission's label by the digest of its earlier lessons,
	// or by the zero digest if the result does not rest on them.
	holders sync.Map
}

// visit is one submission's use of the copies.
type visit struct {
	store   marks.Store
	lessons map[string]visited
	locked  []*original
	records map[string]marks.Record // by label
}

type visited struct {
	*original
	earlier digest
}

// visit looks up a submission's lessons.
func (c *copies) visit(store marks.Store, work intake.Work, in *course.Course) *visit {
	v := &visit{store: store, lessons: map[string]visited{}, records: map[string]marks.Record{}}
	earlier := sha256.Sum256(nil)
	for _, id := range in.IDs() {
		if work[id] == nil {
			continue
		}
		h := sha256.New()
		fmt.Fprintln(h, id, in.ByID(id).Digest)
		for _, file := range work[id] {
			fmt.Fprintf(h, "%q %d\n%s", file.Name, len(file.Data), file.Data)
		}
		files := digest(h.Sum(nil))
		o, _ := c.byFiles.LoadOrStore(files, &original{})
		v.lessons[id] = visited{o.(*original), earlier}
		earlier = sha256.Sum256(append(earlier[:], files[:]...))
	}
	return v
}

// find returns a classmate's result for the same lesson, and waits for one that
// is on its way. Without one, classmates wait for this submission until release.
// Lessons are asked for in the course's order, so no two wait for each other.
func (v *visit) find(id string) (marks.RecordedLesson, bool) {
	lesson := v.lessons[id]
	lesson.Lock()
	for _, earlier := range []digest{{}, lesson.earlier} {
		holder, ok := lesson.holders.Load(earlier)
		if !ok {
			continue
		}
		label := holder.(string)
		if v.records[label] == nil {
			v.records[label], _ = v.store.Load(label) // without it, the lesson is checked
		}
		if recorded, ok := v.records[label][id]; ok {
			lesson.Unlock()
			return recorded, true
		}
	}
	v.locked = append(v.locked, lesson.original)
	return marks.RecordedLesson{}, false
}

// share offers classmates the results in a record that has been saved.
func (v *visit) share(label string, record marks.Record) {
	for id, lesson := range v.lessons {
		recorded, assigned := record[id]
		result := recorded.Result
		has := func(statuses ...checker.CheckStatus) bool {
			return slices.ContainsFunc(result.Checks, func(c checker.CheckResult) bool { return slices.Contains(statuses, c.Status) })
		}
		switch {
		case !assigned:
		case result.Status != checker.LessonTodo && has(checker.Panic, checker.Exit, checker.Timeout, checker.Memory):
		// Another of this student's lessons, which share a process, may be the cause.
		case len(result.OwnEarlier) > 0 || has(checker.Build):
			lesson.holders.LoadOrStore(lesson.earlier, label)
		default:
			lesson.holders.LoadOrStore(digest{}, label)
		}
	}
}

func (v *visit) release() {
	for _, o := range v.locked {
		o.Unlock()
	}
}
