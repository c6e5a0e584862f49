package main

import (
	"bufio"
	"fmt"
	"os"
)

func playGame(*bufio.Reader) error {
	fmt.Print(newGame().board.picture())
	fmt.Println("Turn: White")
	os.Exit(0)
	return nil
}
