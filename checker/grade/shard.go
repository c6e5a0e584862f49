package grade

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

// Shard is part Index, from 1, of a class dealt into Count parts. The zero
// value is the whole class.
type Shard struct{ Index, Count int }

// ParseShard reads a shard written as 2/8.
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	i, errIndex := strconv.Atoi(index)
	n, errCount := strconv.Atoi(count)
	if cmp.Or(errIndex, errCount) != nil || n < 1 {
		return Shard{}, fmt.Errorf("%q is not a shard; write 2/8 for the second of eight", text)
	}
	return Shard{i, n}, Shard{i, n}.check()
}

func (s Shard) check() error {
	if s != (Shard{}) && (s.Index < 1 || s.Index > s.Count) {
		return fmt.Errorf("there is no shard %d/%d; they run from 1/%[2]d to %[2]d/%[2]d", s.Index, s.Count)
	}
	return nil
}

// has deals submissions in turn, so that shards are of one size.
func (s Shard) has(submission int) bool { return s.Count == 0 || submission%s.Count == s.Index-1 }

func (r *run) shard() *marks.Shard {
	if r.Shard.Count == 0 {
		return nil
	}
	h := sha256.New()
	fmt.Fprintf(h, "%x %q\n", r.settings.Digest, r.settings.LessonIDs())
	for _, p := range r.papers {
		fmt.Fprintln(h, p.digest)
	}
	for _, student := range r.students.Students {
		fmt.Fprintf(h, "%q %q %q\n", student.ID, student.Name, student.Submission)
	}
	return &marks.Shard{Index: r.Shard.Index, Count: r.Shard.Count, Class: fmt.Sprintf("%x", h.Sum(nil)[:12])}
}
