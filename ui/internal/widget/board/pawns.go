package board

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/scene"
)

// legible is the smallest pawn, in the widget's units, that has room for a padlock.
const legible = 14

// tiny reports whether a pawn is so small that a dot of its colour shows more than its figure.
func (b *Board) tiny(box scene.Box) bool { return box.W < max(10, 0.36*b.length(b.layout.PieceSize())) }

func (b *Board) pawnBox(pawn engine.Pawn) scene.Box {
	return b.disc(b.pawns[pawn].Centre, b.pawns[pawn].Size)
}

// drawRestingPawns draws what lies under any of them first, so that no glow covers a neighbour.
func (b *Board) drawRestingPawns(p *scene.Painter) {
	resting := seated(&b.shown)
	for pawn := range resting.All() {
		if b.pawns[pawn].moving {
			resting &^= engine.PawnsOf(pawn)
		} else {
			b.drawUnderPawn(p, pawn, b.pawnBox(pawn))
		}
	}
	for pawn := range resting.All() {
		b.drawPawn(p, pawn, b.pawnBox(pawn))
	}
}

func (b *Board) drawMovingPawns(p *scene.Painter) {
	for pawn := range seated(&b.shown).All() {
		if f, box := &b.pawns[pawn], b.pawnBox(pawn); f.moving {
			b.drawPiece(p, "shadow", 0, box, true, max(0.3, 1-f.lift/2), art.PieceShadow)
			b.drawPawn(p, pawn, box.Inset(-0.2*min(f.lift, 1)*box.W).Shift(0, -f.lift*box.H))
		}
	}
}

// drawUnderPawn draws a pawn's shadow, and what says that it can move or would be captured.
func (b *Board) drawUnderPawn(p *scene.Painter, pawn engine.Pawn, box scene.Box) {
	theme, resizing := b.style.Theme, b.pawns[pawn].resizing
	switch {
	case b.marks.victims().Has(pawn):
		b.drawPiece(p, "capture", 0, box, resizing, 1, func(px int) *image.RGBA { return art.CaptureMark(px, theme) })
	case (b.marks.Movable | b.marks.Selected).Has(pawn):
		b.drawPiece(p, "halo", 0, box, resizing, 1, func(px int) *image.RGBA { return art.Halo(px, theme) })
	case !b.tiny(box):
		b.drawPiece(p, "shadow", 0, box, resizing, 1, art.PieceShadow)
	}
}

// drawPawn draws a pawn in a box, on its team's base if it has one.
func (b *Board) drawPawn(p *scene.Painter, pawn engine.Pawn, box scene.Box) {
	f, opacity := &b.pawns[pawn], float32(1)
	if b.pointer.dragging.Has(pawn) {
		opacity = 0.35
	}
	if colours := b.style.Theme.Seat(pawn.Seat()); b.tiny(box) {
		p.Shape(box, scene.Shape{Fill: scene.Faded(colours.Main, opacity), Stroke: b.style.Theme.Board.Ink, Width: 0.5, Radius: scene.Round})
		return
	}
	if b.shown.Rules().Teams != engine.NoTeams {
		team, edge := b.teamColours(pawn.Seat())
		p.Shape(box.Within(b.reach(p)), scene.Shape{Fill: team, Stroke: edge, Width: 1, Radius: scene.Round})
		if b.shape() == art.CounterShape {
			box = box.Inset(0.08 * box.W)
		}
	}
	pose := f.pose
	if f.held && pose == art.Upright {
		pose = art.Held
	}
	b.drawFigure(p, pawn.Seat(), pose, box.Shift(0, -f.jump*box.H), f.moving || f.resizing, opacity)
	if f.held && box.W >= legible && !f.resizing {
		side := 0.5 * box.W
		p.Picture(b.sprite(p, "padlock", 0, side, art.Padlock), scene.Box{X: box.Right() - side, Y: box.Bottom() - side, W: side, H: side}, 1)
	}
}

// reach returns where the painter may draw just now.
func (b *Board) reach(p *scene.Painter) scene.Box {
	if p.Clip.W > 0 {
		return p.Clip
	}
	return p.Bounds()
}

func (b *Board) drawFigure(p *scene.Painter, seat engine.Seat, pose art.Pose, box scene.Box, resizing bool, opacity float32) {
	shape := b.shape()
	frame := (int(shape)*int(art.PoseCount)+int(pose))*engine.MaxSeats + int(seat)
	b.drawPiece(p, "piece", frame, box, resizing, opacity, func(px int) *image.RGBA {
		return art.Piece(px, b.style.Theme, seat, shape, pose)
	})
}

// drawPiece draws a sprite that belongs around a piece's box. While the box changes
// with each frame, one picture is stretched rather than many painted.
func (b *Board) drawPiece(p *scene.Painter, name string, frame int, box scene.Box, resizing bool, opacity float32, paint func(px int) *image.RGBA) {
	size := box.W
	if resizing {
		size = 1.2 * b.length(b.layout.PieceSize())
	}
	around := scene.Around(box.Middle(), art.PieceSpan*box.W, art.PieceSpan*box.W)
	p.Picture(b.sprite(p, name, frame, art.PieceSpan*size, paint), around, opacity)
}

func (b *Board) shape() art.Shape {
	switch b.style.Pieces {
	case settings.Pawns:
		return art.PawnShape
	case settings.Counters:
		return art.CounterShape
	}
	return art.ShapeFor(b.shown.Rules())
}

// teamColours returns the white, black or grey of a seat's team, which differ without colour too, and an ink for it.
func (b *Board) teamColours(seat engine.Seat) (team, ink color.NRGBA) {
	materials, rules := &b.style.Theme.Board, b.shown.Rules()
	switch slices.Collect(rules.Side(seat).All())[0] {
	case engine.Yellow:
		return materials.Rim, materials.Ink
	case engine.Blue:
		return materials.Ink, materials.Rim
	}
	return scene.Mix(materials.Ink, materials.Rim, 0.55), materials.Ink
}

func (b *Board) drawDragged(p *scene.Painter) {
	for pawn := range b.pointer.dragging.All() {
		size := 1.2 * b.length(b.layout.PieceSize())
		b.drawFigure(p, pawn.Seat(), art.Upright, scene.Around(b.pointer.at, size, size), true, 1)
	}
}

func (b *Board) drawCounts(p *scene.Painter) {
	for _, c := range b.places.counts {
		if !slices.Contains(b.unsettled, c.spot) {
			b.drawCount(p, b.disc(c.Centre, c.Size), c.pawns)
		}
	}
}

func (b *Board) drawCount(p *scene.Painter, box scene.Box, pawns int) {
	materials := &b.style.Theme.Board
	p.Shape(box, scene.Shape{Fill: materials.Ink, Stroke: materials.Rim, Width: max(1, 0.05*box.W), Radius: 0.22 * box.W})
	label(p, strconv.Itoa(pawns), box, 0.8, materials.Rim)
}

// label writes a few characters in a box, at up to a share of its height.
func label(p *scene.Painter, text string, box scene.Box, share float32, ink color.NRGBA) {
	p.Text(text, box, centred(p.Snap(share*box.H), ink).Fitted(text, 0.86*box.W))
}

func centred(size float32, ink color.NRGBA) scene.Font {
	return scene.Font{Size: size, Bold: true, Ink: ink, Align: fyne.TextAlignCenter}
}
