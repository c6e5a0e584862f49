package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/workspace"
)

// progress says how many of so many lessons a student has solved. The rest are
// still the starters. They come last, because go test builds on a student's
// earlier lessons, and a solution on top of a starter may not build or end.
type progress func(lessons int, r *rand.Rand) int

func mostlySolved(lessons int, r *rand.Rand) int { return lessons - r.IntN(lessons/4+1) }
func noneSolved(int, *rand.Rand) int             { return 0 }

// generate fills dir with a workspace for each student. Their lessons are the
// solutions or the starters, and every file has a function that no other file
// has, so that no cache can help.
func generate(c *course.Course, dir string, students int, lessons []string, solved progress, r *rand.Rand) error {
	for n := range students {
		root := filepath.Join(dir, fmt.Sprintf("student%04d", n+1))
		if err := workspace.Init(c, root, true); err != nil {
			return err
		}
		unsolved := lessons[solved(len(lessons), r):]
		for _, lesson := range c.Lessons() {
			folder := filepath.Join(root, filepath.FromSlash(lesson.Dir()))
			var err error
			if slices.Contains(lessons, lesson.ID) {
				err = personalise(folder, lesson, slices.Contains(unsolved, lesson.ID), r)
			} else {
				err = os.RemoveAll(folder)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func personalise(folder string, lesson *course.Lesson, fails bool, r *rand.Rand) error {
	files := lesson.Solution()
	if fails && lesson.Kind != course.Design {
		for _, file := range files {
			if err := os.Remove(filepath.Join(folder, file.Name)); err != nil {
				return err
			}
		}
		files = lesson.Starter()
	}
	for _, file := range files {
		text := fmt.Appendf(slices.Clip(file.Data), "\nfunc own%[1]d() int64 { return %[1]d }\n", r.Int64())
		if err := os.WriteFile(filepath.Join(folder, file.Name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
