package table

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// panel is the column beside a game's board: what to do now, and who is playing.
// The log and the gestures open on request, and a hint takes the room that it needs.
type panel struct {
	sitting
	screen   *presenter
	keys     *keys
	press    func()
	controls *controls

	roster *roster
	log    *log
	odds   *oddsBar

	root                     *fyne.Container
	main, logPlate           fyne.CanvasObject
	header, advice, gestures *kit.Live

	view         view
	gesturesOpen bool
	lastLogged   time.Time
}

// view is all that decides which parts the panel shows.
type view struct {
	boardOnly, log, gestures, odds bool
	advice                         *review.Advice
	// gesturer is whose gestures are offered.
	gesturer engine.Seat
	subtitle string
}

// commands are what the panel's buttons ask of the screen that it belongs to.
type commands struct {
	takeBack, pause, help func()
	openSeat              func(engine.Seat)
}

func newPanel(top *tabletop, do commands) *panel {
	s, k := top.sitting, top.keys
	p := &panel{
		sitting: s, screen: top.screen, keys: k, press: top.input.clickDice,
		roster: newRoster(s, do.openSeat), log: newLog(s, top.screen.light), odds: newOddsBar(s),
	}
	p.controls = &controls{sitting: s, acts: controlActs{
		takeBack: k.after(do.takeBack), hint: k.after(s.turn.Hint), pause: k.after(do.pause), speed: k.after(s.nextSpeed),
		log: k.after(p.toggleLog), help: k.after(do.help), gestures: k.after(p.toggleGestures), turnBoard: k.after(top.screen.turnBoard), boardOnly: k.after(p.toggleBoardOnly),
	}}
	top.screen.board.OnQueues = p.layOut
	k.bind(s.nextSpeed, fyne.KeyF)
	k.bind(p.toggleLog, fyne.KeyL)
	k.bind(p.toggleGestures, fyne.KeyG)
	k.bind(p.toggleBoardOnly, fyne.KeyB)
	k.bindRepeating(func() { p.page(fyne.KeyPageUp, 1) }, fyne.KeyPageUp)
	k.bindRepeating(func() { p.page(fyne.KeyPageDown, -1) }, fyne.KeyPageDown)
	return p
}

func (p *panel) release() {
	p.roster.layer.Release()
	p.log.layer.Release()
	p.log.forget()
	p.odds.layer.Release()
}

func (p *panel) toggleLog() {
	p.host.Settings.Update(func(s *settings.Settings) { s.ShowLog, s.BoardOnly = !s.ShowLog || s.BoardOnly, false })
}

func (p *panel) toggleBoardOnly() {
	p.host.Settings.Update(func(s *settings.Settings) { s.BoardOnly = !s.BoardOnly })
}

func (p *panel) toggleGestures() {
	p.gesturesOpen = !p.gesturesOpen
	p.follow()
}

// page scrolls the hint if there is one, and otherwise points at an earlier or a later line of the log.
func (p *panel) page(key fyne.KeyName, back int) {
	switch {
	case p.view.advice != nil:
		p.host.Key(&fyne.KeyEvent{Name: key})
	case p.view.log:
		p.log.walk(back)
	default:
		p.toggleLog()
	}
}

func (p *panel) wanted() view {
	wish := p.settings()
	v := view{boardOnly: wish.BoardOnly && p.screen.aside.question == nil, subtitle: p.subtitle()}
	if v.boardOnly {
		return v
	}
	v.log, v.odds = wish.ShowLog, wish.Coach.Chances
	if p.turn.Hinting() {
		v.advice = p.turn.Advice()
	}
	if v.gestures = p.gesturesOpen && p.hasGestures(); v.gestures {
		v.gesturer, _ = p.turn.NearestPerson()
	}
	return v
}

func (s sitting) hasGestures() bool {
	_, anyone := s.turn.NearestPerson()
	return anyone && s.melodrama() != settings.MelodramaOff
}

// subtitle says how the game differs from an ordinary one.
func (p *panel) subtitle() string {
	var parts []string
	setup := p.game().Setup()
	if setup.Practice {
		parts = append(parts, p.words().T("table.practice"))
	}
	if setup.Gentle {
		parts = append(parts, p.words().T("table.gentle"))
	}
	if setup.TypedDice {
		parts = append(parts, p.words().T("table.real-dice"))
	}
	return strings.Join(parts, " · ")
}

func (p *panel) build(actions host.Actions) fyne.CanvasObject {
	k := p.host.Kit()
	p.view, p.lastLogged = p.wanted(), time.Time{}
	p.header = k.Live(func() fyne.CanvasObject { return buildHeader(p.sitting, p.view.subtitle, actions) })
	p.main = p.screen.action.build(p.press)
	p.logPlate = k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1))
	p.advice = k.Live(func() fyne.CanvasObject { return buildAdvice(p.sitting, p.view.advice) })
	p.gestures = k.Live(p.buildGestures)
	p.log.forget()
	p.root = &fyne.Container{Layout: arrangement(p.arrange), Objects: []fyne.CanvasObject{
		p.keys, p.screen.board, p.header, p.screen.banner, p.main,
	}}
	p.root.Objects = append(p.root.Objects, p.controls.build()...)
	p.root.Objects = append(p.root.Objects, p.odds, p.roster, p.logPlate, p.log, p.advice, p.gestures)
	return p.root
}

