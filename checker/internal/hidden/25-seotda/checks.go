// Package seotda holds the hidden tests of lesson 25.
package seotda

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/25-seotda/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

const sample = `{"version":1,"seed":7,"hand":3,"leader":1,"chips":[9000,11000],"moves":["deal","half"],"checksum":42}`

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	write := judge.Call(probe.Write, func(s seotda.Saved) string { return "Write(w, " + show(s) + ")" }).
		Shown(func(w probe.Written) string { return fmt.Sprintf("%#q, %s", w.Text, worded(w.Err)) })
	writeToFull := judge.Call(probe.WriteToFull, func(room int) string {
		return lang.Text("Write(w, Saved{}), where w fails after {room} bytes", room)
	}).Shown(worded)
	read := judge.Call(probe.Read, func(in probe.Source) string {
		if in.Fails {
			return lang.Text("Read(r), where r gives {text:#q} and then fails", in.Text)
		}
		return lang.Text("Read(r), where r gives {text:#q}", in.Text)
	}).Shown(func(l probe.Loaded) string {
		if l.Err != probe.NoError {
			return worded(l.Err)
		}
		return show(l.Saved) + ", " + worded(l.Err)
	})
	validate := judge.Call(probe.Validate, func(s seotda.Saved) string { return show(s) + ".Validate()" }).Shown(worded)
	resume := judge.Call(probe.Resume, func(s seotda.Saved) string { return "Resume(" + show(s) + ")" }).
		Shown(func(r probe.Resumed) string {
			if r.Game == nil {
				return "nil, " + worded(r.Err)
			}
			return lang.Text("a game at {saved}, {err}", show(*r.Game), worded(r.Err))
		})
	whole := probe.Loaded{Err: probe.NoError, Saved: seotda.Saved{
		Version: 1, Seed: 7, Hand: 3, Leader: 1, Chips: []int{9000, 11000}, Moves: []seotda.Move{seotda.Deal, betting.Half}, Checksum: 42,
	}}
	even := []int{10_000, 10_000}

	return []judge.Check{
		write.Property(1, "write-property", "Every field is written under its lower-case name", saves, vetText),
		writeToFull.Table(1, "write-to-full-table", "A failed write is reported", []judge.Case[int, string]{
			{In: 0, Want: probe.Broken, Why: "The caller must learn that nothing was saved."},
			{In: 20, Want: probe.Broken, Why: "Half a save is no save."},
		}),

		read.Table(2, "read-whole", "A whole save is read", []judge.Case[probe.Source, probe.Loaded]{
			{In: probe.Source{Text: sample}, Want: whole, Why: "Every field comes back."},
			{In: probe.Source{Text: "\r\n " + sample + " \r\n"}, Want: whole, Why: "Spaces and line ends around the object do no harm."},
		}),
		read.Table(2, "read-refused", "Anything else is refused with its cause", []judge.Case[probe.Source, probe.Loaded]{
			{In: probe.Source{Text: `{"version":2}`}, Want: probe.Loaded{Err: "ErrVersion"}, Why: "Only version 1 can be read, so errors.Is must find ErrVersion in the error."},
			{In: probe.Source{Text: `{"seed":7}`}, Want: probe.Loaded{Err: "ErrVersion"}, Why: "A missing version reads as 0, which is not Version."},
			{In: probe.Source{}, Want: probe.Loaded{Err: probe.AnyError}, Why: "Empty text is no JSON object, so the error is the one from decoding it."},
			{In: probe.Source{Text: sample[:20]}, Want: probe.Loaded{Err: probe.AnyError}, Why: "The text is cut short, so the error is the one from decoding it."},
			{In: probe.Source{Text: `{"version":1,"chips":"many"}`}, Want: probe.Loaded{Err: probe.AnyError}, Why: "A string does not fit Chips."},
			{In: probe.Source{Text: `{"version":1}}`}, Want: probe.Loaded{Err: probe.AnyError}, Why: "There is a brace after the object."},
			{In: probe.Source{Text: `{"version":1} oops`}, Want: probe.Loaded{Err: probe.AnyError}, Why: "There is text after the object."},
			{In: probe.Source{Text: sample[:20], Fails: true}, Want: probe.Loaded{Err: probe.Broken}, Why: "The cause is the reader, not the text."},
		}),

		validate.Table(3, "validate-possible", "A possible match is accepted", []judge.Case[seotda.Saved, string]{
			{In: seotda.Saved{Hand: 1, Chips: even}, Want: probe.NoError, Why: "This is how a match for two begins."},
			{In: seotda.Saved{Hand: 1, Leader: 4, Chips: slices.Repeat([]int{10_000}, 5)}, Want: probe.NoError, Why: "Five seats are allowed, and the last may lead."},
			{In: seotda.Saved{Hand: 9, Chips: []int{20_000, 0}}, Want: probe.NoError, Why: "One seat may hold every chip."},
			{In: seotda.Saved{Hand: seotda.MaxHand, Chips: even}, Want: probe.NoError, Why: "MaxHand itself is allowed."},
		}),
		validate.Table(3, "validate-impossible", "An impossible match is refused with its cause", []judge.Case[seotda.Saved, string]{
			{In: seotda.Saved{Hand: 1, Chips: []int{10_000}}, Want: "ErrSeats", Why: "One seat is too few."},
			{In: seotda.Saved{Hand: 1, Chips: slices.Repeat([]int{10_000}, 6)}, Want: "ErrSeats", Why: "Six seats are too many."},
			{In: seotda.Saved{Hand: 1, Chips: []int{10_000, 9_999}}, Want: "ErrChips", Why: "A chip is lost."},
			{In: seotda.Saved{Hand: 1, Chips: []int{10_000, 10_001}}, Want: "ErrChips", Why: "A chip is made."},
			{In: seotda.Saved{Hand: 1, Chips: []int{-1, 15_000, 15_001}}, Want: "ErrChips", Why: "The total is right, but a seat has less than 0."},
			{In: seotda.Saved{Hand: 1, Chips: []int{math.MaxInt, math.MaxInt, 30_002}}, Want: "ErrChips", Why: "These seats have more than the whole table should. Their sum overflows, and only looks right."},
			{In: seotda.Saved{Hand: 1, Leader: 2, Chips: even}, Want: "ErrLeader", Why: "The positions are 0 and 1."},
			{In: seotda.Saved{Hand: 1, Leader: -1, Chips: even}, Want: "ErrLeader", Why: "The positions are 0 and 1."},
			{In: seotda.Saved{Hand: 0, Chips: even}, Want: "ErrHand", Why: "Hands are counted from 1."},
			{In: seotda.Saved{Hand: seotda.MaxHand + 1, Chips: even}, Want: "ErrHand", Why: "It is more than MaxHand."},
			{In: seotda.Saved{Chips: []int{5}}, Want: "ErrSeats", Why: "Everything is wrong, and the seats come first."},
			{In: seotda.Saved{Leader: 7, Chips: []int{5, 5}}, Want: "ErrChips", Why: "Here the chips, the leader and the hand are wrong, and the chips are the first of them."},
			{In: seotda.Saved{Leader: 7, Chips: even}, Want: "ErrLeader", Why: "Here the leader and the hand are wrong, and the leader is the first of them."},
		}),
		validate.Table(3, "validate-overflow", "A total that overflows is refused, wherever the huge seats are", overflows()),
		validate.Compare(3, "validate-compare", "Saves of real matches are accepted", saves),

		resume.Compare(4, "resume-compare", "A match goes on from the very move", saves),
		resume.Table(4, "resume-table", "A bad save gives no game", []judge.Case[seotda.Saved, probe.Resumed]{
			{In: seotda.Saved{Hand: 1, Chips: []int{10_000, 500}}, Want: probe.Resumed{Err: "ErrChips"}, Why: "Validate refuses it."},
			{In: seotda.Saved{Hand: 1, Chips: even, Moves: []seotda.Move{betting.Check}}, Want: probe.Resumed{Err: probe.AnyError}, Why: "Play refuses a check before the deal."},
			{In: seotda.Saved{Hand: 1, Chips: even, Moves: []seotda.Move{seotda.Deal, betting.Call, betting.Check}}, Want: probe.Resumed{Err: probe.AnyError}, Why: "Play refuses a call with no bet."},
		}),
	}
}

