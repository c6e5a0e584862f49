// Task 3: the cost is divided by the pot as it is now. Your payment joins the
// pot that you may win.
package equity

func PotOdds(cost, pot int) float64 { return float64(cost) / float64(pot) }
