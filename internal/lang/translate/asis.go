package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// asIsDir lists, for each area, the English in its source that is rightly no message: Go's
// own words, code, what a lesson has a program print, and what only an author sees.
const asIsDir = "internal/lang/translate/as-is/"

// englishAreas start the names of the areas that are tools of instructors and developers.
var englishAreas = []string{
	"calls", "checker-grade", "checker-mistakegen", "checker-startergen", "checker-verify", "lang-", "lessondir", "release", "sheet",
	"tui-screenshots", "tui-screentest", "tui-snapshot", "app-scripttest", "games-botgame-botgametest",
}

// englishCommands are the files of the teaching commands, in a package that is otherwise the student's.
var englishCommands = regexp.MustCompile(`^internal/app/cli/(arena|coursefile|export|grade|merge|new|pack|review|sampleclass|standings|term|verify)\.go:`)

// feedbackFiles are those within englishAreas that word what a student gets back.
var feedbackFiles = regexp.MustCompile(`^checker/grade/(grader|papers|export/(run|scores)|internal/(report/(feedback(_code|_letter)?|reviewed)|` +
	`intake/(archive|names|node|place|walk)|roster/(class|number|score)))\.go:`)

var twoWords = regexp.MustCompile(`\b[A-Za-z][a-z]+[,:]? (%[-+#.\d]*[a-z] )?[a-z]+\b`)

func isProse(text string) bool { return twoWords.MatchString(text) }

// checkAsIs finds English that could reach a screen untranslated.
func (j *job) checkAsIs(found areas) error {
	for _, name := range slices.Sorted(maps.Keys(found)) {
		staysEnglish := slices.ContainsFunc(englishAreas, func(start string) bool { return strings.HasPrefix(name, start) })
		file := asIsDir + name + ".txt"
		data, err := os.ReadFile(j.path(file))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		var kept []string
		for _, loose := range found[name].loose {
			if englishCommands.MatchString(loose.place) || staysEnglish && !feedbackFiles.MatchString(loose.place) {
				continue
			}
			line := strconv.Quote(loose.text[:min(len(loose.text), 60)]) + "\n"
			if !j.acceptAsIs && !strings.Contains(strings.ReplaceAll(string(data), "\r", ""), line) {
				j.problem("%s: %.70q is English, but no message. Make it one, or if it is to stay, run this with -as-is", loose.place, loose.text)
			} else if !slices.Contains(kept, line) {
				kept = append(kept, line)
			}
		}
		slices.Sort(kept)
		if err := j.save(file, strings.Join(kept, "")); err != nil {
			return err
		}
	}
	return nil
}

// save gives a file its content, if the job may write. With none, the file is removed.
func (j *job) save(name, content string) error {
	old, _ := os.ReadFile(j.path(name)) // one that is missing is empty
	switch {
	case strings.ReplaceAll(string(old), "\r\n", "\n") == content:
		return nil
	case !j.write:
		j.problem("%s is out of date: go run ./internal/lang/translate %s", name, j.tag)
		return nil
	case content == "":
		return os.Remove(j.path(name))
	}
	if err := os.MkdirAll(filepath.Dir(j.path(name)), 0o777); err != nil {
		return err
	}
	return os.WriteFile(j.path(name), []byte(content), 0o666)
}
