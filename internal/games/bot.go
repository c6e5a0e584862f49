package games

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
)

// Func chooses a move from a view. The seed is for the bot's own luck, and must
// not lead back to the deal's.
type Func[View, Move any] func(ctx context.Context, view View, seed uint64) (Move, error)

// Bot is a player. Only the function of its own game may be called.
type Bot struct {
	TwoCard   Func[hands.Deal, compare.Result]
	Blackjack Func[blackjack.View, blackjack.Move]
	Seotda    Func[equity.View, betting.Action]
	Omok      Func[renju.View, grid.Point]
	Matgo     Func[matgo.View, matgo.Move]
}

// Rand returns a new random source for a seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Mix derives a seed, from which the first cannot be worked out. It has 53
// bits, which any reader of JSON keeps.
func Mix(seed uint64, labels ...string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q", seed, labels))
	return binary.BigEndian.Uint64(sum[:]) >> 11
}
