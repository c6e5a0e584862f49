package blackjack

import (
	_ "embed"
	"fmt"
	"io"
	"sync"

	"hanpan/internal/games"
	cards "hanpan/solutions/12-cards"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	casino "hanpan/solutions/17-blackjack"
)

// SceneBet is the bet with which a scene is dealt.
const SceneBet = 10 * payout.Chip

//go:embed scenes.toml
var sceneFile []byte

var scenes = sync.OnceValue(func() games.Scenes { return games.MustParseScenes(sceneFile) })

// NewShoe returns the setup's shoe. In a scene, its first round has the scene's cards.
func NewShoe(s games.Setup) (casino.Shoe, error) {
	shuffled := shoe.New(s.Decks, s.Rand())
	if s.Scene == "" {
		return shuffled, nil
	}
	scene, err := scenes().ByName(s.Scene)
	if err != nil {
		return nil, err
	}
	top, err := cards.ParseHand(scene.Position)
	return &sceneShoe{Shoe: shuffled, top: top}, err
}

// sceneShoe deals chosen cards in place of the first that a shoe gives.
type sceneShoe struct {
	*shoe.Shoe
	top   []cards.Card
	begun bool
}

func (s *sceneShoe) Draw() cards.Card {
	card := s.Shoe.Draw()
	if s.begun = true; len(s.top) > 0 {
		card, s.top = s.top[0], s.top[1:]
	}
	return card
}

// Sweep ends the scene with its round.
func (s *sceneShoe) Sweep() {
	if s.Shoe.Sweep(); s.begun {
		s.top = nil
	}
}

// sceneBetLine answers the text game's first question with SceneBet, and shows the answer as if it were typed.
type sceneBetLine struct {
	out  io.Writer
	read bool
}

func (b *sceneBetLine) Read(p []byte) (int, error) {
	if b.read {
		return 0, io.EOF
	}
	b.read = true
	line := fmt.Sprintln(SceneBet)
	fmt.Fprint(b.out, line)
	return copy(p, line), nil
}
