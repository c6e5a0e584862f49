package main

func (g *game) over() bool { return g.winner != empty }
