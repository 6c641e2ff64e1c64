// Package motion plays animations from the window's frame ticks. Nothing here
// sleeps, and while nothing plays it asks for no ticks.
package motion

import (
	"slices"
	"time"
)

// Clip is one stretch of animation. Its functions may be nil. Start and End are
// called exactly once, also when the clip is skipped or takes no time.
type Clip struct {
	Length time.Duration
	Start  func()
	// Frame draws the moment at a fraction of the length, from 0 to below 1.
	Frame func(fraction float32)
	End   func()
}

// Frames is a source of frame ticks on the UI thread.
type Frames interface {
	// Start calls tick once a frame until Stop.
	Start(tick func())
	Stop()
	Now() time.Time
}

// Animator plays a queue of clips one after another, and any number of
// ornaments beside it. Only the queue holds up a game.
type Animator struct {
	// OnIdle is called when the queue has run empty.
	OnIdle func()

	frames    Frames
	queue     []*Playing
	ornaments []*Playing
	ticking   bool
	skipping  bool
}

// Playing is a clip that was handed to an animator.
type Playing struct {
	clip           Clip
	began          time.Time
	started, ended bool
}

// New returns an animator on a source of frames.
func New(frames Frames) *Animator { return &Animator{frames: frames} }

// Enqueue adds clips to the queue. They begin with the next frame, or at [Animator.Skip].
func (a *Animator) Enqueue(clips ...Clip) {
	for _, clip := range clips {
		a.queue = append(a.queue, &Playing{clip: clip})
	}
	a.wake()
}

// Ornament plays a clip beside the queue, from now.
func (a *Animator) Ornament(clip Clip) *Playing {
	playing := &Playing{clip: clip}
	a.ornaments = append(a.ornaments, playing)
	playing.advance(a.frames.Now(), a.frames.Now())
	a.wake()
	return playing
}

// Busy reports whether the queue holds a clip.
func (a *Animator) Busy() bool { return len(a.queue) > 0 }

// Skipping reports whether clips are being run through by [Animator.Skip]. They should then make no noise.
func (a *Animator) Skipping() bool { return a.skipping }

// Skip brings the queue to its end at once, and then calls OnIdle.
func (a *Animator) Skip() {
	if a.Busy() {
		a.Flush()
		a.idle()
	}
}

// Flush brings the queue to its end at once, without calling OnIdle.
func (a *Animator) Flush() {
	a.skipping = true
	for a.Busy() {
		a.pop().Finish()
	}
	a.skipping = false
}

// Close finishes all clips, ornaments too, and stops asking for frames.
func (a *Animator) Close() {
	a.Flush()
	for len(a.ornaments) > 0 {
		ornament := a.ornaments[0]
		a.ornaments = a.ornaments[1:]
		ornament.Finish()
	}
	a.rest()
}

func (a *Animator) pop() *Playing {
	first := a.queue[0]
	a.queue = slices.Delete(a.queue, 0, 1)
	return first
}

func (a *Animator) tick() {
	now := a.frames.Now()
	for _, ornament := range slices.Clone(a.ornaments) {
		ornament.advance(now, now)
	}
	a.ornaments = slices.DeleteFunc(a.ornaments, func(p *Playing) bool { return p.ended })

	// Each clip begins when the last was due to end, so that the pace does not depend on the frame rate.
	for begin := now; a.Busy(); {
		first := a.queue[0]
		first.advance(begin, now)
		if !first.ended {
			break
		}
		begin = first.began.Add(first.clip.Length)
		a.pop()
		if !a.Busy() {
			a.idle()
			break
		}
	}
	if !a.Busy() && len(a.ornaments) == 0 {
		a.rest()
	}
}

func (a *Animator) idle() {
	if a.OnIdle != nil {
		a.OnIdle()
	}
}

func (a *Animator) wake() {
	if !a.ticking {
		a.ticking = true
		a.frames.Start(a.tick)
	}
}

func (a *Animator) rest() {
	if a.ticking {
		a.ticking = false
		a.frames.Stop()
	}
}

func (p *Playing) advance(begin, now time.Time) {
	if p.ended {
		return
	}
	p.start(begin)
	if elapsed := now.Sub(p.began); elapsed >= p.clip.Length {
		p.Finish()
	} else if p.clip.Frame != nil {
		p.clip.Frame(float32(elapsed) / float32(p.clip.Length))
	}
}

func (p *Playing) start(begin time.Time) {
	if !p.started {
		p.started, p.began = true, begin
		if p.clip.Start != nil {
			p.clip.Start()
		}
	}
}

// Finish ends the clip now. It does nothing to a nil or finished one.
func (p *Playing) Finish() {
	if p == nil || p.ended {
		return
	}
	p.start(time.Time{})
	p.ended = true
	if p.clip.End != nil {
		p.clip.End()
	}
}
