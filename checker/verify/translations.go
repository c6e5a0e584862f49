package verify

import (
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/markdown"
)

func (p *proof) translated(tag string) *course.Lesson {
	return p.lesson.Course.In(tag).ByID(p.lesson.ID)
}

// checkTranslations holds each translation to the tasks, hints and blocks of the original.
func (p *proof) checkTranslations() {
	for _, tag := range p.lesson.Translations() {
		original, translated := p.lesson, p.translated(tag)
		text, hints := lang.FileIn(tag, course.TextFile), lang.FileIn(tag, course.HintsFile)
		if !slices.EqualFunc(original.Tasks, translated.Tasks, func(a, b course.Task) bool { return a.Number == b.Number && (a.Text == "") == (b.Text == "") }) {
			p.problem("%s needs a numbered heading for each task of %s, and no more", text, course.TextFile)
		} else if !slices.EqualFunc(original.Tasks, translated.Tasks, func(a, b course.Task) bool { return len(a.Hints) == len(b.Hints) }) {
			p.problem("%s needs as many hints for each task as %s has", hints, course.HintsFile)
		}
		if !slices.EqualFunc(markdown.Fences(original.Text), markdown.Fences(translated.Text), func(a, b markdown.Fence) bool { return a.Info == b.Info }) {
			p.convention("%s does not have the code blocks of %s, in their order", text, course.TextFile)
		}
	}
}
