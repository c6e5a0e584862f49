package console

import (
	"io"
	oldrand "math/rand"
	"math/rand/v2"
	"sync"
	"time"
)

// source is safe for goroutines, like the one behind the functions of math/rand.
type source struct {
	turn sync.Mutex
	pcg  rand.PCG
}

func (s *source) Uint64() uint64 {
	s.turn.Lock()
	defer s.turn.Unlock()
	return s.pcg.Uint64()
}

func (s *source) Int63() int64 { return int64(s.Uint64() >> 1) }

// Seed does nothing, like rand.Seed since Go 1.24.
func (*source) Seed(int64) {}

var seeded source

// Rand has the functions of math/rand/v2, OldRand those of math/rand, and Crypto what crypto/rand reads.
var (
	Rand    = rand.New(&seeded)
	OldRand = oldrand.New(&seeded)
	Crypto  = entropy{OldRand}
)

type entropy struct{ io.Reader }

// N is rand.N.
func N[Int ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](n Int) Int {
	if n <= 0 {
		panic("invalid argument to N")
	}
	return Int(Rand.Uint64N(uint64(n)))
}

func seedRandom(seed uint64) {
	seeded.pcg.Seed(seed, 0)
	OldRand.Seed(0) // drops the bytes that Read has kept
	Time.elapsed = time.Duration(Rand.Int64N(int64(10_000 * 24 * time.Hour)))
}

// Time has the functions of time that read the clock or wait for it. In a session
// the seed sets the clock, as programs take their own seeds from it.
var Time clock

type clock struct{ elapsed time.Duration }

func inSession() bool {
	_, ok := current.(*session)
	return ok
}

func (c *clock) Now() time.Time {
	if !inSession() {
		return time.Now()
	}
	// It moves at each look, by an odd amount, so that a loop which watches it ends.
	c.elapsed += 1_000_003
	return time.Unix(1_700_000_000, 0).UTC().Add(c.elapsed)
}

func (c *clock) Since(t time.Time) time.Duration { return c.Now().Sub(t) }
func (c *clock) Until(t time.Time) time.Duration { return t.Sub(c.Now()) }

func (c *clock) Sleep(d time.Duration) {
	if !inSession() {
		time.Sleep(d)
	}
	c.elapsed += d
}

func (c *clock) After(d time.Duration) <-chan time.Time {
	if inSession() {
		c.elapsed, d = c.elapsed+d, 0
	}
	return time.After(d)
}
