package matgo

import (
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
)

// Call is what players call out, in the reader's language and in Hangul.
type Call struct {
	Name   lang.Message
	Hangul string
}

var calls = map[capture.Kind]lang.Message{
	capture.Jjok: "Jjok", capture.Ppeok: "Ppeok", capture.Jappeok: "Jappeok", capture.TookStack: "Stack{#matgo}", capture.Ttadak: "Ttadak",
	capture.Sseul: "Sseul", capture.Bombed: "Bomb", matgo.Shook: "Shake", matgo.SaidStop: "Stop{#matgo}",
}

// CallOf returns an event's call. Most have none.
func CallOf(e matgo.Event) (call Call, ok bool) {
	_, call.Hangul = e.Call()
	if call.Name = calls[e.Kind]; e.Kind == matgo.SaidGo {
		call.Name = lang.With("{goes} Go", e.Amount)
	}
	return call, call.Name != ""
}

func (c Call) String() string {
	return strings.TrimSpace(c.Name.String() + "! " + games.Gloss(c.Name, c.Hangul))
}

// inText is the call with its Hangul in brackets.
func (c Call) inText() string {
	if gloss := games.Gloss(c.Name, c.Hangul); gloss != "" {
		return c.Name.String() + " (" + gloss + ")!"
	}
	return c.String()
}

var moveNames = map[matgo.MoveKind]lang.Message{
	matgo.Play: "play {card}", matgo.Shake: "shake {card}", matgo.Bomb: "bomb {card}", matgo.Pick: "pick {card}",
	matgo.Blank: "blank{#matgo}", matgo.Go: "go{#matgo}", matgo.Stop: "stop{#matgo}",
}

// MoveName gives a move in the words in which it can be typed.
func MoveName(m matgo.Move) lang.Message { return lang.With(moveNames[m.Kind], games.Hwatu(m.Card)) }

// EventWords tells an event, given its seat's name.
func EventWords(e matgo.Event, name string) lang.Message {
	switch e.Kind {
	case matgo.Played:
		return lang.With("{name} played {cards}.", name, games.Hwatu(e.Cards))
	case matgo.Flipped:
		return lang.With("{name} flipped {cards}.", name, games.Hwatu(e.Cards))
	case capture.Stole:
		return lang.With("{name} stole {cards}.", name, games.Hwatu(e.Cards))
	case capture.Laid:
		return lang.With("{name} left {cards} on the floor.", name, games.Hwatu(e.Cards))
	case capture.Ppeok:
		return lang.With("{name} left {cards} stuck on the floor.", name, games.Hwatu(e.Cards))
	case capture.Sseul:
		return lang.With("{name} cleared the floor.", name)
	case matgo.Shook:
		return lang.With("{name} showed {cards}.", name, games.Hwatu(e.Cards))
	case matgo.SpentBlank:
		return lang.With("{name} spent a blank.", name)
	case matgo.Drew:
		return lang.With("{name} drew a card.", name)
	case matgo.Earned:
		return lang.With("{name} earned a side payment of {points}.", name, e.Amount)
	case matgo.SaidGo:
		return lang.With("{name} said go.", name)
	case matgo.SaidStop:
		return lang.With("{name} said stop.", name)
	}
	return lang.With("{name} captured {cards}.", name, games.Hwatu(e.Cards))
}

// ResultWords tells how a round ended.
func ResultWords(r matgo.Result, names [2]string) string {
	switch r.Ending {
	case matgo.Stopped:
		return lang.Text("{name} won {points}.", names[r.Winner], r.Payout)
	case matgo.Chongtong:
		return lang.Text("Chongtong (총통)! {name} won {points} with {cards}.", names[r.Winner], r.Payout, games.Hwatu(r.Fours))
	case matgo.ThirdPpeok:
		return lang.Text("A third ppeok (삼뻑)! {name} won {points}.", names[r.Winner], r.Payout)
	case matgo.Nagari:
		return lang.Text("Nagari (나가리): nobody won.")
	case matgo.Redeal:
		return lang.Text("A new deal, because of four of a month: {cards}.", games.Hwatu(r.Fours))
	}
	return ""
}

// orNone is for a set of cards that may be empty, given its text.
func orNone(cards flowers.Set, text string) lang.Message {
	if cards == 0 {
		return "none{#cards}"
	}
	return lang.Literal(text)
}

// parseErrors are lesson 34's.
var parseErrors = []lang.Message{
	"{word} needs a count of single pi from 0 to 22, such as pi:10",
	"that makes {singles} single pi, and a deck has 22: use fewer, or name 11S, 12S, B2 or B3",
	"a deck has only one {card}: leave out the extra one",
	"a deck has only two {card}: leave out the extra one",
	"{word} is not a card: write a month from 1 to 12 and G, Y, T, P or S, such as 3G, or write B2, B3 or pi:10",
	"there is no {card}: month {month} has {cards}",
}
