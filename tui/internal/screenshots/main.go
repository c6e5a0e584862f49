// Screenshots plays the launcher on a simulated screen and saves pictures of it.
// Run it from the repository's root. It renews the pictures in docs/screenshots,
// or draws those that are named; with -out and no names, it draws all it knows.
//
//	go run ./tui/internal/screenshots [flags] [name...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/screentest"
)

// script stands in for a test: a screen that is not as expected ends the command.
type script struct{}

func (script) Helper()                           {}
func (script) Cleanup(func())                    {}
func (script) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

var docsFolder = filepath.Join("docs", "screenshots")

func main() {
	log.SetFlags(0)
	var o screentest.Options
	out := flag.String("out", docsFolder, "the `folder` for the pictures")
	flag.IntVar(&o.W, "width", 120, "the terminal's columns")
	flag.IntVar(&o.H, "height", 40, "the terminal's rows")
	flag.BoolVar(&o.Light, "light", false, "use the light theme")
	flag.BoolVar(&o.Mono, "no-color", false, "draw as with NO_COLOR")
	flag.BoolVar(&o.ASCII, "ascii", false, "draw as with --ascii")
	flag.StringVar(&o.Language, "lang", lang.English, "the `language` of the pictures whose names give none")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 && *out == docsFolder {
		if names = picturesIn(docsFolder); names == nil {
			log.Fatalf("%s has no pictures: run this from the repository's root", docsFolder)
		}
	}
	chosen, err := choose(names)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.MkdirAll(*out, 0o755); err != nil {
		log.Fatal(err)
	}
	for _, shot := range chosen {
		path := filepath.Join(*out, shot.name+".png")
		useLanguage(script{}, o.Language)
		shot.play(script{}, o).SavePNG(path)
		fmt.Println(path)
	}
}

func picturesIn(dir string) (names []string) {
	files, _ := filepath.Glob(filepath.Join(dir, "*.png"))
	for _, file := range files {
		names = append(names, strings.TrimSuffix(filepath.Base(file), ".png"))
	}
	return names
}

// choose returns the shots with those names, or all if there are none.
func choose(names []string) (chosen []shot, err error) {
	all := slices.Concat(shots(), blackjackShots(), pictureShots(), seotdaShots(), omokShots(), demoShots(), learnShots(), koreanShots())
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(all, func(s shot) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("no picture is called %q", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
