package engine

// A move is a point with the urge to play it.
type move struct {
	at   point
	urge int32
}

// candidates returns the points worth trying for the side on turn. If the
// opponent is about to make an unstoppable four, they are only the defences
// and the side's own fours, and pressed is true.
func (b *position) candidates() (set pointSet, pressed bool) {
	me, you := b.turn, b.turn.other()
	set = b.near
	set.keepOnly(&b.vacant)
	if b.threats[you][makesUnstoppable] == 0 {
		return set, false
	}
	for p := range b.fours[you].all() {
		if b.outlook(p, you).threat == makesUnstoppable && b.allowed(p, you) {
			defences := b.defences(p)
			set.keepOnly(&defences)
			pressed = true
		}
	}
	set.addAll(&b.fours[me])
	return set, pressed
}

// defences returns the moves after which p is no longer unstoppable.
func (b *position) defences(p point) (set pointSet) {
	you := b.turn.other()
	set.add(p)
	shapes := b.stars[p][you]
	for dir, step := range steps {
		if shapes.shape(dir) < closedFour {
			continue
		}
		window := b.window(p, dir)
		for i := 1 - reach; i < reach; i++ {
			q := p + point(i)*step
			if b.cells[q] != empty {
				continue
			}
			blocked := b.shapeIn(window|uint64(wall)<<(2*(reach+i)), you)
			if b.outlooks[you][shapes.with(dir, blocked)].threat < makesUnstoppable {
				set.add(q)
			}
		}
	}
	return set
}

// appendMoves adds the points of the set to the list, with their urges.
func (b *position) appendMoves(list []move, set *pointSet) []move {
	me, you := b.turn, b.turn.other()
	for p := range set.all() {
		list = append(list, move{p, int32(b.outlook(p, me).urge[onTurn]) + int32(b.outlook(p, you).urge[waiting])})
	}
	return list
}

// bringBest swaps the most urgent move to the front. Most searches end after
// a few moves, so this beats sorting.
func bringBest(list []move) {
	best, urge := 0, list[0].urge
	for i, m := range list {
		if m.urge > urge {
			best, urge = i, m.urge
		}
	}
	list[0], list[best] = list[best], list[0]
}

// bringFirst swaps the move on p to the front, if the list has it.
func bringFirst(list []move, p point) bool {
	for i, m := range list {
		if m.at == p {
			list[0], list[i] = m, list[0]
			return true
		}
	}
	return false
}
