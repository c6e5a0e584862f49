// Task 1: the choice 3 does not end the program, as when a break leaves only the switch, and not the loop around it.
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
			if err := playGame(in); err != nil {
				return
			}
		case choiceRules:
			fmt.Println(rules)
		case choiceQuit:
			break
		}
	}
}
