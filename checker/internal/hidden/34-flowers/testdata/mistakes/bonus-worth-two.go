// Task 4: both bonus cards are worth two. B3 is worth three.
package flowers

func (s Set) PiWorth() int {
	return (s & Singles).Len() + 2*(s&(Ssangpis|Bonuses)).Len()
}