func (p *panel) buildGestures() fyne.CanvasObject {
	k := p.host.Kit()
	row := k.Row(4)
	if !p.view.gestures {
		return row
	}
	for _, a := range p.screen.stage.gesturesOf(p.view.gesturer) {
		row.Add(kit.Grow(k.Button(a.label, p.keys.after(a.act)).NoFocus()))
	}
	return row
}

// follow catches up with the board.
func (p *panel) follow() {
	if old, now := p.view, p.wanted(); now != old {
		p.view = now
		p.header.Rebuild()
		p.advice.Rebuild()
		p.gestures.Rebuild()
		p.layOut()
	}
	if p.screen.aside.logOpen != p.view.log {
		p.screen.aside.logOpen = p.view.log
		p.screen.restyle()
		p.log.point(noLine)
	}
	p.controls.follow()
	position, seen := p.screen.position(), p.screen.seen
	p.roster.show(position, seen, p.screen.banner.status.seat)
	if p.view.odds {
		p.odds.show(position, seen)
	}
	if now := p.host.Clock.Now(); p.view.log && (!p.screen.hurried() || now.Sub(p.lastLogged) >= hurriedLog) {
		p.lastLogged = now
		p.log.catchUp(seen)
	}
}

func (p *panel) layOut() {
	if p.root != nil {
		p.root.Layout.Layout(nil, p.root.Size())
	}
}

func (p *panel) arrange(window scene.Box) {
	k, v := p.host.Kit(), p.view
	m := measure(k, window)
	window.Place(p.keys)
	show(p.header, !v.boardOnly)
	show(p.odds, v.odds)
	show(p.gestures, v.gestures)
	if v.boardOnly {
		left, square, column := m.centre(window)
		if p.screen.place(square, column); left.W > 0 {
			p.shelve(left, 1, m)
			p.arrangeSlim(column, m)
		} else {
			p.arrangeSlim(p.shelve(column, 0.55, m), m)
		}
		p.share(scene.Box{}, m)
		return
	}
	square, column := m.split(window)
	p.screen.place(square, column)
	column.CutTop(kit.Height(p.header, column.W), m.gap/2).Place(p.header)
	column.CutTop(m.banner, m.gap).Place(p.screen.banner)
	p.controls.placeAround(column.CutTop(p.screen.action.height(), m.gap), m.gap, p.main)
	p.controls.placeTools(column.CutBottom(k.ControlHeight(), m.gap))
	if v.gestures {
		column.CutBottom(k.ControlHeight(), m.gap).Place(p.gestures)
	}
	if v.odds {
		column.CutTop(k.Em(20), m.gap).Place(p.odds)
	}
	p.share(p.shelve(column, 1, m), m)
}

// shelve gives up to a share of a room to the strips that explain bench queues, and returns what is left.
// A hint comes first, since it was asked for.
func (p *panel) shelve(room scene.Box, share float32, m measures) scene.Box {
	if p.view.advice != nil {
		share = 0
	}
	shelf := room
	shelf.H *= share
	if used := p.screen.board.Shelve(shelf); used > 0 {
		room.CutTop(used, m.gap)
	}
	return room
}

// arrangeSlim leaves only the banner and the buttons of a turn beside the board.
func (p *panel) arrangeSlim(column scene.Box, m measures) {
	k := p.host.Kit()
	main := p.screen.action.height()
	if p.game().Setup().TypedDice {
		main *= 2
	}
	buttons := main + k.ControlHeight() + 2*m.gap
	banner := min(column.W+k.Px(30), column.H-buttons)
	column = scene.Around(column.Middle(), column.W, banner+buttons)
	column.Y = whole(column.Y)
	column.CutTop(banner, m.gap).Place(p.screen.banner)
	column.CutTop(main, m.gap).Place(p.main)
	p.controls.placeSlim(column, m.gap)
}

// share gives a room to the players, and below them to a hint or the log. The players' list shrinks to a row if need be.
func (p *panel) share(room scene.Box, m measures) {
	k, v := p.host.Kit(), p.view
	least, most := p.roster.heights()
	lower, wanted, spare := room, v.advice != nil || v.log, room.H
	if wanted {
		spare = min(room.H-m.gap-k.Em(125), max(least, 0.45*room.H))
	}
	upper, listed := min(most, spare), spare >= 0.85*least
	if lowest, highest := p.roster.rowHeights(); !listed {
		if upper = min(highest, spare); upper < lowest {
			upper = 0
		}
	}
	p.screen.setUnlisted(!listed)
	wanted = wanted && room.H >= k.Em(40)
	if upper > 0 {
		lower.CutTop(whole(upper), m.gap).Place(p.roster)
	}
	show(p.roster, upper > 0)
	show(p.advice, v.advice != nil)
	show(p.logPlate, wanted && v.advice == nil)
	show(p.log, wanted && v.advice == nil)
	if wanted {
		lower.Place(p.advice)
		lower.Place(p.logPlate)
		lower.Inset(m.gap).Place(p.log)
	}
}
