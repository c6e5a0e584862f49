// Package probe calls lesson 06.
package probe

import (
	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
)

type Addition struct {
	Tally  twocard.Tally
	Result compare.Result
}

func Add(in Addition) twocard.Tally { return in.Tally.Add(in.Result) }

func deal(n [4]int) hands.Deal {
	return hands.Deal{Player: hands.Hand{n[0], n[1]}, Computer: hands.Hand{n[2], n[3]}}
}

func WriteTable(n [4]int) string {
	var page probekit.Page
	twocard.WriteTable(&page, deal(n))
	return page.String()
}

func WriteResult(n [4]int) string {
	var page probekit.Page
	twocard.WriteResult(&page, deal(n))
	return page.String()
}
