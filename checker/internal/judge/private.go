package judge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Private cases are judged like the best-ranked check of their probe that the
// solution passes with them.
const (
	rankTable = iota + 1
	rankProperty
	rankCompare
)

// Private returns a check of an instructor's own inputs, as JSON, for a probe
// function. Task 0 means the task that the function already serves.
func Private(checks []Check, probe string, task int, inputs []json.RawMessage) (Check, error) {
	var models []Check
	probes := map[string]bool{}
	for _, c := range checks {
		if c.rank == 0 {
			continue
		}
		probes[c.probe] = true
		// A check of the very task is a better model than any other.
		if c.Task == task {
			c.rank += rankCompare
		}
		if c.probe == probe {
			models = append(models, c)
		}
	}
	if len(models) == 0 {
		return Check{}, fmt.Errorf("no probe %q takes private cases; these do: %s", probe, strings.Join(slices.Sorted(maps.Keys(probes)), ", "))
	}
	slices.SortStableFunc(models, func(a, b Check) int { return b.rank - a.rank })

	// A rule may hold for one kind of input only, such as text that must be refused.
	shares := make([][]json.RawMessage, len(models))
	for _, input := range inputs {
		i := slices.IndexFunc(models, func(model Check) bool {
			_, err := model.withInputs([]json.RawMessage{input})
			return err == nil
		})
		shares[max(i, 0)] = append(shares[max(i, 0)], input)
	}
	var parts []Check
	for i, share := range shares {
		if share == nil {
			continue
		}
		part, err := models[i].withInputs(share)
		if err != nil {
			return Check{}, err
		}
		parts = append(parts, part)
	}
	check := parts[0]
	check.Private = true
	if task != 0 {
		check.Task, check.ID = task, fmt.Sprintf("%s-%d", check.ID, task)
	}
	check.run = func(t *T) {
		for _, part := range parts {
			part.run(t)
		}
	}
	return check, nil
}

// Samples returns the probes that take private cases, each with its task and
// one input as JSON.
func Samples(checks []Check) []Sample {
	var samples []Sample
	for _, c := range checks {
		known := slices.ContainsFunc(samples, func(s Sample) bool { return s.Probe == c.probe })
		if c.rank == 0 || known {
			continue
		}
		if input := c.sample(c.source(1)); input != nil {
			samples = append(samples, Sample{Probe: c.probe, Task: c.Task, Input: input})
		}
	}
	return samples
}

// Sample shows the shape of a probe's input.
type Sample struct {
	Probe string
	Task  int
	Input json.RawMessage
}

func sampleOf[In any](input []byte) json.RawMessage {
	text, _ := json.Marshal(own[In](input)) // a NaN, or a map with structs as keys, has no sample
	return text
}

func (f Func[In, Out]) private(task int, raw []json.RawMessage, rule func(In, Out) error) (Check, error) {
	inputs := make([]In, len(raw))
	for i, text := range raw {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&inputs[i])
		if err == nil {
			read, _ := json.Marshal(inputs[i]) // it has just come from JSON
			err = sameLengths(text, read)
		}
		if err != nil {
			return Check{}, fmt.Errorf("%s is no input for %s: %w", text, f.name, err)
		}
		if err := f.suits(inputs[i], rule); err != nil {
			return Check{}, fmt.Errorf("the solution itself does not pass %s with %s: %w", f.name, text, err)
		}
	}
	id, name, generate := "private-"+f.name, lang.With("Private cases for {function}", f.name), func(*rand.Rand) []In { return inputs }
	if rule != nil {
		return f.Property(task, id, name, generate, rule), nil
	}
	return f.Compare(task, id, name, generate), nil
}

// sameLengths finds a list that decoding has padded or cut, as it does to fit an array.
func sameLengths(given, read json.RawMessage) error {
	var givenList, readList []json.RawMessage
	if json.Unmarshal(given, &givenList) == nil && json.Unmarshal(read, &readList) == nil {
		if len(givenList) != len(readList) {
			return fmt.Errorf("the list %s must have a length of %d", given, len(readList))
		}
		for i := range givenList {
			if err := sameLengths(givenList[i], readList[i]); err != nil {
				return err
			}
		}
	}
	var givenFields, readFields map[string]json.RawMessage
	_, _ = json.Unmarshal(given, &givenFields), json.Unmarshal(read, &readFields) // only an object has fields
	for _, name := range slices.Sorted(maps.Keys(givenFields)) {
		for readName, value := range readFields {
			// Decoding ignores the case of a field's name, but not of a map's key.
			if _, exact := readFields[name]; readName == name || !exact && strings.EqualFold(readName, name) {
				if err := sameLengths(givenFields[name], value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// suits makes sure that a private case cannot cost a right answer its point.
func (f Func[In, Out]) suits(in In, rule func(In, Out) error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("%v", value)
		}
	}()
	input := wire.Marshal(in)
	f.call(input)
	out := f.solution(own[In](input))
	if rule != nil {
		return rule(own[In](input), out)
	}
	return nil
}
