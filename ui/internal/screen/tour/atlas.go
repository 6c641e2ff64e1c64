package tour

import (
	"image"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/tour"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/media/art/island"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// Sizes on the map, in its units.
const (
	stopSize     = 7.6
	starSize     = 3.3
	pawnSize     = 13
	residentSize = 10.5
)

// residents are the cast at home, each in the land whose stages it hosts.
var residents = []struct {
	land   tour.Land
	animal cast.Animal
	at     island.Point
}{
	{tour.Meadow, cast.Penguin, island.Point{X: .215, Y: .905}},
	{tour.Pond, cast.Frog, island.Point{X: .535, Y: .895}},
	{tour.Village, cast.Elephant, island.Point{X: .795, Y: .725}},
	{tour.Grove, cast.Beaver, island.Point{X: .64, Y: .48}},
	{tour.Canyon, cast.Cat, island.Point{X: .335, Y: .50}},
	{tour.Volcano, cast.Owl, island.Point{X: .445, Y: .255}},
}

// journey is what the map shows of a player.
type journey struct {
	tour.Progress
	// favourite is the player's favourite colour.
	favourite engine.Seat
	chosen    int
	// walked is where the pawn is on the road, in stages.
	walked float64
}

// atlas is the map. It is for the pointer: the keys choose a stage on its card.
type atlas struct {
	widget.BaseWidget
	layer   *scene.Layer
	sprites scene.Sprites
	theme   themes.Theme
	ground  fyne.CanvasObject
	journey *journey
	onTap   func(index int)
	pointed int
}

const noStage = -1

func newAtlas(k *kit.Kit, shown *journey, tapped func(index int)) *atlas {
	look, corner := k.Theme, float64(k.Radius()/k.Zoom)/4
	a := &atlas{theme: look, journey: shown, onTap: tapped, pointed: noStage}
	a.ground = k.Picture("island", func(width, height int) image.Image {
		return island.Paint(width, height, corner*island.Unit(float64(width), float64(height)), look)
	})
	a.layer = scene.NewLayer(a, a.draw)
	a.ExtendBaseWidget(a)
	return a
}

func (a *atlas) CreateRenderer() fyne.WidgetRenderer { return a.layer }

// frame returns the part of the widget that the island fills, and the map's unit.
func (a *atlas) frame() (box scene.Box, unit float32) {
	room := a.Size()
	width, height := min(room.Width, island.Widest*room.Height), min(room.Height, room.Width/island.Narrowest)
	box = scene.Around(fyne.NewPos(room.Width/2, room.Height/2), width, height)
	return box, float32(island.Unit(float64(width), float64(height)))
}

// around returns the square of so many units about a place.
func (a *atlas) around(at island.Point, size float32) scene.Box {
	box, unit := a.frame()
	return scene.Around(fyne.NewPos(box.X+box.W*float32(at.X), box.Y+box.H*float32(at.Y)), size*unit, size*unit)
}

func (a *atlas) stop(index int) scene.Box { return a.around(island.Road(float64(index)), stopSize) }

func (a *atlas) sprite(p *scene.Painter, name string, box scene.Box, paint func(px int) *image.RGBA) {
	px := p.Pixels(box.W)
	p.Picture(a.sprites.Get(scene.SpriteKey{Name: name, Pixels: px}, func() *image.RGBA { return paint(px) }), box, 1)
}

func (a *atlas) draw(p *scene.Painter) {
	box, unit := a.frame()
	if unit < 1 {
		return
	}
	box.Place(a.ground)
	p.Object(a.ground)
	for _, r := range residents {
		mood := a.moodIn(r.land)
		a.sprite(p, string(r.animal)+strconv.Itoa(int(mood)), a.around(r.at, residentSize), func(px int) *image.RGBA {
			return art.Portrait(px, a.theme, r.animal, mood)
		})
	}
	for index := range tour.All() {
		a.drawStop(p, index, unit)
	}
	a.drawPawn(p, unit)
}

// moodIn has a land's resident worry once the player has come, and dance once they have been through.
func (a *atlas) moodIn(land tour.Land) cast.Mood {
	stages, reached := tour.All(), a.journey.Reached()
	switch {
	case stages[reached].Land == land:
		return cast.Worried
	case slices.ContainsFunc(stages[:reached], func(s tour.Stage) bool { return s.Land == land }):
		return cast.Dancing
	}
	return cast.Calm
}

func (a *atlas) drawStop(p *scene.Painter, index int, unit float32) {
	box, look, own := a.stop(index), a.theme, a.theme.Seat(a.journey.seat())
	stars, open := a.journey.Stars[index], index <= a.journey.Reached()
	fill, number := look.Raised, look.Text
	switch {
	case len(stars) > 0:
		fill, number = own.Main, own.OnMain
	case !open:
		box, fill, number = box.Inset(0.8*unit), look.Background, look.Muted
	}
	if index == a.pointed {
		box = box.Inset(-0.4 * unit)
	}
	if index == a.journey.chosen {
		p.Shape(box.Inset(-1.5*unit), scene.Shape{Fill: look.Board.Rim, Radius: scene.Round})
		p.Shape(box.Inset(-1.15*unit), scene.Shape{Fill: look.Focus, Radius: scene.Round})
	}
	p.Shape(box.Inset(-0.35*unit), scene.Shape{Fill: look.Board.Ink, Radius: scene.Round})
	p.Shape(box, scene.Shape{Fill: look.Board.Rim, Radius: scene.Round})
	p.Shape(box.Inset(0.45*unit), scene.Shape{Fill: fill, Radius: scene.Round})
	if float64(index) != a.journey.walked {
		p.Text(strconv.Itoa(index+1), box, scene.Font{Size: 0.46 * box.H, Bold: true, Ink: number, Align: fyne.TextAlignCenter})
	}
	if !open {
		return
	}
	for i, star := range tour.Stars() {
		aside, earned := float32(i-1), slices.Contains(stars, star)
		at := box.Middle().AddXY(0.92*starSize*unit*aside, (4.7-0.8*aside*aside)*unit)
		a.sprite(p, "star"+strconv.FormatBool(earned), scene.Around(at, starSize*unit, starSize*unit), func(px int) *image.RGBA {
			return art.Star(px, look, earned)
		})
	}
}

// drawPawn stands the pawn on its stop. Between two it hops.
func (a *atlas) drawPawn(p *scene.Painter, unit float32) {
	const hops = 3
	_, hop := math.Modf(a.journey.walked * hops)
	box := a.around(island.Road(a.journey.walked), pawnSize).Shift(0, -(3.4+3*motion.Arc(float32(hop)))*unit)
	seat := a.journey.seat()
	if a.journey.Finished() {
		a.sprite(p, "laurel"+seat.String(), box, func(px int) *image.RGBA { return art.Laurel(px, a.theme, seat) })
		return
	}
	a.sprite(p, "pawn"+seat.String(), box, func(px int) *image.RGBA { return art.Pawn(px, a.theme, seat, art.Upright) })
}

func (a *atlas) stageAt(at fyne.Position) int {
	_, unit := a.frame()
	for index := range tour.All() {
		if a.stop(index).Inset(-2 * unit).Contains(at) {
			return index
		}
	}
	return noStage
}

func (a *atlas) Tapped(tap *fyne.PointEvent) {
	if index := a.stageAt(tap.Position); index != noStage {
		a.onTap(index)
	}
}

func (a *atlas) point(index int) {
	if index != a.pointed {
		a.pointed = index
		a.layer.Redraw()
	}
}

func (a *atlas) MouseIn(event *desktop.MouseEvent)    { a.point(a.stageAt(event.Position)) }
func (a *atlas) MouseMoved(event *desktop.MouseEvent) { a.point(a.stageAt(event.Position)) }
func (a *atlas) MouseOut()                            { a.point(noStage) }

func (a *atlas) Cursor() desktop.Cursor {
	if a.pointed == noStage {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// seat returns the colour that the player has in the chosen stage, whose board may lack their favourite.
func (j *journey) seat() engine.Seat { return tour.All()[j.chosen].Seat(j.favourite) }
