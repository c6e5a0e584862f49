package shell

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// author is whose code a file is.
type author int

const (
	bySolution author = iota
	byStudent
	// byCourse is a file in the student's lesson that was given to them.
	byCourse
)

// sourceFile is a file that the source view can show.
type sourceFile struct {
	source.File
	lesson string
	author author
}

func (f sourceFile) path() string {
	if f.author == bySolution {
		return path.Join("solutions", f.lesson, f.Name)
	}
	return path.Join(course.DirOf(f.lesson), f.Name)
}

// sourceFiles lists the student's own files, and then the solutions of a game and of one more lesson.
func sourceFiles(c *course.Course, mine course.Work, game, lesson string) (files []sourceFile) {
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(mine))) {
		for _, f := range mine[id] {
			file := sourceFile{f, id, byStudent}
			if bytes.HasPrefix(f.Data, []byte(course.GivenMark)) {
				file.author = byCourse
			}
			files = append(files, file)
		}
	}
	for _, l := range c.Lessons() {
		if l.Game == game || l.ID == lesson {
			for _, f := range l.SolutionSource() {
				files = append(files, sourceFile{f, l.ID, bySolution})
			}
		}
	}
	return files
}

// whoseCode says which parts of a game are the student's.
func whoseCode(game games.Game, mine course.Work) lang.Message {
	var earlier []string
	for _, id := range slices.Sorted(maps.Keys(mine)) {
		if id != game.BotLesson {
			earlier = append(earlier, course.ShortOf(id))
		}
	}
	if len(earlier) == 0 {
		return lang.With("YOUR CODE in {folder} chooses your bot's moves. The solutions do the rest.", course.DirOf(game.BotLesson))
	}
	return lang.With("YOUR CODE in {folder} chooses your bot's moves, with your lessons {lessons}. The solutions do the rest.", course.DirOf(game.BotLesson), strings.Join(earlier, ", "))
}
