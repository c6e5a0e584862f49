package matgo

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
)

func Examples1(try func(...any)) {
	try(Base([]Card{{1, Gwang}, {3, Gwang}, {12, Gwang}}))
	try(Base(Some(Tti, rowFrom-1)))
	try(Base(Some(Tti, rowFrom+1)))
	try(Base(Some(Ssangpi, piFrom)))
	try(Base([]Card{{2, Yeol}, {4, Yeol}, {8, Yeol}}))
}

// Each kind, and godori, scores as the house says.
func Hidden1(try func(...any), r *rand.Rand) {
	for range 600 {
		try(Base(anyPile(r)))
	}
}

func Examples2(try func(...any)) {
	try(After(target-1, 0, false))
	try(After(target, 0, false))
	try(After(target+step-1, target, true))
	try(After(target+step, target, true))
}

// A player may stop at the target, and a step above the last Go.
func Hidden2(try func(...any)) {
	for base := range 30 {
		for _, atGo := range []int{0, target, target + 3} {
			try(After(base, atGo, false))
			try(After(base, atGo, true))
		}
	}
}

func Examples3(try func(...any)) {
	try(Payout(Some(Pi, piFrom+target-1), nil, 0))
	try(Payout(Some(Pi, piFrom+target-1), nil, 3))
	try(Payout(Some(Pi, piFrom+target-1), Some(Pi, piFrom-5), 1))
	_, err := Payout(Some(Pi, piFrom+target-2), nil, 0)
	try(errors.Is(err, ErrTooLow))
}

// Goes add to the base, and every doubling counts.
func Hidden3(try func(...any), r *rand.Rand) {
	for range 1500 {
		payout, err := Payout(anyPile(r), anyPile(r), r.IntN(6))
		try(payout, err)
		try(errors.Is(err, ErrTooLow))
	}
}

func Examples4(try func(...any)) {
	try(firstOf(Missing(append(Some(Tti, rowFrom), Card{11, Ssangpi})), 4))
	try(firstOf(Missing(nil), 1))
}

// The kinds come in their order, until the loop stops.
func Hidden4(try func(...any), r *rand.Rand) {
	for range 400 {
		try(firstOf(Missing(anyPile(r)), 1+r.IntN(5)))
	}
}

// firstOf ranges over an iterator, and breaks off after at most that many.
func firstOf(missing iter.Seq2[Kind, int], most int) (seen []string) {
	if missing == nil {
		return []string{"no iterator"}
	}
	for kind, count := range missing {
		if seen = append(seen, fmt.Sprint(kind, " ", count)); len(seen) == most {
			break
		}
	}
	return seen
}

// anyPile takes a share of each kind from a real deck.
func anyPile(r *rand.Rand) (pile []Card) {
	take := func(kind Kind, months ...int) {
		for _, i := range r.Perm(len(months))[:r.IntN(len(months)+1)] {
			pile = append(pile, Card{months[i], kind})
		}
	}
	take(Gwang, 1, 3, 8, 11, 12)
	take(Yeol, 2, 4, 5, 6, 7, 8, 9, 10, 12)
	take(Tti, 1, 2, 3, 4, 5, 6, 7, 9, 10, 12)
	take(Pi, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11)
	take(Ssangpi, 11, 12)
	r.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	return pile
}
