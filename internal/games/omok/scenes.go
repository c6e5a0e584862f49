package omok

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"hanpan/internal/games"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
)

//go:embed scenes.toml
var sceneFile []byte

var scenes = sync.OnceValue(func() games.Scenes { return games.MustParseScenes(sceneFile) })

// startScene plays a scene's moves on a new game.
func startScene(name string, g *renju.Game) (Record, error) {
	scene, err := scenes().ByName(name)
	if err != nil {
		return Record{}, err
	}
	moves, key, hasKey := strings.Cut(scene.Position, " | ")
	for move := range strings.FieldsSeq(moves) {
		p, err := game.ParseName(move, g.Size())
		if err == nil {
			_, err = g.Play(p)
		}
		if err != nil {
			return Record{}, fmt.Errorf("the scene %s: %w", name, err)
		}
	}
	if !hasKey {
		return Record{Game: g}, nil
	}
	p, err := game.ParseName(key, g.Size())
	return Record{Game: g, KeyPoint: &p}, err
}
