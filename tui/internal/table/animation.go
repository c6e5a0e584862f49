package table

import (
	"time"

	"hanpan/internal/lang"
)

// Frame is a scene of an animation, and how long it stays before the next.
type Frame[Scene any] struct {
	Scene Scene
	Hold  time.Duration
}

// Animation shows what a move did, a frame at a time. The game has already moved
// on, so a table draws Now and takes no move while the animation is Busy.
type Animation[Scene any] struct {
	frames []Frame[Scene]
}

// Play shows the first frame and queues the rest. The last one stays.
func (a *Animation[Scene]) Play(frames ...Frame[Scene]) { a.frames = frames }

// Show shows a scene that stays.
func (a *Animation[Scene]) Show(scene Scene) { a.Play(Frame[Scene]{Scene: scene}) }

// Now returns the scene on show.
func (a *Animation[Scene]) Now() (scene Scene) {
	if len(a.frames) > 0 {
		scene = a.frames[0].Scene
	}
	return scene
}

// Busy reports whether frames are still to come.
func (a *Animation[Scene]) Busy() bool { return len(a.frames) > 1 }

// Step returns the step to the next frame of a busy animation.
func (a *Animation[Scene]) Step() Step {
	return After(a.frames[0].Hold, func() { a.frames = a.frames[1:] })
}

// Controls returns the key that skips to the last frame of a busy animation.
func (a *Animation[Scene]) Controls(prompt lang.Message) Controls {
	return Skip(prompt, a.Finish)
}

// Finish goes to the last frame.
func (a *Animation[Scene]) Finish() { a.frames = a.frames[max(0, len(a.frames)-1):] }

// Skip returns the controls of an animation that skip ends.
func Skip(prompt lang.Message, skip func()) Controls {
	return Controls{Prompt: prompt, Keys: []Key{{Name: Enter, Help: "skip{#an animation}", Do: skip}, {Name: Space, Do: skip}}}
}
