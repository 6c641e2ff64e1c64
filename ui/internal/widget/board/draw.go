package board

import (
	"image"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

func (b *Board) draw(p *scene.Painter) {
	room := b.room
	if room.W == 0 {
		room = p.Bounds()
	}
	side := p.Snap(min(room.W, room.H))
	b.area = scene.Box{X: p.Snap(room.X + (room.W-side)/2), Y: p.Snap(room.Y + (room.H-side)/2), W: side, H: side}
	b.drawSurface(p)
	b.drawShelf(p)

	p.Clip = b.field()
	b.drawYards(p)
	b.drawSigns(p)
	b.drawBlockades(p)
	b.drawWays(p)
	b.drawRestingPawns(p)
	b.drawCounts(p)
	b.drawNotes(p)
	b.drawDice(p)
	b.drawBubbles(p)
	b.drawTargets(p)
	b.drawMovingPawns(p)
	b.drawOpenStrip(p)
	b.drawTip(p)
	b.drawMoment(p)
	for _, e := range b.effects {
		e.draw(p, e.age)
	}
	p.Clip = scene.Box{}
	b.drawDragged(p)
}

// drawYards lights the nest whose turn it is, and writes the names.
func (b *Board) drawYards(p *scene.Painter) {
	theme := &b.style.Theme
	for seat := range b.shown.Seats().All() {
		yard := b.layout.Yard(seat)
		if b.marks.Turn.Has(seat) {
			ring := b.disc(yard.Nest.Centre, 1.04*yard.Nest.Size).Within(b.field())
			p.Ring(b.sprite(p, "turn ring", 0, ring.W, func(px int) *image.RGBA { return art.TurnRing(px, *theme) }), ring)
		}
		b.drawFace(p, seat)
		b.drawName(p, seat)
	}
}

// drawName writes a name on a plate, unless the dice need its place. In a game of teams the
// plate is set in the team's colour, beside the partner's emblem.
func (b *Board) drawName(p *scene.Painter, seat engine.Seat) {
	theme, name := &b.style.Theme, b.marks.Names[seat]
	room, colours := b.box(b.layout.Yard(seat).Name), theme.Seat(seat)
	if name == "" || b.dice.shows(seat) && b.diceBox().Inset(2).Overlaps(room) {
		return
	}
	plate := scene.Shape{Fill: theme.Raised, Stroke: colours.Dark, Width: b.length(0.002), Radius: scene.Round}
	font := centred(b.textSize(p, 0.021), colours.Text)
	if b.marks.Turn.Has(seat) {
		plate.Fill, plate.Stroke, plate.Width, font.Ink = colours.Main, theme.Board.Rim, b.length(0.004), colours.OnMain
	}
	rules := b.shown.Rules()
	height, partners := font.Size*1.6, rules.Side(seat)&^engine.SeatsOf(seat)
	plus := 0.7 * height
	if font.Width(name)+2*height+plus > room.W {
		plus = 0
	}
	beside := (height + plus) * float32(partners.Len())
	box := scene.Around(room.Middle(), min(font.Width(name)+0.8*height+beside, max(room.W, 2.9*height+beside)), height).Within(b.field().Inset(3))
	box = b.besideFace(seat, box)
	for partner := range partners.All() {
		team, ink := b.teamColours(seat)
		p.Shape(box.Inset(-3), scene.Shape{Fill: team, Stroke: ink, Width: 1, Radius: scene.Round})
		p.Picture(b.emblem(p, partner, height), box.CutRight(height, 0), 1)
		p.Text("+", box.CutRight(plus, 0), centred(font.Size, ink))
	}
	p.Shape(box, plate)
	p.Text(name, box.Inset(height/6), font)
}

func (b *Board) emblem(p *scene.Painter, seat engine.Seat, size float32) *image.RGBA {
	return b.sprite(p, "emblem", int(seat), size, func(px int) *image.RGBA { return art.Emblem(px, b.style.Theme, seat) })
}

// drawBlockades fills each blockaded square with the stripes of a road barrier, in the colours that hold it.
func (b *Board) drawBlockades(p *scene.Painter) {
	for left := b.blockades(); left != 0; {
		spot := b.spotOf(first(left))
		var owners []engine.Seat
		for _, pawn := range companyOf(&b.shown, spot) {
			if left.Has(pawn) {
				owners, left = append(owners, pawn.Seat()), left&^engine.PawnsOf(pawn)
			}
		}
		b.drawBarrier(p, b.cell(spot), owners)
	}
}

// blockades returns the pawns of the blockades that the move being shown has not just opened.
func (b *Board) blockades() engine.PawnSet {
	standing := b.shown.Blockades()
	for pawn := range standing.All() {
		if b.pawns[pawn].moving {
			standing &^= engine.PawnsOf(pawn)
		}
	}
	for pawn := range standing.All() {
		if (standing & b.shown.On(b.shown.Square(pawn))).Len() < 2 {
			standing &^= engine.PawnsOf(pawn)
		}
	}
	return standing
}

func (b *Board) drawBarrier(p *scene.Painter, cell art.Cell, owners []engine.Seat) {
	theme := &b.style.Theme
	b.fillCell(p, cell, 0, scene.Mix(theme.Board.Rim, theme.Seat(owners[0]).Main, 0.15))
	if cell.Round {
		b.outlineCell(p, cell, b.pieces(0.14), theme.Seat(owners[0]).Main)
		return
	}
	const stripes = 5
	depth := 0.13 * cell.Along
	for _, edge := range []float64{-1, 1} {
		along := edge * (cell.Along - depth) / 2
		at := func(stripe int) art.Point { return onCell(cell, cell.Across*(float64(stripe)/stripes-0.5), along) }
		p.Bar(b.point(at(0)), b.point(at(stripes)), theme.Board.Ink, b.length(depth))
		for i := 0; i < stripes; i += 2 {
			p.Bar(b.point(at(i)), b.point(at(i+1)), theme.Seat(owners[i*len(owners)/stripes]).Main, b.length(depth))
		}
	}
}

func (b *Board) spotOf(pawn engine.Pawn) Spot { return spotOf(pawn.Seat(), b.shown.Square(pawn)) }

func first(pawns engine.PawnSet) engine.Pawn {
	for pawn := range pawns.All() {
		return pawn
	}
	return 0
}
