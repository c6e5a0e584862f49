package judge

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"sync"

	"hanpan/internal/lang"
)

// batch is a check's cases, ready to send.
type batch struct {
	inputs, wants [][]byte
	whys          []lang.Message
}

// only returns the case with that input, or all if there is none.
func (b batch) only(input []byte) batch {
	if input == nil {
		return b
	}
	i := slices.IndexFunc(b.inputs, func(other []byte) bool { return bytes.Equal(other, input) })
	if i < 0 {
		return b
	}
	one := batch{inputs: b.inputs[i : i+1]}
	if b.wants != nil {
		one.wants = b.wants[i : i+1]
	}
	return one
}

// batches keeps a check's last two: a class shares one seed, and mistakes are known by another.
type batches struct {
	make func(*rand.Rand) batch

	mu   sync.Mutex
	kept []seededBatch
}

type seededBatch struct {
	batch
	source rand.PCG
	// anySeed is set if no random number went into it.
	anySeed bool
}

func (b *batches) of(source rand.PCG) batch {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, kept := range b.kept {
		if kept.anySeed || kept.source == source {
			return kept.batch
		}
	}
	used := source
	made := b.make(rand.New(&used))
	if len(made.inputs) == 0 {
		panic("it has no cases")
	}
	b.kept = append(b.kept[max(0, len(b.kept)-1):], seededBatch{made, source, used == source})
	return made
}
