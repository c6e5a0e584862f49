package main

import (
	"regexp"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
)

func (j *job) checkTranslation(file, english string, translation catalog.Translation) {
	for _, text := range translation {
		for _, fault := range faultsOf(english, text) {
			j.problem("%s: %q %s", file, text, fault)
		}
	}
}

var (
	afterHole   = regexp.MustCompile(`\{[a-z][^{}|]*\}["'` + "`" + `)]*(\p{Hangul}+)`)
	afterNumber = regexp.MustCompile(`(?:^|[^\w/.-])(\d+|\d+\.\d+)[` + "`" + `*]*(\p{Hangul}+)`)
	bothForms   = regexp.MustCompile(`[은이을과]\([는가를와]\)|\(으\)로|\(이\)`)
)

// faultsOf returns what is wrong with a message's translation.
func faultsOf(english, text string) (faults []string) {
	// A form such as "one card" may leave out its count.
	named := func(text string) []string {
		return slices.DeleteFunc(holeNames(text), func(name string) bool { return name == lang.CountHole })
	}
	if !slices.Equal(named(text), named(english)) {
		faults = append(faults, "must have the holes "+strings.Join(holeNames(english), ", ")+", and no others")
	}
	for _, hole := range lang.Holes(text) {
		if hole.Particle != "" && !lang.IsParticle(hole.Particle) {
			faults = append(faults, "has "+hole.Particle+" in a hole, which is no particle of two forms")
		}
	}
	for _, match := range afterHole.FindAllStringSubmatch(text, -1) {
		if lang.IsParticle(match[1]) {
			faults = append(faults, "has a fixed "+match[1]+" after a hole. Write it inside, as in {name|을}")
		}
	}
	if strings.HasSuffix(english, "\n") != strings.HasSuffix(text, "\n") || strings.HasPrefix(english, "\n") != strings.HasPrefix(text, "\n") {
		faults = append(faults, "must start and end with the line breaks of the English")
	}
	return append(faults, particleFaults(text)...)
}

// particleFaults finds particles that do not agree with the number before them.
func particleFaults(text string) (faults []string) {
	for _, match := range afterNumber.FindAllStringSubmatch(text, -1) {
		if right := lang.Particle(match[1], match[2]); right != match[2] {
			faults = append(faults, "has "+match[1]+match[2]+" for "+match[1]+right)
		}
	}
	if both := bothForms.FindString(text); both != "" {
		faults = append(faults, "gives both forms of a particle: "+both)
	}
	return faults
}
