// Package probe calls lesson 11.
package probe

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"hanpan/checker/internal/probekit"
	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
	twentyone "hanpan/solutions/11-twentyone"
)

func ComputerTakes(hand []int) bool { return twentyone.ComputerTakes(hand) }

type Hands struct{ Player, Computer []int }

// NoOutcome is what Judge says of a value that has no name.
const NoOutcome = "none of the three outcomes"

func Judge(in Hands) string {
	switch twentyone.Judge(in.Player, in.Computer) {
	case twentyone.PlayerWins:
		return "PlayerWins"
	case twentyone.ComputerWins:
		return "ComputerWins"
	case twentyone.Draw:
		return "Draw"
	}
	return NoOutcome
}

// Session is the answers that are typed, for a stacked deck or a seed.
type Session struct {
	Deck  []int
	Seed  uint64
	Typed string
}

// Transcript holds the lines of ShowHand and ShowResult that name cards,
// and between them a line for each time that the input is read.
type Transcript struct {
	Lines       []string
	Err, Unread string
}

// typist gives one line at each read, and notes on the page when that was.
type typist struct {
	typed io.Reader
	page  io.Writer
}

// The line for a read is ReadMark, what was read, and a closing parenthesis.
const (
	ReadMark   = "(reads "
	EndOfInput = "the end of the input"
)

func (t typist) Read(line []byte) (n int, err error) {
	for err == nil && n < len(line) && (n == 0 || line[n-1] != '\n') {
		var read int
		read, err = t.typed.Read(line[n : n+1])
		n += read
	}
	what := EndOfInput
	if n > 0 {
		what = strings.TrimSpace(string(line[:n]))
	}
	fmt.Fprint(t.page, "\n", ReadMark, what, ")\n")
	return n, err
}

func Record(typed string, play func(*bufio.Reader, io.Writer) error) Transcript {
	page := &probekit.Page{}
	in := bufio.NewReader(typist{probekit.Input(typed), page})
	out := Transcript{Err: fmt.Sprint(play(in, page))}
	for _, line := range strings.Split(page.String(), "\n") {
		if strings.Contains(line, "] = ") || strings.HasPrefix(line, ReadMark) {
			out.Lines = append(out.Lines, line)
		}
	}
	unread, _ := io.ReadAll(in)
	out.Unread = string(unread)
	return out
}

func Round(s Session) Transcript {
	return Record(s.Typed, func(in *bufio.Reader, out io.Writer) error {
		return twentyone.Round(twentyone.New(s.Deck), in, out)
	})
}

// Played is a match, and the decks that its seed gives. Those depend on whose lesson 09 is used.
type Played struct {
	Transcript
	Decks [][]int
}

func Match(s Session) (p Played) {
	p.Transcript = Record(s.Typed, func(in *bufio.Reader, out io.Writer) error {
		return twentyone.Match(in, out, probekit.Rand(s.Seed))
	})
	r := probekit.Rand(s.Seed)
	for n := range strings.Count(s.Typed, "\n") + 2 {
		p.Decks = append(p.Decks, decks.New())
		shuffle.Deck(p.Decks[n], r)
	}
	return p
}
