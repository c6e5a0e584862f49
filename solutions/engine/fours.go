package engine

// A four leaves the opponent one reply, so a chain of fours can be searched
// far deeper than anything else.

// A chase limits a search for such a chain.
type chase struct {
	// narrow tries only the fours that start something else, each in line
	// with the one before. It misses some wins, and costs very little.
	narrow bool
	// until is the node count at which to give up.
	until int
}

const (
	longestChain = 40 // fours
	quickNodes   = 64
	// deadEndCount is how many failed chases are remembered.
	deadEndCount = 1 << 14
)

// sureWin returns the plies in which the side on turn wins whatever the
// opponent does, or 0 if the threats on the board do not settle it. Neither
// side may have a five to make.
func (b *position) sureWin() (plies int) {
	me := b.turn
	if b.find(me, makesUnstoppable) != nowhere {
		return 3
	}
	double := b.threats[me][makesFourThree]+b.threats[me][makesTwoThrees] > 0
	if double && !b.restricted(me) && !b.canMakeFour(me.other()) {
		return 5
	}
	return 0
}

func (b *position) canMakeFour(s side) bool {
	t := &b.threats[s]
	return t[makesFour]+t[makesFourAndMore]+t[makesFourThree]+t[makesUnstoppable] > 0
}

// chain looks for a win by at most left fours and an unstoppable one, for the
// side on turn. It returns the plies up to the five, or 0, and the first move.
func (s *search) chain(c chase, left int, last point) (plies int, first point) {
	me, you := s.turn, s.turn.other()
	if s.threats[you][makesFive] > 0 {
		// The block made a four. The chain goes on only if blocking that
		// makes one too.
		p := s.find(you, makesFive)
		if s.threats[you][makesFive] > 1 || !s.fours[me].has(p) {
			return 0, nowhere
		}
		return s.tryFour(c, left, p), p
	}
	if p := s.find(me, makesUnstoppable); p != nowhere {
		return 3, p
	}
	if left <= 0 {
		return 0, nowhere
	}

	key := s.hash + uint64(left)
	deadEnd := &s.deadEnds[key%deadEndCount]
	if !c.narrow && *deadEnd == key {
		return 0, nowhere
	}
	// Any four may win against a side that can be forbidden to block it.
	weakest := makesFour
	if c.narrow && !s.restricted(you) {
		weakest = makesFourAndMore
	}
	likeliest := s.find(me, makesFourThree)
	if likeliest != nowhere {
		if plies := s.tryFour(c, left, likeliest); plies > 0 {
			return plies, likeliest
		}
	}
	for p := range s.fours[me].all() {
		if s.spent(c) {
			break
		}
		if p == likeliest || s.outlook(p, me).threat < weakest || c.narrow && last != nowhere && !inLine(p, last) {
			continue
		}
		if plies := s.tryFour(c, left, p); plies > 0 {
			return plies, p
		}
	}
	if !c.narrow && !s.spent(c) {
		*deadEnd = key
	}
	return 0, nowhere
}

func (s *search) spent(c chase) bool { return s.stopped || s.nodes >= c.until }

// tryFour returns the plies in which the four on p wins, or 0.
func (s *search) tryFour(c chase, left int, p point) (plies int) {
	me, you := s.turn, s.turn.other()
	if !s.allowed(p, me) || s.visit() {
		return 0
	}
	s.play(p)
	defer s.undo()
	block := s.find(me, makesFive)
	if s.threats[me][makesFive] > 1 || !s.allowed(block, you) {
		return 3
	}
	s.play(block)
	defer s.undo()
	if plies, _ = s.chain(c, left-1, p); plies == 0 {
		return 0
	}
	return plies + 2
}

// quickChain is cheap enough to try at the end of every line.
func (s *search) quickChain() (plies int) {
	if s.canMakeFour(s.turn) {
		plies, _ = s.chain(chase{narrow: true, until: s.nodes + quickNodes}, longestChain, nowhere)
	}
	return plies
}

// solve tries hard to find a chain, within a number of nodes. It tries short
// ones first, so that the engine does not toy with a beaten opponent.
func (s *search) solve(nodes int) (plies int, first point) {
	wide := chase{until: s.nodes + nodes}
	for left := 1; left < longestChain && !s.spent(wide); left += 1 + left/4 {
		if plies, first = s.chain(wide, left, nowhere); plies > 0 {
			return plies, first
		}
	}
	return s.chain(chase{narrow: true, until: s.nodes + nodes}, longestChain, nowhere)
}
