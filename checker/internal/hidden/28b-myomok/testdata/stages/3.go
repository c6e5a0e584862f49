package main

import (
	"bufio"
	"fmt"
)

var directions []direction

func takeTurn(in *bufio.Reader, g *game) error {
	var p point
	if _, err := fmt.Fscanln(in, &p.row, &p.col); err != nil {
		return err
	}
	return g.play(p)
}
