package seotda

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"hanpan/internal/games"
	seotda "hanpan/solutions/25-seotda"
)

//go:embed scenes.toml
var scenesFile []byte

var scenes = sync.OnceValue(func() games.Scenes { return games.MustParseScenes(scenesFile) })

// startScene returns the match inside a scene's hand. The seed deals the hands after it.
func startScene(name string, seed uint64) (*Match, error) {
	scene, err := scenes().ByName(name)
	if err != nil {
		return nil, err
	}
	saved := seotda.Saved{Version: seotda.Version}
	if err := json.Unmarshal([]byte(scene.Position), &saved); err != nil {
		return nil, fmt.Errorf("the scene %s: %w", name, err)
	}
	g, err := seotda.Resume(saved)
	if err != nil {
		return nil, fmt.Errorf("the scene %s: %w", name, err)
	}
	return &Match{Game: g, nextSeed: &seed}, nil
}
