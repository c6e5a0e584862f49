package seotda

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

func Write(w io.Writer, s Saved) error {
	data, err := json.MarshalIndent(s, "", "\t")
	if err == nil {
		_, err = w.Write(data)
	}
	if err != nil {
		return fmt.Errorf("saving: %w", err)
	}
	return nil
}

func Read(r io.Reader) (s Saved, err error) {
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return s, fmt.Errorf("loading: %w", err)
	}
	if _, err := decoder.Token(); err != io.EOF {
		return s, errors.Join(errors.New("more follows"), err)
	}
	if s.Version != Version {
		return s, ErrVersion
	}
	return s, nil
}

func (s Saved) Validate() error {
	total := 0
	for _, chips := range s.Chips {
		total += chips
	}
	switch seats := len(s.Chips); {
	case seats < 2 || seats > 5:
		return ErrSeats
	case total != seats*Stack || slices.Min(s.Chips) < 0 || slices.Max(s.Chips) > seats*Stack:
		return ErrChips
	case s.Leader < 0 || s.Leader > seats-1:
		return ErrLeader
	case s.Hand <= 0 || s.Hand > MaxHand:
		return ErrHand
	}
	return nil
}
