// Task 2: three or more goes double only once. Each go from the third doubles
// again.
package gostop

func WithGoes(base, goes int) int {
	if goes >= 3 {
		return (base + goes) * 2
	}
	return base + goes
}
