package rulebook

import (
	"image"
	"image/draw"
	"sync"

	"fyne.io/fyne/v2"
	"github.com/fogleman/gg"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/lesson"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
)

// CloseUps paints close-ups of the lessons' first positions. They share one
// empty board, which is what takes the time.
type CloseUps struct {
	mutex sync.Mutex
	key   boardKey
	board *image.RGBA
}

type boardKey struct {
	pixels  int
	theme   themes.ID
	options art.BoardOptions
}

// Of returns the picture of a lesson, which fills its room.
func (p *CloseUps) Of(k *kit.Kit, course lesson.Course, index int) fyne.CanvasObject {
	look, corner := k.Theme, float64(k.Radius()/k.Zoom)/150
	return k.Picture("lesson-"+string(course.Key(index)), func(width, height int) image.Image {
		rounded := gg.NewContext(width, height)
		rounded.DrawRoundedRectangle(0, 0, float64(width), float64(height), corner*float64(height))
		rounded.Fill()
		picture := image.NewRGBA(image.Rect(0, 0, width, height))
		view := p.paint(picture.Rect.Size(), look, &course.Lessons()[index])
		draw.DrawMask(picture, picture.Rect, view, view.Rect.Min, rounded.Image(), image.Point{}, draw.Src)
		return picture
	})
}

func (p *CloseUps) emptyBoard(pixels int, look themes.Theme, options art.BoardOptions) *image.RGBA {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if key := (boardKey{pixels, look.ID, options}); key != p.key {
		p.key, p.board = key, art.Board(pixels, look, options)
	}
	return p.board
}

// paint returns the part of the board around a lesson's view, with its pawns and the learner's dice.
func (p *CloseUps) paint(size image.Point, look themes.Theme, shown *lesson.Lesson) *image.RGBA {
	step := &shown.Steps[0]
	options := art.OptionsFor(step.Start.Rules(), step.Start.Board().Seats())
	// shareShown is how much of the board's height a picture shows: more where the squares are large.
	shareShown := max(0.25, 5*options.Layout().PieceSize())
	pixels := max(int(float64(size.Y)/shareShown), size.X)
	middle := inPixels(options.Layout().Cell(lesson.Learner, shown.View.Square).Centre, pixels)
	corner := image.Pt(max(0, min(middle.X-size.X/2, pixels-size.X)), max(0, min(middle.Y-size.Y/2, pixels-size.Y)))
	view := image.NewRGBA(image.Rectangle{corner, corner.Add(size)})
	draw.Draw(view, view.Rect, p.emptyBoard(pixels, look, options), corner, draw.Src)

	for pawn, place := range board.PlacesOf(options.Layout(), &step.Start.Position) {
		box := art.PieceBox(place)
		if at, side := inPixels(box.Min, pixels), int(box.Dx()*float64(pixels)); image.Rect(0, 0, side, side).Add(at).Overlaps(view.Rect) {
			stamp(view, at, art.PieceShadow(side))
			stamp(view, at, art.Piece(side, look, engine.Pawn(pawn).Seat(), art.ShapeFor(step.Start.Rules()), art.Upright))
		}
	}
	var faces []engine.Face
	for _, roll := range step.Rolls {
		faces = append(faces, roll.Faces()...)
	}
	side := min(size.Y/3, size.X/5)
	for i, face := range faces {
		at := image.Pt(corner.X+side/8+i*side, view.Rect.Max.Y-side-side/8)
		stamp(view, at, art.Die(side, dice.Ivory, int(face)))
	}
	return view
}

func inPixels(at art.Point, board int) image.Point {
	return image.Pt(int(at.X*float64(board)), int(at.Y*float64(board)))
}

func stamp(onto *image.RGBA, at image.Point, sprite *image.RGBA) {
	draw.Draw(onto, sprite.Rect.Add(at), sprite, image.Point{}, draw.Over)
}
