package main

import (
	"bufio"
	"fmt"
	"os"

	ask "hanpan/solutions/10-ask"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		choice, err := ask.Number(in, os.Stdout, menu, choicePlay, choiceQuit)
		if err != nil {
			return // the input has ended
		}
		switch choice {
		case choicePlay:
			_ = playGame(in)
			return
		case choiceRules:
			fmt.Println(rules)
		case choiceQuit:
			return
		}
	}
}
