package main

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"strings"
)

var (
	keyboard = bufio.NewScanner(os.Stdin)
	aMove    = regexp.MustCompile(`^(\d)\s+(\d)$`)
)

func listen(prompt string) string {
	fmt.Println(prompt)
	if !keyboard.Scan() {
		fmt.Println("Bye.")
		os.Exit(0)
	}
	return strings.TrimSpace(keyboard.Text())
}

// cells has eleven places a row: the last stays empty, so no line wraps round.
type cells []byte

func (c cells) show() {
	fmt.Println("\n     0  1  2  3  4  5  6  7  8  9")
	fmt.Println("   ------------------------------")
	for row := 0; row < 10; row++ {
		fmt.Printf("%3d  %s\n", row, strings.Join(strings.Split(string(c[row*11:row*11+10]), ""), "  "))
	}
}

func (c cells) hasFive(letter byte) bool {
	for _, stride := range []int{1, 10, 11, 12} {
		for start := 0; start+4*stride < len(c); start++ {
			n := 0
			for n < 5 && c[start+n*stride] == letter {
				n++
			}
			if n == 5 {
				return true
			}
		}
	}
	return false
}

func match() string {
	c := cells(strings.Repeat(".......... ", 10))
	for made := 0; made < 100; {
		side := []string{"White", "Black"}[made%2]
		c.show()
		fmt.Println("Turn:  ", side)
		found := aMove.FindStringSubmatch(listen(side + ", where to?"))
		if found == nil {
			fmt.Fprintln(os.Stderr, "Refused: I need two numbers from 0 to 9.")
			continue
		}
		at := int(found[1][0]-'0')*11 + int(found[2][0]-'0')
		if c[at] != '.' {
			fmt.Println("Refused: somebody was there first.")
			continue
		}
		c[at] = side[0]
		made++
		if c.hasFive(side[0]) {
			c.show()
			return side
		}
	}
	c.show()
	return "nobody"
}

func main() {
	fmt.Println("*** FIVE IN A ROW ***")
	for {
		switch listen("1 for a game\n2 for the rules\n3 to leave") {
		case "1":
			fmt.Println("Winner:", match())
		case "2":
			fmt.Println("Rules:\n  Be the first to have five in a line.")
		case "3":
			return
		}
	}
}
