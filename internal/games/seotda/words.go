package seotda

import (
	"cmp"
	"maps"
	"slices"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	ranks "hanpan/solutions/21-ranks"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	seotda "hanpan/solutions/25-seotda"
)

var scoreNames = map[int]lang.Message{
	showdown.Gwang38: "3-8 gwang-ttaeng", showdown.Gwang18: "1-8 gwang-ttaeng", showdown.Gwang13: "1-3 gwang-ttaeng",
	30: "jang-ttaeng", showdown.Alli: "alli", 19: "doksa", 18: "gu-pping", 17: "jang-pping", 16: "jang-sa", 15: "se-ryuk",
	9: "gap-o", 0: "mangtong",
}

// ScoreName names the rank that has a score.
func ScoreName(score int) lang.Message {
	if score > ranks.Ttaeng {
		return cmp.Or(scoreNames[score], lang.With("{month}-ttaeng", score-ranks.Ttaeng))
	}
	return cmp.Or(scoreNames[score], lang.With("{digit}-kkeut", score))
}

// powers have a name, and what they do, to follow it.
var powers = map[showdown.Power]struct{ name, does lang.Message }{
	showdown.AmhaengEosa:    {"amhaeng-eosa", "catches 1-3 and 1-8 gwang-ttaeng"},
	showdown.TtaengJabi:     {"ttaeng-jabi", "catches 1-ttaeng to 9-ttaeng"},
	showdown.Meongteongguri: {"meongteongguri gusa", "replays 9-ttaeng or less"},
	showdown.Gusa:           {"gusa", "replays alli or less"},
}

// PowerName names a power.
func PowerName(p showdown.Power) lang.Message { return powers[p].name }

// PowerText says what a power does, to follow its name.
func PowerText(p showdown.Power) lang.Message { return powers[p].does }

// HandName names a hand by its power, or else by its rank.
func HandName(h showdown.Hand) lang.Message {
	return cmp.Or(PowerName(showdown.PowerOf(h)), ScoreName(showdown.Score(h)))
}

var actionNames = map[betting.Action]lang.Message{
	betting.Check: "check{#seotda}", betting.Pping: "pping", betting.Call: "call{#seotda}", betting.Ttadang: "ttadang",
	betting.Quarter: "quarter{#seotda}", betting.Half: "half{#seotda}", betting.Full: "full{#seotda}", betting.Die: "die{#seotda}",
}

var refusals = map[betting.Reason]lang.Message{
	betting.BetMade:   "there is a bet already",
	betting.NoBet:     "nothing is bet yet",
	betting.Passive:   "a seat that has checked or called may not raise in that round",
	betting.AtLimit:   "the bet is as high as the shortest stack allows",
	betting.RoundOver: "the betting is over",
	betting.Unknown:   "there is no such action",
}

// Names returns a name for every seat at a table with so many people.
func Names(people int) []string {
	names := []string{games.YouName.String(), lang.Text("Minji"), lang.Text("Junho"), lang.Text("Sora"), lang.Text("Taeyang")}
	if people > 1 {
		names[0], names[1] = games.PlayerName(1), games.PlayerName(2)
	}
	return names
}

// Tell returns the event as a line of text, with the given names for the seats.
func (e Event) Tell(names []string) string {
	switch name := names[e.Seat]; {
	case e.Kind == seotda.Began:
		return lang.Text("Hand {number}. The antes make a pot of {pot}.", e.Number, e.Chips)
	case e.Kind == seotda.DealtAgain:
		return lang.Text("New cards, for the same pot of {pot}.", e.Chips)
	case e.Kind == seotda.DealtSecond:
		return lang.Text("Second card. The pot is {pot}.", e.Chips)
	case e.AllIn:
		return lang.Text("{name}: all-in {chips}", name, e.Chips)
	case e.Kind == seotda.Acted && e.Chips == 0:
		return lang.Text("{name}: {action}", name, actionNames[e.Action])
	case e.Kind == seotda.Acted:
		return lang.Text("{name}: {action} {chips}", name, actionNames[e.Action], e.Chips)
	case e.Kind == seotda.Showed:
		return lang.Text("{name} showed {cards}: {rank}", name, games.Hwatu(e.Hand), HandName(e.Hand))
	case e.Kind == seotda.Replayed:
		return lang.Text("A replay, forced by {power}.", PowerName(e.Power))
	case e.Kind == seotda.Tied:
		var tied []string
		for _, seat := range e.Seats {
			tied = append(tied, names[seat])
		}
		return lang.Text("A tie: {names} play again.", lang.List(tied...))
	case e.Kind == seotda.Won && e.Power != showdown.NoPower:
		return lang.Text("{name} won {chips} by {power}!", name, e.Chips, PowerName(e.Power))
	case e.Kind == seotda.Won:
		return lang.Text("{name} won {chips}.", name, e.Chips)
	default:
		return lang.Text("{name} cannot ante, and left the table.", name)
	}
}

// Reword puts an error of lessons 20 to 25 into the reader's language.
func Reword(err error) error { return games.Reword(err, lessonErrors) }

var lessonErrors = slices.AppendSeq([]lang.Message{
	"{text} is not a card: month {month} has {first} and {second}",
	"{text} is not a card: write a month from 1 to 10, then G, Y or T, as in 3G",
	"seotda is for {least} to {most} seats, not {seats}",
	"the match is over",
	"cannot deal during the betting",
	"cannot play {action} before the deal",
	"cannot play {action}: {err}",
	"impossible move: {err}",
	"unknown version {version}",
	"wrong number of seats: {seats}",
	"impossible chips: {chips} are missing",
	"impossible chips: {chips}",
	"the leader is not at the table: seat {seat}",
	"impossible hand number: {number}",
	"its checksum does not match, so a value was changed or lost",
}, maps.Values(refusals))
