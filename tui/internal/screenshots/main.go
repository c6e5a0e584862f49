// Screenshots plays the launcher on a simulated screen and saves the pictures
// in docs/screenshots. Run it from the repository's root:
//
//	go run ./tui/internal/screenshots
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"hanpan/internal/lang"
	"hanpan/tui/internal/screentest"
)

// script stands in for a test: a screen that is not as expected ends the command.
type script struct{}

func (script) Helper()                           {}
func (script) Cleanup(func())                    {}
func (script) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

func main() {
	log.SetFlags(0)
	var o screentest.Options
	out := flag.String("out", filepath.Join("docs", "screenshots"), "the `folder` for the pictures")
	flag.IntVar(&o.W, "width", 120, "the terminal's columns")
	flag.IntVar(&o.H, "height", 40, "the terminal's rows")
	flag.BoolVar(&o.Light, "light", false, "use the light theme")
	flag.BoolVar(&o.Mono, "no-color", false, "draw as with NO_COLOR")
	flag.BoolVar(&o.ASCII, "ascii", false, "draw as with --ascii")
	flag.StringVar(&o.Language, "lang", lang.English, "the `language` of the pictures whose names give none")
	flag.Parse()
	if err := os.MkdirAll(*out, 0o755); err != nil {
		log.Fatal(err)
	}
	for _, shot := range slices.Concat(shots(), blackjackShots(), pictureShots(), seotdaShots(), omokShots(), demoShots(), koreanShots()) {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), shot.name) {
			path := filepath.Join(*out, shot.name+".png")
			useLanguage(script{}, o.Language)
			shot.play(script{}, o).SavePNG(path)
			fmt.Println(path)
		}
	}
}
