package lessons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
)

// pictureAspect is the width of a lesson's picture over its height.
const pictureAspect = 2

// wide gives a picture the height that goes with its width.
type wide struct {
	widget.BaseWidget
	picture fyne.CanvasObject
}

func newWide(picture fyne.CanvasObject) *wide {
	w := &wide{picture: picture}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wide) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(w.picture) }
func (w *wide) NaturalWidth() float32               { return 0 }
func (w *wide) HeightFor(width float32) float32     { return float32(int(width / pictureAspect)) }

type pictures struct{ rulebook.CloseUps }

func (p *pictures) of(k *kit.Kit, at place) fyne.CanvasObject { return p.Of(k, at.course, at.index) }
