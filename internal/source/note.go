package source

// Note names one repair.
type Note struct {
	Text string
	// CopiesDiffer is set if a copy was left out, though it may be the later work.
	CopiesDiffer bool
}

// Texts returns the notes' texts, in order.
func Texts(notes []Note) (texts []string) {
	for _, note := range notes {
		texts = append(texts, note.Text)
	}
	return texts
}
