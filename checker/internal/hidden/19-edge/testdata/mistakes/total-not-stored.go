// Task 3: each report holds only the latest tally. That happens if t is reported in place
// of the total, or if the sum is not stored: Plus leaves m.total as it was.
package edge

func (m *Meter) Record(t Tally) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.Report(m.total.Plus(t))
}
