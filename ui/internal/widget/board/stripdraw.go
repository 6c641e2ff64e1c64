package board

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

func (sh *shelf) drawStrip(p *scene.Painter, s *strip) {
	theme := &sh.style.Theme
	p.Shape(s.box, scene.Shape{Fill: theme.Raised, Stroke: theme.Accent, Width: 1, Radius: s.pad()})
	header := s.box.Inset(s.pad())
	header = header.CutTop(s.header, 0)
	sh.drawMap(p, s, scene.Around(header.CutLeft(s.mapSize(), s.pad()).Middle(), s.mapSize(), s.mapSize()))
	line := float32(int(1.3 * s.em))
	header = scene.Around(header.Middle(), header.W, line*float32(1+len(s.advice)))
	p.Text(s.title, header.CutTop(line, 0), scene.Font{Size: s.em, Bold: true, Ink: theme.Text}.Fitted(s.title, header.W))
	for _, text := range s.advice {
		p.Text(text, header.CutTop(line, 0), scene.Font{Size: s.em, Ink: theme.Text})
	}
	for i := range s.rows {
		r := &s.rows[i]
		sh.drawGround(p, s, r, r.from, min(s.free, r.to), s.freeLabel, theme.Board.Rim, theme.Board.Ink)
		sh.drawGround(p, s, r, max(s.free, r.from), r.to, s.heldLabel, scene.Mix(theme.Board.Ink, theme.Board.Rim, 0.24), theme.Board.Rim)
		sh.drawLanes(p, s, r)
	}
	for i, pawn := range s.pawns {
		if !sh.pawns.figures[pawn].moving {
			sh.pawns.drawUnderPawn(p, pawn, s.pawnBox(i))
		}
	}
	for i, pawn := range s.pawns {
		if !sh.pawns.figures[pawn].moving {
			sh.pawns.drawPawn(p, pawn, s.pawnBox(i))
		}
	}
}

// drawMap shows where on the board a strip's square is.
func (sh *shelf) drawMap(p *scene.Painter, s *strip, box scene.Box) {
	theme, options := sh.style.Theme, art.OptionsFor(sh.shown.Rules(), sh.shown.Board().Seats())
	options.Bottom = sh.layout.Bottom()
	key := scene.SpriteKey{Name: "map", Variant: fmt.Sprint(theme.ID, options), Pixels: p.Pixels(box.W)}
	p.Picture(sh.slowSprite(key, 0, func() []*image.RGBA { return []*image.RGBA{art.Board(key.Pixels, theme, options)} }), box, 0.8)
	at := sh.cell(Spot{Square: s.square}).Centre
	dot := scene.Around(box.Pos().AddXY(float32(at.X)*box.W, float32(at.Y)*box.H), 0.36*box.W, 0.36*box.W)
	p.Shape(dot, scene.Shape{Fill: theme.Board.Ink, Stroke: theme.Board.Rim, Width: 0.2 * dot.W, Radius: scene.Round})
}

// drawGround draws what some pawns of a row stand on, with its label and their numbers.
func (sh *shelf) drawGround(p *scene.Painter, s *strip, r *row, from, to int, text string, fill, ink color.NRGBA) {
	if from >= to {
		return
	}
	ground := s.span(r, from, to)
	p.Shape(ground, scene.Shape{Fill: fill})
	if text == "" {
		return
	}
	for i := from + 1; i < to && from >= s.free; i += 2 {
		column := s.span(r, i, i+1)
		column.CutTop(s.bandHeight(), 0)
		p.Shape(column, scene.Shape{Fill: scene.Mix(fill, ink, 0.16)})
	}
	band := ground.CutTop(s.bandHeight(), 0)
	font := centred(s.em, ink)
	if font.Width(text) > band.W {
		text = sh.style.Words.T("board.strip.held-short")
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
			box = scene.Box{X: s.span(r, i, i+1).X, Y: ground.Y, W: s.pitch, H: 1.15 * s.em}
		}
		p.Text(number, box, font.Fitted(number, box.W))
	}
}

func (sh *shelf) drawLanes(p *scene.Painter, s *strip, r *row) {
	theme, height := &sh.style.Theme, s.lineHeight()
	whole := s.span(r, r.from, r.to)
	middleOf := func(lane int) float32 { return whole.Bottom() + r.lanes[lane].top + r.lanes[lane].height/2 + 1 }
	// Every other held pawn's column is shaded down through the lanes, since it is read downward.
	for i := max(s.free, r.from) + 1; i < r.to; i += 2 {
		column := s.span(r, i, i+1)
		column.Y, column.H = column.Bottom(), r.below+2
		p.Shape(column, scene.Shape{Fill: scene.Mix(theme.Raised, theme.Text, 0.18)})
	}
	// Each holder hangs from its lane, and its stem passes behind the lanes above.
	for i, l := range r.lanes {
		for _, member := range slices.Concat(l.pair[:], l.others) {
			if member >= r.from && member < r.to {
				foot := s.pawnBox(member)
				p.Bar(fyne.NewPos(foot.Middle().X, foot.Bottom()), fyne.NewPos(foot.Middle().X, middleOf(i)), theme.Seat(s.pawns[member].Seat()).Main, 0.22*height)
			}
		}
	}
	for i, l := range r.lanes {
		colours, y := theme.Seat(s.pawns[l.pair[0]].Seat()), middleOf(i)
		start := whole.X
		if l.pair[0] >= r.from {
			start = s.pawnBox(l.pair[0]).Middle().X
		}
		p.Bar(fyne.NewPos(start, y), fyne.NewPos(whole.Right()-2, y), colours.Main, 0.22*height)
		for _, member := range l.pair {
			if side := min(height-1, s.pitch); member >= r.from && member < r.to {
				p.Picture(sh.emblem(p, s.pawns[member].Seat(), side), scene.Around(fyne.NewPos(s.pawnBox(member).Middle().X, y), side, side), 1)
			}
		}
		for _, run := range l.bars {
			box := s.span(r, run.from, run.to)
			box = scene.Around(fyne.NewPos(box.Middle().X, y), box.W-2, l.height-2)
			p.Shape(box, scene.Shape{Fill: colours.Main, Stroke: theme.Board.Ink, Width: 1, Radius: 0.2 * height})
			font, leading := centred(run.size, colours.OnMain), 1.1*run.size
			box = scene.Around(box.Middle(), box.W, leading*float32(len(run.lines)))
			for _, line := range run.lines {
				p.Text(line, box.CutTop(leading, 0), font.Fitted(line, box.W-2))
			}
		}
		for _, member := range l.others {
			if side := 0.45 * height; member >= r.from && member < r.to {
				at := fyne.NewPos(s.pawnBox(member).Middle().X, y-l.height/2)
				p.Picture(sh.emblem(p, s.pawns[member].Seat(), side), scene.Around(at, side, side), 1)
			}
		}
	}
}
