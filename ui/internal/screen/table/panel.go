package table

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// panel is all that stands beside a game's board: what to do now, and who is playing.
// The log, the gestures and the reasons for a hint open on request.
type panel struct {
	sitting
	screen   *presenter
	keys     *keys
	press    func()
	do       commands
	controls *controls

	roster *roster
	log    *log
	odds   *oddsBar
	// closeUps take the place of the roster in full screen.
	closeUps [engine.MaxSeats]*closeUp

	root                     *fyne.Container
	surface, main, logPlate  fyne.CanvasObject
	header, advice, gestures *kit.Live

	view         view
	gesturesOpen bool
	lastLogged   time.Time
}

// view is all that decides which parts the panel shows.
type view struct {
	fullScreen, boardOnly, log, gestures, odds bool
	// typing is set while real dice are awaited, and canGesture while there is melodrama and a person to make it.
	typing, canGesture bool
	// bottom is the seat that the board is turned toward.
	bottom engine.Seat
	advice *review.Advice
	// gesturer is whose gestures are offered.
	gesturer           engine.Seat
	subtitle, timeLeft string
}

// commands are what the panel's buttons ask of the screen that it belongs to.
type commands struct {
	takeBack, pause func()
	openSeat        func(engine.Seat)
}

func newPanel(top *gameScreen, do commands) *panel {
	s, k := top.sitting, top.keys
	p := &panel{
		sitting: s, screen: top.screen, keys: k, press: top.input.diceClicked, do: do, controls: &controls{sitting: s},
		roster: newRoster(s, do.openSeat), log: newLog(s, top.screen.light), odds: newOddsBar(s),
	}
	for seat := range p.closeUps {
		p.closeUps[seat] = newCloseUp(p.roster, engine.Seat(seat))
	}
	top.screen.board.OnQueues = p.layOut
	k.bind(p.hintPressed, fyne.KeyH)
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
	p.odds.estimate.Stop()
	p.odds.layer.Release()
	for _, face := range p.closeUps {
		face.layer.Release()
	}
}

// hintPressed has a move pointed out. Once one is, it opens and closes the reasons.
func (p *panel) hintPressed() {
	switch {
	case p.screen.explained() != nil:
		p.screen.aside.explained = nil
	case p.canExplain():
		p.screen.aside.explained = p.turn.Advice()
	default:
		p.turn.Hint()
	}
	p.screen.showAround()
	if p.view.advice != nil {
		p.host.Answer(kit.Prose(p.advice))
	}
}

func (p *panel) toggleFullScreen() {
	p.host.Settings.Update(func(s *settings.Settings) { s.FullScreen = !s.FullScreen })
}

func (p *panel) toggleLog() {
	p.host.Settings.Update(func(s *settings.Settings) { s.ShowLog, s.BoardOnly = !s.ShowLog || s.BoardOnly, false })
}

func (p *panel) toggleBoardOnly() {
	p.host.Settings.Update(func(s *settings.Settings) { s.BoardOnly = !s.BoardOnly })
}

func (p *panel) toggleGestures() {
	p.gesturesOpen = !p.gesturesOpen
	p.update()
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
	v := view{
		fullScreen: wish.FullScreen, advice: p.screen.explained(), typing: p.turn.Awaited() == turn.TypedRoll,
		bottom: p.screen.bottom, subtitle: p.subtitle(), timeLeft: p.timeLeft(), canGesture: p.hasGestures(),
	}
	// The steps to go must be on show, and so must words that were asked for.
	v.boardOnly = wish.BoardOnly && p.screen.aside.question == nil && v.advice == nil && p.game().RoundsLeft() == 0
	if v.boardOnly {
		return v
	}
	v.log, v.odds, v.gestures = wish.ShowLog, p.showsChances(), p.gesturesOpen && v.canGesture
	if v.gestures {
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

func (p *panel) build() fyne.CanvasObject {
	k := p.host.Kit()
	p.view, p.lastLogged = p.wanted(), time.Time{}
	p.header = k.Live(p.buildHeader)
	p.surface = tabletop(k)
	p.main = p.screen.action.build(p.press)
	p.logPlate = k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1))
	p.advice = k.Live(func() fyne.CanvasObject { return buildAdvice(p.sitting, p.view.advice) })
	p.gestures = k.Live(p.buildGestures)
	p.log.forget()
	p.root = &fyne.Container{Layout: arrangement(p.arrange), Objects: []fyne.CanvasObject{
		p.surface, p.keys, p.screen.board, p.header, p.screen.banner, p.main,
	}}
	p.root.Objects = append(p.root.Objects, p.controls.build(p.keys.after(p.do.takeBack), p.keys.after(p.hintPressed), p.keys.after(p.do.pause))...)
	for _, face := range p.closeUps {
		p.root.Objects = append(p.root.Objects, face)
	}
	p.root.Objects = append(p.root.Objects, p.odds, p.roster, p.logPlate, p.log, p.advice, p.gestures)
	return p.root
}

