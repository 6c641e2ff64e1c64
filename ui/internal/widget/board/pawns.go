package board

import (
	"image"
	"slices"
	"strconv"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// pawns is the pawns as they are on screen right now.
type pawns struct {
	*view
	figures [engine.MaxPawns]figure
	// unsettled holds the squares that the move being shown leaves or reaches.
	unsettled []Spot
	// dragged holds the pawn that the pointer carries, if there is one.
	dragged engine.PawnSet
}

// figure is a pawn as it is on screen right now.
type figure struct {
	art.Disc
	// lift and jump are heights above the board, in its own size.
	lift, jump float32
	held       bool
	// moving is set while it travels, and resizing also while it makes room for another.
	moving, resizing bool
	// flight is the pawn's way back to its nest, and gesture its dance.
	flight, gesture *motion.Playing
	pose            art.Pose
}

// legible is the smallest pawn, in the widget's units, that has room for a padlock.
const legible = 14

// tiny reports whether a pawn is so small that a dot of its colour shows more than its figure.
func (ps *pawns) tiny(box scene.Box) bool {
	return box.W < max(10, 0.36*ps.length(ps.layout.PieceSize()))
}

func (ps *pawns) pawnBox(pawn engine.Pawn) scene.Box {
	return ps.disc(ps.figures[pawn].Centre, ps.figures[pawn].Size)
}

// drawRestingPawns draws what lies under any of them first, so that no glow covers a neighbour.
func (ps *pawns) drawRestingPawns(p *scene.Painter) {
	resting := seated(&ps.shown)
	for pawn := range resting.All() {
		if ps.figures[pawn].moving {
			resting &^= engine.PawnsOf(pawn)
		} else {
			ps.drawUnderPawn(p, pawn, ps.pawnBox(pawn))
		}
	}
	for pawn := range resting.All() {
		ps.drawPawn(p, pawn, ps.pawnBox(pawn))
	}
}

func (ps *pawns) drawMovingPawns(p *scene.Painter) {
	for pawn := range seated(&ps.shown).All() {
		if f, box := &ps.figures[pawn], ps.pawnBox(pawn); f.moving {
			ps.drawPiece(p, "shadow", 0, box, true, max(0.3, 1-f.lift/2), art.PieceShadow)
			ps.drawPawn(p, pawn, box.Inset(-0.2*min(f.lift, 1)*box.W).Shift(0, -f.lift*box.H))
		}
	}
}

// drawUnderPawn draws a pawn's shadow, and what says that it can move or would be captured.
func (ps *pawns) drawUnderPawn(p *scene.Painter, pawn engine.Pawn, box scene.Box) {
	theme, resizing := ps.style.Theme, ps.figures[pawn].resizing
	switch {
	case ps.marks.victims().Has(pawn):
		ps.drawPiece(p, "capture", 0, box, resizing, 1, func(px int) *image.RGBA { return art.CaptureMark(px, theme) })
	case (ps.marks.Movable | ps.marks.Selected).Has(pawn):
		ps.drawPiece(p, "halo", 0, box, resizing, 1, func(px int) *image.RGBA { return art.Halo(px, theme) })
	case ps.tiny(box):
	case ps.shown.Square(pawn) == ps.shown.Board().Entry(pawn.Seat()):
		// On its own colour it would be lost without a pale mat.
		p.Shape(box.Inset(-0.06*box.W), scene.Shape{Fill: theme.Board.Rim, Stroke: theme.Seat(pawn.Seat()).Dark, Width: 1, Radius: scene.Round})
	default:
		ps.drawPiece(p, "shadow", 0, box, resizing, 1, art.PieceShadow)
	}
}

// drawPawn draws a pawn in a box, on its team's base if it has one.
// Only the base's edge has the team's colour, since a dark pawn would be lost on black or grey.
func (ps *pawns) drawPawn(p *scene.Painter, pawn engine.Pawn, box scene.Box) {
	f, opacity := &ps.figures[pawn], float32(1)
	if ps.dragged.Has(pawn) {
		opacity = 0.35
	}
	if colours := ps.style.Theme.Seat(pawn.Seat()); ps.tiny(box) {
		p.Shape(box, scene.Shape{Fill: scene.Faded(colours.Main, opacity), Stroke: ps.style.Theme.Board.Ink, Width: 0.5, Radius: scene.Round})
		return
	}
	if ps.shown.Rules().Teams != engine.NoTeams {
		team, edge := ps.teamColours(pawn.Seat())
		base := box.Within(ps.reach(p))
		p.Shape(base, scene.Shape{Fill: team, Stroke: edge, Width: 1, Radius: scene.Round})
		p.Shape(base.Inset(0.11*base.W), scene.Shape{Fill: ps.style.Theme.Board.Rim, Radius: scene.Round})
		if ps.shape() == art.CounterShape {
			box = box.Inset(0.08 * box.W)
		}
	}
	pose := f.pose
	if f.held && pose == art.Upright {
		pose = art.Held
	}
	ps.drawFigure(p, pawn.Seat(), pose, box.Shift(0, -f.jump*box.H), f.moving || f.resizing, opacity)
	if f.held && box.W >= legible && !f.resizing {
		side := 0.5 * box.W
		p.Picture(ps.sprite(p, "padlock", 0, side, art.Padlock), scene.Box{X: box.Right() - side, Y: box.Bottom() - side, W: side, H: side}, 1)
	}
}

// reach returns where the painter may draw just now.
func (ps *pawns) reach(p *scene.Painter) scene.Box {
	if p.Clip.W > 0 {
		return p.Clip
	}
	return p.Bounds()
}

func (ps *pawns) drawCounts(p *scene.Painter) {
	for _, c := range ps.places.counts {
		if !slices.Contains(ps.unsettled, c.spot) {
			ps.drawCount(p, ps.disc(c.Centre, c.Size), c.pawns)
		}
	}
}

func (ps *pawns) drawCount(p *scene.Painter, box scene.Box, pawns int) {
	materials := &ps.style.Theme.Board
	p.Shape(box, scene.Shape{Fill: materials.Ink, Stroke: materials.Rim, Width: max(1, 0.05*box.W), Radius: 0.22 * box.W})
	label(p, strconv.Itoa(pawns), box, 0.8, materials.Rim)
}

func first(pawns engine.PawnSet) engine.Pawn {
	for pawn := range pawns.All() {
		return pawn
	}
	return 0
}
