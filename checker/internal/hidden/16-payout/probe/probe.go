// Package probe calls lesson 16.
package probe

import (
	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
)

func Name(tenths int64) string { return payout.Money(tenths).String() }

type Hands struct {
	Hand, Dealer []cards.Card
	Split        bool
}

func IsNatural(in Hands) bool { return payout.IsNatural(in.Hand, in.Split) }

func Judge(in Hands) payout.Outcome { return payout.Judge(in.Hand, in.Dealer, in.Split) }

type Stake struct {
	Chips                  int64
	Outcome                payout.Outcome
	SixFive, DealerNatural bool
}

func Net(in Stake) int64 {
	return int64(payout.Net(in.Outcome, payout.Money(in.Chips)*payout.Chip, in.SixFive))
}

func Insurance(in Stake) int64 {
	return int64(payout.Insurance(payout.Money(in.Chips)*payout.Chip, in.DealerNatural))
}
