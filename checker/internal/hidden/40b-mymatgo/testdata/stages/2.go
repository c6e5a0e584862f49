package main

func (g *round) play(players [2]player) error {
	for seat := you; seat <= rival; seat++ {
		if hasFour(g.hands[seat]) {
			showWin("chongtong", seat, chongtongPayout)
			return nil
		}
	}
	return nil
}
