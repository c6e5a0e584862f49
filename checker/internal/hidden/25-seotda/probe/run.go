package probe

import (
	"bytes"
	"errors"
	"io/fs"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ranks "hanpan/solutions/21-ranks"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

const (
	saveFile = "seotda-save.json"
	// keptFile holds a save that did not load, which may be the fault of Read and not of the file.
	keptFile = "seotda-save-old.json"
)

// Run plays a match against two bots. The lesson's code saves it after every move, and resumes it at the next run.
func Run(env probekit.Env) error {
	if env.Rules == "simple" {
		return ranks.Run(ranks.NewGame(env.Rand), env.In, env.Out)
	}
	g, err := resumeMatch(env)
	if g == nil && err == nil {
		g, err = seotda.NewGame(env.Rand.Uint64N(1_000_000), 3)
	}
	if err != nil {
		return err
	}

	var save bytes.Buffer
	var unsaved error
	keep := func(s seotda.Saved) error {
		save.Reset()
		if unsaved = seotda.Write(&save, s); unsaved == nil && save.Len() == 0 {
			unsaved = lang.Error("your Write does not write anything yet")
		} else if unsaved == nil {
			unsaved = env.Files.WriteFile(saveFile, save.Bytes())
		}
		return nil // the game can be played all the same
	}
	_ = keep(g.Saved())
	if err := seotda.Run(g, equity.Choose, env.In, env.Out, keep); err != nil {
		return err
	}
	if unsaved != nil {
		env.Say("\nThe match is not saved: {err}.", unsaved)
		return nil
	}
	env.Say("\nYour Write has saved this match in {file}:\n{text:s}", saveFile, bytes.TrimSpace(save.Bytes()))
	if !isOver(g) {
		env.Say("To go on from here: hanpan run 25")
	}
	return nil
}

func isOver(g *seotda.Game) bool { return g.Phase() == seotda.Finished || g.View(0).Gone[0] }

// resumeMatch returns the saved match, or nil if a new one is to begin.
func resumeMatch(env probekit.Env) (*seotda.Game, error) {
	data, err := env.Files.ReadFile(saveFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, lang.Error("{err:w}. Move that file away, and run this again", err)
	}
	g, err := seotda.Load(bytes.NewReader(data))
	switch {
	case err != nil:
		env.Say("{file} does not load with your code: {err}.\nIt is kept as {keptFile}, and a new match begins.\n", saveFile, err, keptFile)
		return nil, env.Files.WriteFile(keptFile, data)
	case isOver(g):
		env.Say("The match in {file} is over, so a new one begins.\n", saveFile)
		return nil, nil
	}
	env.Say("Your Read and Resume bring back {file} at hand {number}.\nFor a new match, delete that file.\n", saveFile, g.Saved().Hand)
	return g, nil
}
