// Task 3: two ints are divided, which drops the fraction. Convert each to
// float64 first.
package equity

func PotOdds(cost, pot int) float64 { return float64(cost / (pot + cost)) }
