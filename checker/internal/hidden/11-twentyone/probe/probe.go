// Package probe calls lesson 11.
package probe

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"hanpan/checker/internal/probekit"
	twentyone "hanpan/solutions/11-twentyone"
)

func ComputerTakes(hand []int) bool { return twentyone.ComputerTakes(hand) }

type Hands struct{ Player, Computer []int }

func Judge(in Hands) string {
	switch twentyone.Judge(in.Player, in.Computer) {
	case twentyone.PlayerWins:
		return "PlayerWins"
	case twentyone.ComputerWins:
		return "ComputerWins"
	case twentyone.Draw:
		return "Draw"
	}
	return "none of the three outcomes"
}

// Session is the answers that are typed, for a stacked deck or a seed.
type Session struct {
	Deck  []int
	Seed  uint64
	Typed string
}

// Transcript holds the lines of ShowHand and ShowResult that name cards.
type Transcript struct {
	Lines       []string
	Err, Unread string
}

func record(typed string, play func(*bufio.Reader, io.Writer) error) Transcript {
	in, page := bufio.NewReader(probekit.Input(typed)), &probekit.Page{}
	out := Transcript{Err: fmt.Sprint(play(in, page))}
	unread, _ := io.ReadAll(in)
	out.Unread = string(unread)
	for _, line := range strings.Split(page.String(), "\n") {
		if strings.Contains(line, "] = ") {
			out.Lines = append(out.Lines, line)
		}
	}
	return out
}

func Round(s Session) Transcript {
	return record(s.Typed, func(in *bufio.Reader, out io.Writer) error {
		return twentyone.Round(twentyone.New(s.Deck), in, out)
	})
}

func Match(s Session) Transcript {
	return record(s.Typed, func(in *bufio.Reader, out io.Writer) error {
		return twentyone.Match(in, out, probekit.Rand(s.Seed))
	})
}
