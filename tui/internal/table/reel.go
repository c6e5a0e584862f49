package table

import "time"

// Frame is a scene of an animation, and how long it stays before the next.
type Frame[Scene any] struct {
	Scene Scene
	Hold  time.Duration
}

// Reel shows what a move did, a frame at a time. The game has already moved
// on, so a table draws Now and takes no move while the reel is Busy.
type Reel[Scene any] struct {
	frames []Frame[Scene]
}

// Play shows the first frame and queues the rest. The last one stays.
func (r *Reel[Scene]) Play(frames ...Frame[Scene]) { r.frames = frames }

// Show shows a scene that stays.
func (r *Reel[Scene]) Show(scene Scene) { r.Play(Frame[Scene]{Scene: scene}) }

// Now returns the scene on show.
func (r *Reel[Scene]) Now() (scene Scene) {
	if len(r.frames) > 0 {
		scene = r.frames[0].Scene
	}
	return scene
}

// Busy reports whether frames are still to come.
func (r *Reel[Scene]) Busy() bool { return len(r.frames) > 1 }

// Step returns the step to the next frame of a busy reel.
func (r *Reel[Scene]) Step() Step {
	return After(r.frames[0].Hold, func() { r.frames = r.frames[1:] })
}

// Controls returns the key that skips to the last frame of a busy reel.
func (r *Reel[Scene]) Controls(prompt string) Controls {
	return Skip(prompt, func() { r.frames = r.frames[len(r.frames)-1:] })
}

// Skip returns the controls of an animation that skip ends.
func Skip(prompt string, skip func()) Controls {
	return Controls{Prompt: prompt, Keys: []Key{{Name: Enter, Help: "skip", Do: skip}, {Name: Space, Do: skip}}}
}
