package blackjack

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hanpan/internal/games"
	referee "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// scene is the casino table at one moment of a move.
type scene struct {
	blackjack.View
	note string
	rule table.Rule
	paid bool
}

// animate replays a move's events on the view from before it. The code that
// chose a bot's move stays the rule until the dealer plays or pays.
func (g *casino) animate(before blackjack.View, events []blackjack.Event, chooser table.Rule) {
	g.tip = false
	s := scene{View: before, rule: g.animation.Now().rule}
	var frames []table.Frame[scene]
	insurance := ""
	for _, e := range events {
		hold := s.apply(e)
		if e.Kind == blackjack.HoleShown {
			chooser = table.Rule{}
		}
		s.rule = cmp.Or(chooser, s.rule)
		if e.Kind == blackjack.InsurancePaid {
			insurance = s.note
		}
		if hold > 0 {
			frames = append(frames, table.Frame[scene]{Scene: s, Hold: hold})
		}
	}
	s.View, s.note = g.game.View(), insurance
	s.paid = s.Phase == blackjack.Betting
	g.animation.Play(append(frames, table.Frame[scene]{Scene: s})...)
}

// apply moves the scene on by one event, and returns how long that should be shown.
func (s *scene) apply(e blackjack.Event) time.Duration {
	s.Hands, s.note = slices.Clone(s.Hands), ""
	rule := func(lesson, name string) { s.rule = table.Rule{Lesson: lesson, Func: name} }
	switch e.Kind {
	case blackjack.Shuffled:
		rule("15-shoe", "Shoe.PastCut")
		s.note = lang.Text("The dealer shuffles.")
		return dealerPause
	case blackjack.PlayerCard:
		rule("13-totals", "Total")
		s.Active, s.Hands[e.Hand].Cards = e.Hand, append(slices.Clip(s.Hands[e.Hand].Cards), e.Card)
	case blackjack.HoleDealt:
		s.HoleHidden = true
	case blackjack.DealerCard, blackjack.HoleShown:
		s.Dealer, s.HoleHidden = append(slices.Clip(s.Dealer), e.Card), false
		if len(s.Dealer) > 1 {
			rule("17-blackjack", "DealerHits")
			s.Phase = blackjack.Drawing
			return dealerPause
		}
	case blackjack.Peeked:
		rule("16-payout", "IsNatural")
		s.note = lang.Text("The dealer peeks for a blackjack.")
		return dealerPause
	case blackjack.InsurancePaid:
		rule("16-payout", "Insurance")
		s.note = lang.Text("Insurance {chips}", signed(e.Net))
		return dealerPause
	case blackjack.Moved:
		s.note = moveNotes[e.Move].String()
		if e.Move == blackjack.Split {
			rule("17-blackjack", "CheckSplit")
			first, second := s.Hands[e.Hand], s.Hands[e.Hand]
			first.Cards, second.Cards = first.Cards[:1], first.Cards[1:]
			s.Hands = slices.Replace(s.Hands, e.Hand, e.Hand+1, first, second)
		}
	case blackjack.HandPaid:
		rule("16-payout", "Judge")
		if e.Outcome == payout.Natural || e.Outcome == payout.Surrendered {
			rule("16-payout", "Net")
		}
		return 0
	}
	return cardPause
}

func signed(m payout.Money) string {
	if m > 0 {
		return "+" + m.String()
	}
	return m.String()
}

