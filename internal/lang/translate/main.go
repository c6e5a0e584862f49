// Translate brings a language's catalogue and pages into line with the English, and
// lists what is left to do. See docs/languages.md.
//
//	go run ./internal/lang/translate [-stamp] [-as-is] TAG [PATH...]
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
)

func main() {
	stamp := flag.Bool("stamp", false, "mark the pages under the paths as following today's English")
	asIs := flag.Bool("as-is", false, "list the English under the paths that is no message as meant to stay so")
	flag.Parse()
	if flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "Name a language, and perhaps some folders, as in: go run ./internal/lang/translate ko lessons/01-sum")
		os.Exit(2)
	}
	problems, err := update(job{root: ".", tag: flag.Arg(0), paths: flag.Args()[1:], write: true, stamp: *stamp, acceptAsIs: *asIs})
	if err != nil {
		problems = append(problems, err.Error())
	}
	if problems != nil {
		fmt.Println(strings.Join(problems, "\n"))
		os.Exit(1)
	}
}
