package board

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/words"
)

// strip is a queue laid out on a card. Its pawns stand in a row in the order of their arrival, the
// free on a light ground and the held on a dark one. Below them each hold has a lane, which joins
// its pair and then says, under those that it holds, how many must leave.
type strip struct {
	queue
	box scene.Box
	// size is that of a pawn, pitch the width of its column, and em the size of text.
	size, pitch, em float32
	rows            []row

	title, freeLabel, heldLabel string
	advice                      []string
	header                      float32
}

// row is as much of the queue as fits the card's width.
type row struct {
	from, to int
	// top is measured from the top of the card.
	top   float32
	lanes []lane
}

// lane is a hold within a row.
type lane struct {
	hold
	bars []bar
}

// bar is a run of pawns that wait for the same number to leave.
type bar struct {
	from, to int
	text     string
	locked   bool
}

func (s *strip) pad() float32        { return float32(int(0.45 * s.em)) }
func (s *strip) laneHeight() float32 { return float32(int(1.5 * s.em)) }
func (s *strip) mapSize() float32    { return float32(int(2.7 * s.em)) }

// bandHeight is that of the words "free" and "held". A square where nobody can be held has none.
func (s *strip) bandHeight() float32 {
	if s.freeLabel == "" {
		return s.pad()
	}
	return float32(int(1.35 * s.em))
}

// numberHeight is that of the line of numbers, which go beside the pawns where the columns are wide.
func (s *strip) numberHeight() float32 {
	if s.freeLabel == "" || s.pitch >= s.size+1.5*s.em {
		return 0
	}
	return float32(int(1.15 * s.em))
}

func (s *strip) groundHeight() float32 { return s.bandHeight() + s.numberHeight() + s.size + s.pad() }

// newStrip lays a queue out at the top of a box.
func (b *Board) newStrip(q queue, room scene.Box, size, em float32) strip {
	s := strip{queue: q, box: room, size: size, em: em}
	b.wordStrip(&s)
	width := room.W - 2*s.pad()
	most := max(1, int(width/size))
	rows := (len(q.pawns) + most - 1) / most
	columns := (len(q.pawns) + rows - 1) / rows
	s.pitch = width / float32(columns)
	top := s.pad() + s.header + s.pad()/2
	for from := 0; from < len(q.pawns); from += columns {
		r := row{from: from, to: min(from+columns, len(q.pawns)), top: top}
		for i, h := range q.holds {
			if h.pair[0] < r.to {
				r.lanes = append(r.lanes, lane{h, b.barsOf(&s, h, r, i > 0)})
			}
		}
		s.rows = append(s.rows, r)
		top += s.groundHeight() + float32(len(r.lanes))*s.laneHeight() + s.pad()
	}
	s.box.H = top
	return s
}

func (b *Board) wordStrip(s *strip) {
	w := b.style.Words
	args := words.Args{"Square": s.square.Track()}
	s.title = w.N("board.strip.square", len(s.pawns), args)
	if hasQueues(b.shown.Rules()) && b.shown.Board().Marked(s.square) {
		s.title, s.freeLabel, s.heldLabel = w.N("board.strip.bench", len(s.pawns), args), w.T("board.strip.free"), w.T("board.strip.held")
	}
	if len(s.holds) > 0 {
		pair, freed := s.holds[0].pair, s.nextFreed()
		id := "board.strip.frees-many"
		if freed <= 2 {
			id = []string{"board.strip.frees-one", "board.strip.frees-two"}[freed-1]
		}
		advice := w.T(id, words.Args{"A": pair[0] + 1, "B": pair[1] + 1, "First": s.free + 1, "Last": s.free + freed})
		s.advice = scene.Font{Size: s.em}.Wrap(advice, s.box.W-3*s.pad()-s.mapSize())
	}
	s.header = max(s.mapSize(), float32(int(1.3*s.em))*float32(1+len(s.advice)))
}