func (p *panel) buildHeader() fyne.CanvasObject {
	k, w, v := p.host.Kit(), p.words(), p.view
	gestures := k.IconButton(faceIcon, w.T("table.button.gestures"), p.keys.after(p.toggleGestures)).NoFocus()
	show(gestures, v.canGesture)
	pause := k.IconButton(theme.MediaPauseIcon(), w.T("table.button.pause"), p.keys.after(p.do.pause)).Raised().NoFocus()
	if p.game().RoundsLeft() == 0 {
		return buildHeader(p.sitting, strings.Trim(v.timeLeft+" · "+v.subtitle, " ·"), gestures, pause)
	}
	rounds := k.TextOfSize(v.timeLeft, 15).Bold().Centre().Colour(k.Theme.Board.Ink)
	return k.Row(2, kit.Grow(kit.Layers(k.Plate(gold, k.Theme.Board.Ink), k.Pad(6, 4, kit.Middle(rounds)))), gestures, pause)
}

func (p *panel) buildGestures() fyne.CanvasObject {
	k := p.host.Kit()
	row := k.Row(4)
	if !p.view.gestures {
		return row
	}
	for _, a := range p.screen.troupe.gesturesOf(p.view.gesturer) {
		row.Add(kit.Grow(k.Button(a.label, p.keys.after(a.act)).NoFocus()))
	}
	return row
}

// update catches up with the board.
func (p *panel) update() {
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
	p.controls.update()
	position, seen := p.screen.position(), p.screen.seen
	if p.roster.show(position, seen, p.screen.banner.status.seat) {
		p.redrawPlayers()
	}
	if p.view.odds {
		p.odds.show(position, seen)
	}
	if now := p.host.Clock.Now(); p.view.log && (!p.screen.hurried() || now.Sub(p.lastLogged) >= hurriedLog) {
		p.lastLogged = now
		p.log.catchUp(seen)
	}
}

func (p *panel) redrawPlayers() {
	if p.roster.Visible() {
		p.roster.layer.Redraw()
	}
	for _, face := range p.closeUps {
		if face.Visible() {
			face.layer.Redraw()
		}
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
	show(p.controls.pause, v.boardOnly)
	show(p.surface, v.fullScreen)
	window.Place(p.surface)
	television := v.fullScreen && !v.boardOnly
	for _, face := range p.closeUps {
		show(face, television && p.game().Position().Seats().Has(face.seat))
	}
	if television {
		show(p.roster, false)
		p.arrangeTelevision(window, m)
		return
	}
	if v.boardOnly {
		left, square, column := m.centre(window)
		p.screen.place(square, column)
		if left.W > 0 {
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
	if v.gestures {
		column.CutTop(k.ControlHeight(), m.gap).Place(p.gestures)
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
	if lowest, _ := p.roster.rowHeights(); p.game().RoundsLeft() > 0 { // the steps to go must stay on show
		shelf.H = max(0, min(shelf.H, room.H-1.5*lowest-m.gap))
	}
	if used := p.screen.board.Shelve(shelf); used > 0 {
		room.CutTop(used, m.gap)
	}
	return room
}

// arrangeSlim leaves only the banner and the buttons of a turn beside the board.
func (p *panel) arrangeSlim(column scene.Box, m measures) {
	k := p.host.Kit()
	main := p.mainHeight()
	buttons := main + k.ControlHeight() + 2*m.gap
	banner := min(column.W+k.Px(30), column.H-buttons)
	column = scene.Around(column.Middle(), column.W, banner+buttons)
	column.Y = whole(column.Y)
	column.CutTop(banner, m.gap).Place(p.screen.banner)
	column.CutTop(main, m.gap).Place(p.main)
	p.controls.placeBelow(column, m.gap)
}

// mainHeight is that of the big button in a narrow column, where the pad for real dice needs two rows.
func (p *panel) mainHeight() float32 {
	if p.game().Setup().TypedDice {
		return 2 * p.screen.action.height()
	}
	return p.screen.action.height()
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
		upper = min(highest, spare)
		if upper < lowest {
			upper = 0
		}
	}
	p.roster.inRow = !listed
	p.screen.setUnlisted(!listed)
	wanted = wanted && room.H >= k.Em(40)
	if upper > 0 {
		lower.CutTop(whole(upper), m.gap).Place(p.roster)
	}
	show(p.roster, upper > 0)
	p.placeReading(lower, wanted, m)
}

// placeReading gives a room to the reasons for a hint, or else to the log if that is wanted.
func (p *panel) placeReading(room scene.Box, wanted bool, m measures) {
	explaining := p.view.advice != nil
	show(p.advice, explaining)
	show(p.logPlate, wanted && !explaining)
	show(p.log, wanted && !explaining)
	if wanted {
		room.Place(p.advice)
		room.Place(p.logPlate)
		room.Inset(m.gap).Place(p.log)
	}
}
