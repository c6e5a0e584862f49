package blackjack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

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
		s.note = "The dealer shuffles."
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
		s.note = "The dealer peeks for a blackjack."
		return dealerPause
	case blackjack.InsurancePaid:
		rule("16-payout", "Insurance")
		s.note = "Insurance " + signed(e.Net)
		return dealerPause
	case blackjack.Moved:
		s.note = strings.ToUpper(e.Move.String())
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
		house: hand{name: "Dealer", cards: faces(s.Dealer), total: totalOf(s.Dealer)},
		hands: s.hands(),
		motto: motto(s.Rules),
		note:  s.note,
		bank:  int(s.Chips / payout.Chip),
		left:  []figure{{"Chips", s.Chips.String()}, {"Round", fmt.Sprint(g.rounds)}},
		right: []figure{{"Decks", fmt.Sprint(g.env.Setup.Decks)}, {"Shoe", fmt.Sprint(s.Left)}},
	}
	if s.HoleHidden {
		p.house.total = "shows " + s.Dealer[0].Rank().String()
		var hole cardart.Card = cardart.Playing{}
		if g.env.ShowAll {
			hole = faces(g.game.OpenView().Dealer)[1]
		}
		p.house.cards = append(p.house.cards, hole)
	}
	if g.tip {
		p.note = fmt.Sprintf("Basic strategy says: %v.", strategy.Advise(s.View))
	}
	if s.paid {
		p.result = s.result()
	}
	p.draw(c.Sub(0, 0, c.W-g.env.Covered, c.H))
}

func (s scene) hands() []hand {
	if len(s.Hands) == 0 {
		return []hand{{name: "You"}}
	}
	var all []hand
	for i, h := range s.Hands {
		shown := hand{name: "You", cards: faces(h.Cards), total: totalOf(h.Cards), stake: "bet " + h.Bet.String(), chips: int(h.Bet / payout.Chip)}
		if len(s.Hands) > 1 {
			shown.name = fmt.Sprintf("Hand %d:", i+1)
			shown.active = s.Phase == blackjack.Playing && i == s.Active
		}
		shown.shortStake = shown.stake
		switch {
		case s.paid:
			shown.shortStake = signed(h.Net)
			shown.stake, shown.gain = fmt.Sprintf("bet %v, %v %s", h.Bet, h.Outcome, signed(h.Net)), int(h.Net)
		case h.Doubled:
			shown.stake += ", doubled"
		}
		all = append(all, shown)
	}
	return all
}

func (s scene) result() result {
	r := result{headline: "Push", caption: "You break even.", gain: int(s.Net)}
	switch {
	case s.Net > 0:
		r.headline, r.caption = "You win", fmt.Sprintf("You win %v.", s.Net)
	case s.Net < 0:
		r.headline, r.caption = "You lose", fmt.Sprintf("You lose %v.", -s.Net)
	}
	switch only := s.Hands[0].Outcome; {
	case payout.IsNatural(s.Dealer, false):
		r.caption = "The dealer has blackjack. " + r.caption
	case len(s.Hands) > 1:
	case only == payout.Natural:
		r.headline, r.caption = "Blackjack!", "Blackjack! "+r.caption
	case only == payout.Bust:
		r.headline = "Bust"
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
	return "insurance " + signed(net)
}

func motto(r blackjack.Rules) string {
	pays, dealer := "3:2", "stands on 17"
	if r.SixFive {
		pays = "6:5"
	}
	if r.H17 {
		dealer = "hits soft 17"
	}
	return strings.ToUpper(fmt.Sprintf("Blackjack pays %s · dealer %s · insurance pays 2:1", pays, dealer))
}
