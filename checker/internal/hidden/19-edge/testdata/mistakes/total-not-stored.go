// Task 3: the sum is reported but not stored. Plus returns a new tally, and leaves m.total
// as it was.
package edge

func (m *Meter) Record(t Tally) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.Report(m.total.Plus(t))
}
