package shell

import (
	"time"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

const (
	// noteRows is the room for a scene's text, or for what is the student's own.
	noteRows = 2
	// readingPause holds a demo's first step back while the note is read.
	readingPause = 3 * time.Second
)

// ChooseScene offers scenes by their titles and names.
func (a *App) ChooseScene(scenes games.Scenes, open func(name string)) {
	if len(scenes) == 0 {
		a.Alert("Scenes", "This game has no scenes.")
		return
	}
	var items []Item
	for _, scene := range scenes {
		items = append(items, Item{Label: scene.Title, Note: scene.Name, Do: func() { open(scene.Name) }})
	}
	a.Offer("Scenes", "", items...)
}

// scenes returns those that this table's players can play.
func (p *Play) scenes() (scenes games.Scenes) {
	game, seated := p.game(), p.games[p.at]
	if seated.Recorded || len(p.games) > 1 {
		return nil
	}
	for _, scene := range game.Scenes {
		if set, _ := game.RuleSet(scene.Rules); seated.Mine == nil || set.NoBot == nil {
			scenes = append(scenes, scene)
		}
	}
	return scenes
}

func (p *Play) openScene(name string) {
	setup := &p.games[p.at].Setup
	setup.Scene, setup.Load, setup.Save = name, "", ""
	p.turnTo(p.at)
}

// scene returns the scene that is being played.
func (p *Play) scene() (games.Scene, bool) {
	if p.env.Setup.Scene == "" || p.sceneOver {
		return games.Scene{}, false
	}
	scene, err := p.game().Scenes.ByName(p.env.Setup.Scene)
	return scene, err == nil
}

// note returns what to say under the table: what a scene is for, or whose code is playing.
func (p *Play) note() lang.Message {
	if scene, ok := p.scene(); ok {
		return scene.Text
	}
	if mine := p.games[p.at].Mine; mine != nil {
		return whoseCode(p.game(), mine())
	}
	return ""
}

func drawNote(c paint.Canvas, note string) {
	c.Fill(c.Theme.Bar)
	c.OnClick(func() {})
	for y, line := range c.Wrap(note, c.W-2) {
		c.Center(y, line, c.Theme.Info.Strong())
	}
}
