// Task 2: the changes are written into c itself. Assigning a map does not copy it: start
// with an empty Chart{}.
package strategy

func (c Chart) With(changes Chart) Chart {
	merged := c
	for cell, advice := range changes {
		merged[cell] = advice
	}
	return merged
}
