// Package probe calls lesson 25.
package probe

import (
	"errors"

	"hanpan/checker/internal/probekit"
	seotda "hanpan/solutions/25-seotda"
)

// The ways in which an error is told.
const (
	NoError  = "no error"
	Broken   = "the error of the reader or writer"
	AnyError = "another error"
)

func tell(err error) string {
	for _, known := range []struct {
		err  error
		name string
	}{
		{nil, NoError}, {probekit.ErrBroken, Broken}, {seotda.ErrVersion, "ErrVersion"}, {seotda.ErrSeats, "ErrSeats"},
		{seotda.ErrChips, "ErrChips"}, {seotda.ErrLeader, "ErrLeader"}, {seotda.ErrHand, "ErrHand"},
	} {
		if errors.Is(err, known.err) {
			return known.name
		}
	}
	return AnyError
}

// Written is the text that Write wrote, and its error.
type Written struct{ Text, Err string }

// Write calls seotda.Write.
func Write(s seotda.Saved) Written {
	var page probekit.Page
	err := seotda.Write(&page, s)
	return Written{page.String(), tell(err)}
}

// WriteToFull calls seotda.Write with a writer that fails after room bytes.
func WriteToFull(room int) string {
	return tell(seotda.Write(probekit.FailingWriter(room), seotda.Saved{}))
}

// Source is a reader's text, and whether the reader then fails.
type Source struct {
	Text  string
	Fails bool
}

// Loaded is what Read returns. Beside an error, Saved is left zero.
type Loaded struct {
	Saved seotda.Saved
	Err   string
}

// Read calls seotda.Read.
func Read(in Source) Loaded {
	r := probekit.Input(in.Text)
	if in.Fails {
		r = probekit.FailingReader(in.Text)
	}
	s, err := seotda.Read(r)
	if err != nil {
		s = seotda.Saved{}
	}
	return Loaded{s, tell(err)}
}

// Validate calls Saved.Validate.
func Validate(s seotda.Saved) string { return tell(s.Validate()) }

// Resumed is what Resume returns: the game as it would be saved, if there is one.
type Resumed struct {
	Game *seotda.Saved
	Err  string
}

// Resume calls seotda.Resume.
func Resume(s seotda.Saved) Resumed {
	g, err := seotda.Resume(s)
	if g == nil {
		return Resumed{nil, tell(err)}
	}
	again := g.Saved()
	return Resumed{&again, tell(err)}
}
