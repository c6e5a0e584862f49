package judge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Case is an input with its literal result, and the reason for it.
type Case[In, Out any] struct {
	In   In
	Want Out
	Why  lang.Message
}

// Table returns a check that each result equals its literal Want.
func (f Func[In, Out]) Table(task int, id string, name lang.Message, cases []Case[In, Out]) Check {
	return f.check(task, id, name, rankTable, nil, func(*rand.Rand) batch {
		var b batch
		var inputs []In
		for _, c := range cases {
			inputs, b.wants, b.whys = append(inputs, c.In), append(b.wants, wire.Marshal(c.Want)), append(b.whys, c.Why)
		}
		b.inputs = f.encode(inputs)
		return b
	})
}

// Compare returns a check that each result equals the solution's.
func (f Func[In, Out]) Compare(task int, id string, name lang.Message, generate func(*rand.Rand) []In) Check {
	return f.check(task, id, name, rankCompare, nil, func(r *rand.Rand) batch {
		b := batch{inputs: smallestFirst(f.encode(generate(r)))}
		for _, input := range b.inputs {
			b.wants = append(b.wants, wire.Marshal(f.solution(own[In](input))))
		}
		return b
	})
}

// Property returns a check that rule accepts each result. Its error is shown
// as the rule that was broken.
func (f Func[In, Out]) Property(task int, id string, name lang.Message, generate func(*rand.Rand) []In, rule func(In, Out) error) Check {
	return f.check(task, id, name, rankProperty, rule, func(r *rand.Rand) batch {
		return batch{inputs: smallestFirst(f.encode(generate(r)))}
	})
}

// Want is a Property's verdict where the right result follows from the answer itself.
// It is nil if the two are equal, and else has them shown as got and want.
func Want[Out any](got, want Out) error {
	if _, differs := firstDifference(got, want); differs {
		return wanted[Out]{want}
	}
	return nil
}

type wanted[Out any] struct{ result Out }

func (w wanted[Out]) Error() string { return fmt.Sprint("want ", w.result) }

// check judges a batch by rule, or without one by the batch's wants.
func (f Func[In, Out]) check(task int, id string, name lang.Message, rank int, rule func(In, Out) error, makeBatch func(*rand.Rand) batch) Check {
	batchFor := (&batches{make: makeBatch}).of
	return Check{
		Task: task, ID: id, Name: name, probe: f.name, rank: rank,
		prepare: func(source rand.PCG) { batchFor(source) },
		run: func(t *T) {
			b := batchFor(t.source).only(t.only)
			for i, answer := range f.ask(t, b.inputs) {
				if failure := f.judge(b, i, answer, rule); failure != nil {
					failure.Call = f.call(b.inputs[i])
					panic(&Verdict{Failure: *failure, Question: f.question(b.inputs[i])})
				}
			}
		},
		withInputs: func(raw []json.RawMessage) (Check, error) { return f.private(task, raw, rule) },
		sample:     func(source rand.PCG) json.RawMessage { return sampleOf[In](batchFor(source).inputs[0]) },
	}
}

func (f Func[In, Out]) judge(b batch, i int, answer []byte, rule func(In, Out) error) *Failure {
	if rule != nil {
		err := rule(own[In](b.inputs[i]), f.decode(b.inputs[i], answer))
		if err == nil {
			return nil
		}
		got := f.show(f.decode(b.inputs[i], answer))
		if w, ok := errors.AsType[wanted[Out]](err); ok {
			return &Failure{Got: got, Want: f.show(w.result)}
		}
		return &Failure{Got: got, Why: lang.Literal(sentence(err.Error()))}
	}
	if bytes.Equal(answer, b.wants[i]) {
		return nil
	}
	got, want := f.decode(b.inputs[i], answer), own[Out](b.wants[i])
	difference, differs := firstDifference(got, want)
	if !differs {
		return nil
	}
	failure := &Failure{Got: f.show(got), Want: f.show(want)}
	if failure.Got == failure.Want || isLarge(failure.Got, failure.Want) && f.showOut == nil {
		failure.difference = difference
	}
	if b.whys != nil {
		failure.Why = b.whys[i]
	}
	return failure
}

// smallestFirst orders inputs by length and then by the size of their
// numbers, so that the first case to fail is the easiest to think about.
func smallestFirst(inputs [][]byte) [][]byte {
	type sized struct{ length, sum, index int }
	order := make([]sized, len(inputs))
	for i, input := range inputs {
		order[i] = sized{length: len(input), index: i}
		for _, b := range input {
			order[i].sum += int(b)
		}
	}
	slices.SortFunc(order, func(a, b sized) int {
		return cmp.Or(a.length-b.length, a.sum-b.sum, a.index-b.index)
	})
	sorted := make([][]byte, len(inputs))
	for i, s := range order {
		sorted[i] = inputs[s.index]
	}
	return sorted
}
