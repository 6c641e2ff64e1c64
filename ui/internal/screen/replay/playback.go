package replay

import (
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/motion"
)

const (
	hop = 100 * time.Millisecond
	// dwell is how long a step stays in view while the game plays by itself.
	dwell    = 420 * time.Millisecond
	topSpeed = 8
)

// playback moves through the game, and shows its place on the board.
type playback struct {
	*study
	board    *board.Board
	animator *motion.Animator
	playing  bool
	// speed divides the time that playing takes.
	speed int
	// changed is told of another place or speed, and when playing starts or stops.
	changed func()
}

func newPlayback(s *study, changed func()) *playback {
	p := &playback{study: s, animator: s.host.Animator(), speed: 1, changed: changed}
	p.animator.OnIdle = p.playOn
	p.board = board.New(s.position(), p.style(), p.animator, s.host.Do)
	return p
}

func (p *playback) close() {
	p.playing = false
	p.animator.Close()
	p.board.Release()
}

func (p *playback) style() board.Style {
	wish := p.host.Settings.Get()
	return board.Style{
		Theme: p.host.Theme(), Words: p.words(), Numbers: true, TextScale: p.host.Kit().TextScale,
		Pieces: wish.Pieces, Bottom: board.HomeSeat(p.game, wish), Still: wish.ReducedMotion,
	}
}

func (p *playback) restyle() {
	p.board.SetStyle(p.style())
	p.remark()
}

// remark marks the board anew, unless a move is being shown, at whose end that happens anyway.
func (p *playback) remark() {
	if !p.animator.Busy() {
		p.showMarks()
	}
}

func (p *playback) sayPlace() {
	p.host.Answer(p.caption())
	p.sayDecision()
}

// seek stops playing, and shows the game after so many steps at once.
func (p *playback) seek(at int) {
	p.setPlaying(false)
	p.jump(at)
	p.sayPlace()
}

func (p *playback) jump(at int) {
	p.animator.Flush()
	p.at = min(max(at, 0), p.length())
	p.board.SetPosition(p.position())
	p.showMarks()
	p.changed()
}

func (p *playback) stepBack() { p.seek(p.at - 1) }

func (p *playback) stepForward() {
	p.setPlaying(false)
	p.animator.Flush()
	p.animateNext()
	p.sayPlace()
}

func (p *playback) animateNext() {
	if p.at == p.length() {
		return
	}
	p.at++
	step := p.last()
	p.board.SetMarks(p.plainMarks())
	p.changed()
	if step.Kind == game.Rolled || step.Kind == game.Moved {
		p.board.Animate(&step.Before, &step.After, step.Events, board.Pace(hop/time.Duration(p.speed)), board.Witness{})
	}
	p.animator.Enqueue(motion.Clip{Length: dwell / time.Duration(p.speed), Start: p.showMarks})
}

// playOn is called whenever the board has come to rest.
func (p *playback) playOn() {
	if p.at == p.length() {
		p.setPlaying(false)
	} else if p.playing {
		p.animateNext()
	}
}

// toggle plays or pauses. At the end it plays from the start.
func (p *playback) toggle() {
	if !p.playing && p.at == p.length() {
		p.jump(0)
	}
	p.setPlaying(!p.playing)
	if !p.animator.Busy() {
		p.playOn()
	}
}

func (p *playback) setPlaying(playing bool) {
	if playing != p.playing {
		p.playing = playing
		p.changed()
		p.host.ActionsChanged()
	}
}

func (p *playback) nextSpeed() {
	p.speed *= 2
	if p.speed > topSpeed {
		p.speed = 1
	}
	p.changed()
}

func (p *playback) plainMarks() board.Marks {
	marks, narrator := board.Marks{Current: board.NoOffer}, p.narratorAt(p.at)
	if step := p.last(); step != nil {
		marks.Turn = engine.SeatsOf(step.Seat)
	}
	for seat := range p.game.Setup().Seats.All() {
		marks.Names[seat] = narrator.Name(seat)
	}
	return marks
}

// showMarks traces the play so far. Before a poor decision it sets
// the better play, marked "!", against the one that was made, marked "?".
func (p *playback) showMarks() {
	marks := p.plainMarks()
	_, marks.Trace = p.play()
	if d := p.decision(); d != nil {
		marks.Trace, marks.Advice = board.RoutesOf(d.Position, d.Chosen.Moves), board.RoutesOf(d.Position, d.Best.Moves)
		for _, route := range marks.Trace {
			if !slices.Contains(marks.Advice, route) {
				route.Label = "?"
				marks.Offers = append(marks.Offers, route)
			}
		}
		for i := range marks.Advice {
			marks.Advice[i].Label = "!"
		}
	}
	p.board.SetMarks(marks)
	p.board.SetFaces(cast.Table(p.host.People(), p.game.Setup().Seats, p.seating()))
}
