package board

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

func (b *Board) draw(p *scene.Painter) {
	side := p.Snap(min(p.Size.Width, p.Size.Height))
	b.area = scene.Box{X: p.Snap((p.Size.Width - side) / 2), Y: p.Snap((p.Size.Height - side) / 2), W: side, H: side}
	b.drawSurface(p)
	b.drawNames(p)
	b.drawWays(p)
	b.drawGates(p)
	for _, pawn := range b.backToFront() {
		b.drawPawn(p, pawn, b.standOf(pawn))
	}
	b.drawCrowdSizes(p)
	b.drawNotes(p)
	b.drawBubbles(p)
	if f, open := b.openFan(); open {
		b.drawFan(p, f)
	}
	b.drawPointers(p)
	b.drawTip(p)
	b.drawDragged(p)
	for _, e := range b.effects {
		e.draw(p, e.age)
	}
}

func (b *Board) standOf(pawn engine.Pawn) stand { return stand{b.pawns[pawn].at, b.pawns[pawn].scale} }

// backToFront orders the seated pawns so that nearer ones, and those in the air, cover the others.
func (b *Board) backToFront() []engine.Pawn {
	var pawns []engine.Pawn
	for seat := range b.shown.Seats().All() {
		pawns = slices.AppendSeq(pawns, seat.Pawns().All())
	}
	depth := func(pawn engine.Pawn) float64 {
		f := &b.pawns[pawn]
		if f.moving {
			return 2 + f.at.Y
		}
		return f.at.Y + f.at.X/1000
	}
	slices.SortFunc(pawns, func(x, y engine.Pawn) int { return cmp.Compare(depth(x), depth(y)) })
	return pawns
}

func (b *Board) drawPawn(p *scene.Painter, pawn engine.Pawn, s stand) {
	f, theme := &b.pawns[pawn], b.style.Theme
	box := b.scaledBox(art.PawnBox(s.at), s)
	// A pawn on its way keeps its full-size picture, rather than have one painted for each frame.
	size := box.W
	if s.scale != 1 && b.animator.Busy() {
		size = b.length(art.PawnSprite)
	}
	height, opacity := f.lift+f.jump, float32(1)
	if b.marks.Selected.Has(pawn) {
		height += 0.22
	}
	if b.pointer.dragging.Has(pawn) {
		opacity = 0.35
	}
	p.Picture(b.sprite(p, "shadow", 0, size, art.Shadow), box, opacity*max(0.3, 1-height/2))
	raised := box.Shift(0, -height*b.length(art.PawnWidth))
	if b.marks.Movable.Has(pawn) {
		p.Picture(b.sprite(p, "glow", 0, size, func(px int) *image.RGBA { return art.Glow(px, theme) }), raised, opacity)
	}
	pose := f.pose
	if f.held && pose == art.Upright {
		pose = art.Held
	}
	p.Picture(b.pawnPicture(p, pawn.Seat(), pose, size), raised, opacity)
}

func (b *Board) pawnPicture(p *scene.Painter, seat engine.Seat, pose art.Pose, size float32) *image.RGBA {
	return b.sprite(p, "pawn", int(pose)*engine.SeatCount+int(seat), size, func(px int) *image.RGBA {
		return art.Pawn(px, b.style.Theme, seat, pose)
	})
}

func (b *Board) drawDragged(p *scene.Painter) {
	for pawn := range b.pointer.dragging.All() {
		size := b.length(art.PawnSprite)
		box := scene.Around(b.pointer.at, size, size).Shift(0, -0.1*size)
		p.Picture(b.pawnPicture(p, pawn.Seat(), art.Upright, size), box, 1)
	}
}

// drawGates puts a gate across each blockade, on the side from which pawns come.
func (b *Board) drawGates(p *scene.Painter) {
	var drawn []Spot
	for pawn := range b.shown.Blockades().All() {
		spot := Spot{pawn.Seat(), b.shown.Square(pawn)}
		if slices.Contains(drawn, spot) || !b.stillStands(spot) {
			continue
		}
		// Of two blockades on one bench, the second has its gate on the far side.
		side := float32(0.56)
		if spot.Square.OnTrack() && slices.ContainsFunc(drawn, func(s Spot) bool { return s.Square == spot.Square }) {
			side = -side
		}
		drawn = append(drawn, spot)
		b.drawGate(p, spot, side)
	}
}

// stillStands reports whether a blockade has not just lost a pawn to the move in progress.
func (b *Board) stillStands(spot Spot) bool {
	standing := 0
	for pawn := range (b.shown.On(spot.Square) & spot.Seat.Pawns()).All() {
		if !b.pawns[pawn].moving {
			standing++
		}
	}
	return standing >= 2
}

func (b *Board) drawGate(p *scene.Painter, spot Spot, side float32) {
	square := b.box(art.SquareRect(spot.Seat, spot.Square))
	long := b.length(1.12 * art.SquareLong)
	vertical, frame := square.H > square.W, int(spot.Seat)
	// Pawns are taller than a square, so a gate behind them would be hidden.
	box := scene.Around(square.Middle(), long, long*art.GateDepth).Shift(0, side*square.H)
	if vertical {
		frame += engine.SeatCount
		if b.crowded(spot.Square) {
			side *= 1.3 // clear of the pawns that have stepped out of the row
		}
		box = scene.Around(square.Middle(), long*art.GateDepth, long).Shift(-1.15*side*square.W, 0)
	}
	p.Picture(b.sprite(p, "gate", frame, long, func(px int) *image.RGBA {
		return art.Gate(px, b.style.Theme, spot.Seat, vertical)
	}), box, 1)
}

// drawNames writes each name on a plate at the foot of its nest, and lights the nest whose turn it is.
func (b *Board) drawNames(p *scene.Painter) {
	theme := &b.style.Theme
	for seat := range b.shown.Seats().All() {
		colours, corner := theme.Seats[seat], b.box(art.SquareRect(seat, engine.Nest))
		plate := scene.Shape{Fill: theme.Raised, Stroke: colours.Dark, Width: b.length(0.002), Radius: scene.Round}
		font := scene.Font{Size: b.textSize(p, 0.021), Bold: true, Ink: colours.Text, Align: fyne.TextAlignCenter}
		if b.marks.Turn.Has(seat) {
			p.Shape(b.disc(art.NestCentre(seat), 2.06*art.NestRadius), scene.Shape{Stroke: theme.Board.Rim, Width: b.length(0.008), Radius: scene.Round})
			plate.Fill, plate.Stroke, plate.Width, font.Ink = colours.Main, theme.Board.Rim, b.length(0.004), colours.OnMain
		}
		if name := b.marks.Names[seat]; name != "" {
			height := font.Size * 1.75
			box := scene.Around(corner.Middle(), min(font.Width(name)+1.4*height, 0.92*corner.W), height)
			box.Y = corner.Bottom() - height - b.length(0.012)
			p.Shape(box, plate)
			p.Text(name, box.Inset(height/3), font)
		}
	}
}

// textSize returns a font size that grows with the board and with the player's setting.
func (b *Board) textSize(p *scene.Painter, share float64) float32 {
	return p.Snap(max(11, b.length(share)) * max(1, b.style.TextScale))
}