// barsOf words a hold's runs as fully as each has room for.
func (b *Board) barsOf(s *strip, h hold, r row, later bool) []bar {
	var bars []bar
	for i := r.from; i < r.to; i++ {
		switch last := len(bars) - 1; {
		case h.mustLeave[i] == 0:
		case last >= 0 && h.mustLeave[i] == h.mustLeave[i-1]:
			bars[last].to++
		default:
			bars = append(bars, bar{from: i, to: i + 1})
		}
	}
	w, font := b.style.Words, scene.Font{Size: s.em, Bold: true}
	for i := range bars {
		count, room := h.mustLeave[bars[i].from], float32(bars[i].to-bars[i].from)*s.pitch-4
		named := w.N("board.strip.colour-leaves", count, words.Args{"Colour": b.holdersName(s, h)})
		texts := []string{named, w.N("board.strip.leaves", count), strconv.Itoa(count)}
		if later {
			texts = append([]string{w.T("board.strip.and", words.Args{"Also": named})}, texts...)
		}
		for _, text := range texts {
			bars[i].text, bars[i].locked = text, font.Width(text)+s.laneHeight() <= room
			if font.Width(text) <= room {
				break
			}
		}
	}
	return bars
}

// holdersName names a hold's colour, or both if partners count as one.
func (b *Board) holdersName(s *strip, h hold) string {
	w, rules, seat := b.style.Words, b.shown.Rules(), s.pawns[h.pair[0]].Seat()
	name := w.Colour(seat)
	if rules.Teams == engine.TeamFriends {
		for partner := range (rules.Side(seat) &^ engine.SeatsOf(seat)).All() {
			name += "/" + w.Colour(partner)
		}
	}
	return name
}

// span returns the part of a row that lies under some of its pawns, as high as their ground.
func (s *strip) span(r *row, from, to int) scene.Box {
	return scene.Box{X: s.box.X + s.pad() + s.pitch*float32(from-r.from), Y: s.box.Y + r.top, W: s.pitch * float32(to-from), H: s.groundHeight()}
}

// pawnBox returns where the pawn at an index of the queue stands.
func (s *strip) pawnBox(index int) scene.Box {
	column := s.span(&s.rows[index/s.rows[0].to], index, index+1)
	column.CutBottom(s.pad(), 0)
	return scene.Around(column.CutBottom(s.size, 0).Middle(), s.size, s.size).Shift(s.besideNumber()/2, 0)
}

// besideNumber is the width of a number that stands beside its pawn.
func (s *strip) besideNumber() float32 {
	if s.freeLabel == "" || s.numberHeight() > 0 {
		return 0
	}
	return 1.2 * s.em
}

// pawnAt returns the pawn in whose column a point lies.
func (s *strip) pawnAt(at fyne.Position) engine.PawnSet {
	for _, r := range s.rows {
		for i := r.from; i < r.to; i++ {
			column := s.span(&r, i, i+1)
			if column.H += float32(len(r.lanes)) * s.laneHeight(); column.Contains(at) {
				return engine.PawnsOf(s.pawns[i])
			}
		}
	}
	return 0
}

func (b *Board) drawStrip(p *scene.Painter, s *strip) {
	theme := &b.style.Theme
	p.Shape(s.box, scene.Shape{Fill: theme.Raised, Stroke: theme.Accent, Width: 1, Radius: s.pad()})
	header := s.box.Inset(s.pad())
	header = header.CutTop(s.header, 0)
	b.drawMap(p, s, scene.Around(header.CutLeft(s.mapSize(), s.pad()).Middle(), s.mapSize(), s.mapSize()))
	line := float32(int(1.3 * s.em))
	header = scene.Around(header.Middle(), header.W, line*float32(1+len(s.advice)))
	p.Text(s.title, header.CutTop(line, 0), scene.Font{Size: s.em, Bold: true, Ink: theme.Text}.Fitted(s.title, header.W))
	for _, text := range s.advice {
		p.Text(text, header.CutTop(line, 0), scene.Font{Size: s.em, Ink: theme.Text})
	}
	for i := range s.rows {
		r := &s.rows[i]
		b.drawGround(p, s, r, r.from, min(s.free, r.to), s.freeLabel, theme.Board.Rim, theme.Board.Ink)
		b.drawGround(p, s, r, max(s.free, r.from), r.to, s.heldLabel, theme.Board.Ink, theme.Board.Rim)
		b.drawLanes(p, s, r)
	}
	for i, pawn := range s.pawns {
		if !b.pawns[pawn].moving {
			b.drawUnderPawn(p, pawn, s.pawnBox(i))
		}
	}
	for i, pawn := range s.pawns {
		if !b.pawns[pawn].moving {
			b.drawPawn(p, pawn, s.pawnBox(i))
		}
	}
}

