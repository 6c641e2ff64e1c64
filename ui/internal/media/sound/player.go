package sound

import (
	"errors"
	"io"
	"sync"
	"time"
)

// Device is a sound card that plays a stream until it is closed.
type Device interface {
	// Err returns why it has stopped by itself, if it has.
	Err() error
	Close()
}

// Opener starts a device on an endless stream of frames at [SampleRate]. It may
// be slow. It is called for each spell of sound, after the last one's device is closed.
type Opener func(stream io.Reader) (Device, error)

// ErrLost is in an Opener's error if only starting the program again can bring sound back.
var ErrLost = errors.New("sound is lost for this run")

const (
	queueLength = 32
	// stale is how late a cue may start. After that it would belong to another move.
	stale = 500 * time.Millisecond
	// quietCheck is how often a running device is checked for having nothing to
	// play. It is closed once a whole such spell was quiet.
	quietCheck = time.Second
	// retryGap is how long cues are dropped after the device could not be opened.
	retryGap = 2 * time.Second
)

type request struct {
	cue Cue
	at  time.Time
}

// Player plays cues. Its methods never block and are safe on any goroutine.
// A nil Player is silent, and so is one for as long as its device fails.
type Player struct {
	mixer    mixer
	requests chan request
	closed   chan struct{}
	closing  sync.Once

	mu        sync.Mutex
	volume    float64
	muted     bool
	onTrouble func(error)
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

// OnTrouble sets a function that is given the error when the device stops
// opening, and nil when it opens again. It is called on the player's goroutine.
func (p *Player) OnTrouble(notify func(error)) { p.adjust(func() { p.onTrouble = notify }) }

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
	sounds := library{}
	var failed time.Time
	for first, ok := p.await(); ok; first, ok = p.await() {
		if time.Since(failed) < retryGap {
			continue
		}
		device, err := open(&p.mixer)
		if wasFailing := !failed.IsZero(); wasFailing != (err != nil) {
			p.report(err)
		}
		failed = time.Time{}
		if err != nil {
			failed = time.Now()
			continue
		}
		p.serve(device, first, sounds)
		device.Close()
		p.mixer.silence()
	}
}

func (p *Player) report(err error) {
	p.mu.Lock()
	notify := p.onTrouble
	p.mu.Unlock()
	if notify != nil {
		notify(err)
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

// serve starts cues until all has been quiet for a while, the device has failed, or the player is closed.
func (p *Player) serve(device Device, first request, sounds library) {
	start := func(r request) {
		if time.Since(r.at) < stale {
			p.mixer.start(r.cue, sounds.next(r.cue))
		}
	}
	start(first)
	check := time.NewTicker(quietCheck)
	defer check.Stop()
	for quiet := false; device.Err() == nil; {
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
