package sound

import (
	"io"
	"sync"
	"time"
)

// Device is a sound card that plays a stream while it is not suspended.
type Device interface {
	Suspend() error
	Resume() error
}

// Opener starts a device on an endless stream of frames at [SampleRate]. It may be slow.
type Opener func(stream io.Reader) (Device, error)

const (
	queueLength = 32
	// stale is how late a cue may start. After that it would belong to another move.
	stale = 500 * time.Millisecond
	// quietCheck is how often a running device is checked for having nothing to
	// play. It is suspended once a whole such spell was quiet.
	quietCheck = time.Second
)

type request struct {
	cue Cue
	at  time.Time
}

// Player plays cues. Its methods never block and are safe on any goroutine.
// A nil Player is silent, and so is one whose device fails.
type Player struct {
	mixer    mixer
	requests chan request
	closed   chan struct{}
	closing  sync.Once

	mu     sync.Mutex
	volume float64
	muted  bool
}

// New returns a player at full volume. It opens the device for the first cue
// that can be heard, and synthesises each sound when it is first wanted.
func New(open Opener) *Player {
	p := &Player{requests: make(chan request, queueLength), closed: make(chan struct{})}
	p.SetVolume(1)
	go p.run(open)
	return p
}

// Play starts a cue, over whatever is sounding. An unknown cue is ignored.
func (p *Player) Play(cue Cue) {
	if _, known := recipes[cue]; !known || p == nil || !p.audible() {
		return
	}
	select {
	case p.requests <- request{cue, time.Now()}:
	default:
	}
}

// SetVolume sets the volume, from 0 to 1, of sounds under way too.
func (p *Player) SetVolume(volume float64) {
	if !(volume > 0) {
		volume = 0
	}
	p.adjust(func() { p.volume = min(volume, 1) })
}

// SetMuted silences the player, or brings its volume back.
func (p *Player) SetMuted(muted bool) { p.adjust(func() { p.muted = muted }) }

// Close silences the player for good, and lets its device rest.
func (p *Player) Close() {
	if p != nil {
		p.closing.Do(func() { close(p.closed) })
	}
}

func (p *Player) adjust(change func()) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	gain := p.volume * p.volume // nearer than a straight line to how loud it seems
	if p.muted {
		gain = 0
	}
	p.mixer.setGain(gain)
}

func (p *Player) audible() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.muted && p.volume > 0
}

// run owns the device. When it returns, requests fill the queue and are dropped.
func (p *Player) run(open Opener) {
	first, ok := p.await()
	if !ok {
		return
	}
	device, err := open(&p.mixer)
	if err != nil {
		return
	}
	sounds := library{}
	for {
		p.serve(first, sounds)
		if device.Suspend() != nil {
			return
		}
		if first, ok = p.await(); !ok || device.Resume() != nil {
			return
		}
	}
}

// await sleeps until there is a request, or reports that the player is closed.
func (p *Player) await() (request, bool) {
	select {
	case next := <-p.requests:
		select {
		case <-p.closed:
		default:
			return next, true
		}
	case <-p.closed:
	}
	return request{}, false
}

// serve starts cues until all has been quiet for a while, or the player is closed.
func (p *Player) serve(first request, sounds library) {
	start := func(r request) {
		if time.Since(r.at) < stale {
			p.mixer.start(r.cue, sounds.next(r.cue))
		}
	}
	start(first)
	check := time.NewTicker(quietCheck)
	defer check.Stop()
	for quiet := false; ; {
		select {
		case next := <-p.requests:
			start(next)
			quiet = false
		case <-check.C:
			if quiet {
				return
			}
			quiet = !p.mixer.sounding()
		case <-p.closed:
			return
		}
	}
}

// library keeps the takes made so far of each cue, the one played longest ago first.
type library map[Cue][]clip

func (l library) next(cue Cue) clip {
	takes := l[cue]
	var take clip
	if len(takes) < recipes[cue].takes {
		take = synthesise(cue, len(takes))
	} else {
		take, takes = takes[0], takes[1:]
	}
	l[cue] = append(takes, take)
	return take
}