// overflows returns tables whose total looks right only because it wraps round.
func overflows() (cases []judge.Case[seotda.Saved, string]) {
	const huge, third = math.MaxInt, math.MaxUint / 3
	for _, chips := range [][]int{
		{30_002, huge, huge},
		{1, huge, huge, 40_001},
		{huge, 30_002, huge},
		{third, third, third + 30_001},
		{10_000, 10_000, 30_002, huge, huge},
	} {
		cases = append(cases, judge.Case[seotda.Saved, string]{
			In: seotda.Saved{Hand: 1, Chips: chips}, Want: "ErrChips",
			Why: "Here a seat by itself has more than the whole table should. Adding it makes a total overflow, so that the total looks small.",
		})
	}
	return cases
}

// worded shows an error that the probe has told. A sentinel keeps its name.
func worded(told string) string {
	switch told {
	case probe.NoError:
		return lang.Text("no error")
	case probe.Broken:
		return lang.Text("the error of the reader or writer")
	case probe.AnyError:
		return lang.Text("another error")
	}
	return told
}

func show(s seotda.Saved) string { return fmt.Sprintf("Saved%+v", s) }

// saves returns matches that were played at random, and stopped at any move.
func saves(r *rand.Rand) []seotda.Saved {
	var all []seotda.Saved
	for i := range 40 {
		g, err := seotda.NewGame(r.Uint64N(1000), 2+i%4)
		for moves := i; err == nil && moves > 0 && g.Phase() != seotda.Finished; moves-- {
			_, err = g.Play(g.Ask(equity.Random))
		}
		if err != nil {
			panic(err)
		}
		all = append(all, g.Saved())
	}
	return all
}

func vetText(s seotda.Saved, got probe.Written) error {
	if got.Err != probe.NoError {
		return lang.Error("the writer did not fail, so there should be no error")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(got.Text), &fields); err != nil {
		return lang.Error("the text is not one JSON object: {err:w}", err)
	}
	for _, name := range []string{"version", "seed", "hand", "leader", "chips", "moves", "checksum"} {
		if fields[name] != nil {
			continue
		}
		if field := strings.ToUpper(name[:1]) + name[1:]; fields[field] != nil {
			return lang.Error("the object has {field:q} in place of {name:q}. A tag gives that name only if it reads exactly `json:{name:q}`, with the quotes and without a space", field, name)
		}
		return lang.Error("the object has no {name:q}. Every field must be there under its lower-case name, whatever its value", name)
	}
	var back seotda.Saved
	err := json.Unmarshal([]byte(got.Text), &back)
	if len(s.Moves) == 0 && len(back.Moves) == 0 {
		back.Moves = s.Moves
	}
	if err != nil || !reflect.DeepEqual(back, s) {
		return lang.Error("the text reads back as {saved}", show(back))
	}
	return nil
}
