package matgo

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanpan/internal/games"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
)

//go:embed scenes.toml
var scenesFile []byte

var scenes = sync.OnceValue(func() games.Scenes { return games.MustParseScenes(scenesFile) })

// Script is the moves that bring a scene's event about, as they are typed.
type Script []string

// Next returns the script's next move, for as long as the match has kept to it.
func (s Script) Next(m *matgo.Match) (matgo.Move, bool) {
	made := len(m.History)
	kept := made < len(s) && slices.EqualFunc(m.History, s[:made], func(move matgo.Move, text string) bool { return move.String() == text })
	if kept && m.Stage == matgo.Running {
		for _, move := range m.Game.Legal() {
			if move.String() == s[made] {
				return move, true
			}
		}
	}
	return matgo.Move{}, false
}

// Open returns the setup's match. With a scene, it stands at that position, and the scene's script comes with it.
func Open(s games.Setup) (*matgo.Match, Script, error) {
	if s.Scene == "" {
		return NewMatch(s), nil, nil
	}
	scene, err := scenes().ByName(s.Scene)
	if err != nil {
		return nil, nil, err
	}
	m, script, err := Arrange(s, scene.Position)
	if err != nil {
		return nil, nil, fmt.Errorf("the scene %s: %w", s.Scene, err)
	}
	return m, script, nil
}

// Arrange returns a match that stands at a position, in the notation that scenes.toml describes.
func Arrange(s games.Setup, position string) (*matgo.Match, Script, error) {
	fields, err := readFields(position)
	if err != nil {
		return nil, nil, err
	}
	deal, err := arrangeCards(s, fields)
	if err != nil {
		return nil, nil, err
	}
	m := NewMatch(s)
	m.Stage, m.Deal = matgo.Dealing, deal
	m.Advance()

	for seat, key := range []string{"goes", "other goes"} {
		player := &m.Game.Players[seat]
		player.Turns = matgo.TurnsEach - deal.Hands[seat].Len()
		if text, ok := fields[key]; ok {
			if player.Goes, err = strconv.Atoi(text); err != nil {
				return nil, nil, fmt.Errorf("%s needs a number, not %q", key, text)
			}
			player.AtGo = scoring.Best(deal.Captured[seat]).Base()
		}
	}
	if text, ok := fields["ppeok"]; ok {
		month, _ := strconv.Atoi(text) // no number is no month
		if (m.Game.Floor & flowers.OfMonth(month)).Len() != 3 {
			return nil, nil, fmt.Errorf("ppeok needs a month with three cards on the floor, not %q", text)
		}
		m.Game.Stacks[month-1] = capture.Stack{Made: true}
		m.Game.Players[0].Ppeoks++
	}
	var script Script
	if text, ok := fields["moves"]; ok {
		script = strings.Split(text, ", ")
	}
	return m, script, nil
}

func readFields(position string) (map[string]string, error) {
	keys := []string{"hand", "other hand", "captured", "other captured", "floor", "pile", "goes", "other goes", "ppeok", "moves"}
	fields := map[string]string{}
	for line := range strings.Lines(strings.TrimSpace(position)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%q is no part of a position. The parts are %s", key, strings.Join(keys, ", "))
		}
		fields[key] = strings.TrimSpace(value)
	}
	return fields, nil
}

// arrangeCards returns a finished deal that has the cards where the fields say.
func arrangeCards(s games.Setup, fields map[string]string) (*dealing.Deal, error) {
	places := []string{fields["hand"], fields["other hand"], fields["captured"], fields["other captured"], fields["floor"]}
	sets, err := flowers.Parse(append(places, strings.Fields(fields["pile"])...)...)
	if err != nil {
		return nil, err
	}
	deal := &dealing.Deal{
		Rules: dealing.Rules(s.Rules), Step: dealing.LastStep,
		Hands: [2]flowers.Set(sets[0:2]), Captured: [2]flowers.Set(sets[2:4]),
	}
	for i := range deal.Groups {
		deal.Groups[i] = sets[4] & flowers.OfMonth(i+1)
	}
	var named flowers.Set
	for _, set := range sets {
		named |= set
	}
	deal.Pile = slices.DeleteFunc(dealing.Shuffled(games.Rand(games.Mix(s.Seed, "scene"))), named.Has)
	for _, top := range slices.Backward(sets[len(places):]) {
		deal.Pile = slices.AppendSeq(deal.Pile, top.All())
	}
	return deal, nil
}