// drawMap shows where on the board a strip's square is.
func (b *Board) drawMap(p *scene.Painter, s *strip, box scene.Box) {
	theme, options := b.style.Theme, art.OptionsFor(b.shown.Rules(), b.shown.Board().Seats())
	options.Bottom, options.Numbers = b.style.Bottom, false
	frame := int(options.Board)*engine.MaxSeats + int(options.Bottom)
	p.Picture(b.sprite(p, "map", frame, box.W, func(px int) *image.RGBA { return art.Board(px, theme, options) }), box, 0.8)
	at := b.cell(Spot{Square: s.square}).Centre
	dot := scene.Around(box.Pos().AddXY(float32(at.X)*box.W, float32(at.Y)*box.H), 0.36*box.W, 0.36*box.W)
	p.Shape(dot, scene.Shape{Fill: theme.Board.Ink, Stroke: theme.Board.Rim, Width: 0.2 * dot.W, Radius: scene.Round})
}

// drawGround draws what some pawns of a row stand on, with its label and their numbers.
func (b *Board) drawGround(p *scene.Painter, s *strip, r *row, from, to int, text string, fill, ink color.NRGBA) {
	if from >= to {
		return
	}
	ground := s.span(r, from, to)
	p.Shape(ground, scene.Shape{Fill: fill})
	if text == "" {
		return
	}
	band := ground.CutTop(s.bandHeight(), 0)
	font := centred(s.em, ink)
	if font.Width(text) > band.W {
		text = b.style.Words.T("board.strip.held-short")
		if from < s.free {
			text = s.freeLabel
		}
	}
	p.Text(text, band, font.Fitted(text, band.W))
	for i := from; i < to; i++ {
		box, number := s.pawnBox(i), strconv.Itoa(i+1)
		if beside := s.besideNumber(); beside > 0 {
			box.X, box.W = box.X-beside, beside
		} else {
			box = scene.Box{X: s.span(r, i, i+1).X, Y: ground.Y, W: s.pitch, H: s.numberHeight()}
		}
		p.Text(number, box, font.Fitted(number, box.W))
	}
}

func (b *Board) drawLanes(p *scene.Painter, s *strip, r *row) {
	theme, height := &b.style.Theme, s.laneHeight()
	whole := s.span(r, r.from, r.to)
	middleOf := func(lane int) float32 { return whole.Bottom() + (float32(lane)+0.5)*height + 1 }
	// Each pair hangs from its pawns, and its stems pass behind the lanes above.
	for i, l := range r.lanes {
		for _, member := range l.pair {
			if member >= r.from && member < r.to {
				foot := s.pawnBox(member)
				p.Bar(fyne.NewPos(foot.Middle().X, foot.Bottom()), fyne.NewPos(foot.Middle().X, middleOf(i)), theme.Seats[s.pawns[member].Seat()].Main, 0.22*height)
			}
		}
	}
	for i, l := range r.lanes {
		colours, y := theme.Seats[s.pawns[l.pair[0]].Seat()], middleOf(i)
		start := whole.X
		if l.pair[0] >= r.from {
			start = s.pawnBox(l.pair[0]).Middle().X
		}
		p.Bar(fyne.NewPos(start, y), fyne.NewPos(whole.Right()-2, y), colours.Main, 0.22*height)
		for _, member := range l.pair {
			if side := min(height-1, s.pitch); member >= r.from && member < r.to {
				p.Picture(b.emblem(p, s.pawns[member].Seat(), side), scene.Around(fyne.NewPos(s.pawnBox(member).Middle().X, y), side, side), 1)
			}
		}
		for _, run := range l.bars {
			box := s.span(r, run.from, run.to)
			box = scene.Around(fyne.NewPos(box.Middle().X, y), box.W-2, height-2)
			p.Shape(box, scene.Shape{Fill: colours.Main, Radius: 0.2 * height})
			font := centred(s.em, colours.OnMain)
			if run.locked {
				box = scene.Around(box.Middle(), font.Width(run.text)+box.H+1, box.H)
				p.Picture(b.sprite(p, "padlock", 0, box.H, art.Padlock), box.CutLeft(box.H, 0), 1)
			}
			p.Text(run.text, box, font)
		}
	}
}
