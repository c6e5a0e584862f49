package main

import (
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
)

func useLanguage(t screentest.T, tag string) {
	if err := catalog.Builtin().Use(tag); err != nil {
		t.Fatalf("%v", err)
	}
}

// playUntil takes as many steps as the game needs in English to show a text.
func playUntil(t screentest.T, o screentest.Options, game shell.Game, english string, step func(s *screentest.Session, i int)) *screentest.Session {
	const mostSteps = 1000
	useLanguage(t, lang.English)
	s, steps := screentest.Play(t, o, game), 0
	for ; steps < mostSteps && !s.Has(english); steps++ {
		step(s, steps)
	}
	s.Want(english)
	useLanguage(t, o.Language)
	s = screentest.Play(t, o, game)
	for i := range steps {
		step(s, i)
	}
	return s
}

// koreanShots are those of the Korean README.
func koreanShots() (all []shot) {
	for _, s := range []shot{{"home", homeShot}, {"learn", learnShot}, {"matgo", matgoShot}} {
		all = append(all, shot{s.name + "-ko", func(t screentest.T, o screentest.Options) *screentest.Session {
			o.Language = "ko"
			useLanguage(t, o.Language)
			return s.play(t, o)
		}})
	}
	return all
}
