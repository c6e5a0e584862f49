package totals

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	cards "hanpan/solutions/12-cards"
)

func TestNoAce(t *testing.T) { run(t, NoAce) }

func TestOneAce(t *testing.T) { run(t, OneAce) }

func TestManyAces(t *testing.T) { run(t, ManyAces) }

// run checks Total against each case of a table.
func run(t *testing.T, cases []Case) {
	if len(cases) == 0 {
		t.Fatal("the table has no cases")
	}
	for _, want := range cases {
		// t.Run makes each case a test of its own, which fails by itself.
		t.Run(want.Hand, func(t *testing.T) {
			hand, err := cards.ParseHand(want.Hand)
			if err != nil {
				t.Fatal(err)
			}
			got := want
			got.Total, got.Soft = Total(hand)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s (-want +got):\n%s", want.Why, diff)
			}
		})
	}
}
