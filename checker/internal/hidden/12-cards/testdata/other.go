// A list of names, and a Parse that takes the name apart.
package cards

import (
	"errors"
	"fmt"
	"strings"
)

func (c Card) Rank() Rank { return Rank(int(c) - 13*int(c.Suit()) + 1) }

func New(rank Rank, suit Suit) Card { return Card(rank-Ace) + 13*Card(suit) }

func (r Rank) String() string { return strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")[r-1] }

func (c Card) String() string { return fmt.Sprintf("%v%v", c.Rank(), c.Suit()) }

func Parse(name string) (Card, error) {
	if last := len(name) - 1; last > 0 {
		suit := strings.Index("SCHD", strings.ToUpper(name[last:]))
		for rank := Ace; rank <= King && suit >= 0; rank++ {
			if strings.EqualFold(rank.String(), name[:last]) {
				return New(rank, Suit(suit)), nil
			}
		}
	}
	return 0, errors.New("no such card: " + name)
}
