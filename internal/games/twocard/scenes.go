package twocard

import (
	_ "embed"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"hanpan/internal/games"
	draw "hanpan/solutions/05-draw"
)

//go:embed scenes.toml
var sceneFile []byte

var scenes = sync.OnceValue(func() games.Scenes { return games.MustParseScenes(sceneFile) })

// Luck returns the random source that deals a setup's game. In a scene, the first deal is the scene's.
func Luck(s games.Setup) (*rand.Rand, error) {
	if s.Scene == "" {
		return s.Rand(), nil
	}
	scene, err := scenes().ByName(s.Scene)
	if err != nil {
		return nil, err
	}
	source := &sceneSource{rest: s.Rand()}
	for text := range strings.SplitSeq(scene.Position, "/") {
		hand, err := parseHand(text)
		if err != nil {
			return nil, err
		}
		source.numbers = append(source.numbers, hand[:]...)
	}
	return rand.New(source), nil
}

// sceneSource makes draw.Number give chosen numbers first, since the lesson's game takes only a random source.
type sceneSource struct {
	numbers []int
	rest    rand.Source
}

// Uint64 returns the middle of the share of all values that IntN turns into the next number.
func (s *sceneSource) Uint64() uint64 {
	if len(s.numbers) == 0 {
		return s.rest.Uint64()
	}
	const share = math.MaxUint64 / draw.Highest
	n := s.numbers[0]
	s.numbers = s.numbers[1:]
	return uint64(n)*share - share/2
}