func (g *casino) Draw(c paint.Canvas) {
	s := g.animation.Now()
	p := picture{
		house: hand{name: lang.Text("Dealer"), cards: faces(s.Dealer), total: totalOf(s.Dealer)},
		hands: s.hands(),
		motto: motto(s.Rules),
		note:  s.note,
		bank:  int(s.Chips / payout.Chip),
		left:  []figure{{lang.Text("Chips"), s.Chips.String()}, {lang.Text("Round{#blackjack}"), fmt.Sprint(g.rounds)}},
		right: []figure{{lang.Text("Decks{#figure}"), fmt.Sprint(g.env.Setup.Decks)}, {lang.Text("Shoe"), fmt.Sprint(s.Left)}},
	}
	if s.HoleHidden {
		p.house.total = lang.Text("shows {rank}", s.Dealer[0].Rank())
		var hole cardart.Card = cardart.Playing{}
		if g.env.ShowAll {
			hole = faces(g.game.OpenView().Dealer)[1]
		}
		p.house.cards = append(p.house.cards, hole)
	}
	if g.tip {
		p.note = lang.Text("Basic strategy says: {move}.", referee.MoveName(strategy.Advise(s.View)))
	}
	if s.paid {
		p.result = s.result()
	}
	p.draw(c.Sub(0, 0, c.W-g.env.Covered, c.H))
}

func (s scene) hands() []hand {
	if len(s.Hands) == 0 {
		return []hand{{name: games.YouName.String()}}
	}
	var all []hand
	for i, h := range s.Hands {
		shown := hand{name: games.YouName.String(), cards: faces(h.Cards), total: totalOf(h.Cards), stake: lang.Text("bet {chips}", h.Bet), chips: int(h.Bet / payout.Chip)}
		if len(s.Hands) > 1 {
			shown.name = lang.Text("Hand {number}:", i+1)
			shown.active = s.Phase == blackjack.Playing && i == s.Active
		}
		shown.shortStake = shown.stake
		switch {
		case s.paid:
			shown.shortStake = signed(h.Net)
			shown.stake, shown.gain = lang.Text("bet {chips}, {outcome} {gain}", h.Bet, outcomeNames[h.Outcome], signed(h.Net)), int(h.Net)
		case h.Doubled:
			shown.stake = lang.Text("bet {chips}, doubled", h.Bet)
		}
		all = append(all, shown)
	}
	return all
}

func (s scene) result() result {
	r := result{headline: lang.Text("Push"), caption: lang.Text("You break even."), gain: int(s.Net)}
	switch {
	case s.Net > 0:
		r.headline, r.caption = lang.Text("You win"), lang.Text("You win {chips}.", s.Net)
	case s.Net < 0:
		r.headline, r.caption = lang.Text("You lose"), lang.Text("You lose {chips}.", -s.Net)
	}
	switch only := s.Hands[0].Outcome; {
	case payout.IsNatural(s.Dealer, false):
		r.because = lang.Text("The dealer has blackjack.")
	case len(s.Hands) > 1:
	case only == payout.Natural:
		r.headline, r.caption = lang.Text("Blackjack!"), lang.Text("Blackjack!")+" "+r.caption
	case only == payout.Bust:
		r.headline = lang.Text("Bust")
	}
	if s.Insurance > 0 {
		r.caption += fmt.Sprintf(" (%s)", s.insuranceWords())
	}
	return r
}

func (s scene) insuranceWords() string {
	net := s.Net
	for _, h := range s.Hands {
		net -= h.Net
	}
	return lang.Text("insurance {chips}", signed(net))
}

func motto(r blackjack.Rules) string {
	pays, dealer := "3:2", lang.Message("DEALER STANDS ON 17")
	if r.SixFive {
		pays = "6:5"
	}
	if r.H17 {
		dealer = "DEALER HITS SOFT 17"
	}
	return lang.Text("BLACKJACK PAYS {odds} · {dealer} · INSURANCE PAYS 2:1", pays, dealer)
}

var moveNotes = map[blackjack.Move]lang.Message{
	blackjack.Hit: "HIT", blackjack.Stand: "STAND", blackjack.Double: "DOUBLE", blackjack.Split: "SPLIT",
	blackjack.Surrender: "SURRENDER", blackjack.Insure: "INSURE", blackjack.Decline: "DECLINE",
}

var outcomeNames = map[payout.Outcome]lang.Message{
	payout.Bust: "bust{#outcome}", payout.Lose: "lose{#outcome}", payout.Surrendered: "surrendered{#outcome}",
	payout.Push: "push{#outcome}", payout.Win: "win{#outcome}", payout.Natural: "natural{#outcome}",
}
