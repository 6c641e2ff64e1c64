package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/scene"
)

// banner says whose turn it is and what to do, on their colour. A click on it is the main action.
type banner struct {
	widget.BaseWidget
	host   *host.Host
	layer  *scene.Layer
	status status
	faces  *cast.Faces
	onTap  func()
}

func newBanner(h *host.Host, faces *cast.Faces) *banner {
	b := &banner{host: h, faces: faces}
	b.layer = scene.NewLayer(b, b.draw).InBackground(h.Do)
	b.ExtendBaseWidget(b)
	return b
}

func (b *banner) CreateRenderer() fyne.WidgetRenderer { return b.layer }

func (b *banner) Tapped(*fyne.PointEvent) { b.onTap() }

// Inscription implements [kit.Inscribed].
func (b *banner) Inscription() []string { return []string{b.status.headline, b.status.detail} }

func (b *banner) show(s status) {
	if s != b.status {
		b.status = s
		b.layer.Redraw()
	}
}

func (b *banner) draw(p *scene.Painter) {
	k, s := b.host.Kit(), b.status
	colours, box := k.Theme.Seat(s.seat), p.Bounds()
	p.Shape(box, scene.Shape{Fill: colours.Main, Radius: k.Radius() + k.Px(4)})
	box = box.Inset(k.Px(5))
	box.CutLeft(k.Px(7), 0)
	box.CutRight(k.Px(7), 0)
	// The words grow with the banner, to be read from across a room.
	headline := scene.Font{Size: p.Snap(min(max(k.Em(27), box.W/14), 0.33*box.H)), Bold: true, Ink: colours.OnMain}
	detail := scene.Font{Size: p.Snap(min(max(k.Em(16), box.W/24), 0.21*box.H)), Ink: colours.OnMain}

	if box.H > 0.6*box.W {
		side := min(0.62*box.W, 0.46*box.H)
		box.CutTop(k.Px(10), 0)
		drawCameo(p, k.Theme, s.seat, b.faces[s.seat], scene.Around(box.CutTop(side, 0).Middle(), side, side), false)
		headline.Align, detail.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
		headline.Size, detail.Size = p.Snap(box.W/8), p.Snap(max(detail.Size, box.W/15))
	} else {
		side := whole(min(0.92*box.H, 0.26*box.W))
		drawCameo(p, k.Theme, s.seat, b.faces[s.seat], scene.Around(box.CutLeft(side, k.Px(10)).Middle(), side, side), false)
	}

	// The headline shrinks first, since the detail is small already.
	for heightOf(s.headline, headline, box.W)+heightOf(s.detail, detail, box.W) > box.H && detail.Size > 10 {
		headline.Size--
		if headline.Size < 1.2*detail.Size {
			detail.Size--
		}
	}
	top, bottom := heightOf(s.headline, headline, box.W), heightOf(s.detail, detail, box.W)
	box = scene.Around(box.Middle(), box.W, min(box.H, top+bottom)+1)
	p.Paragraph(s.headline, box.CutTop(top+0.5, 0), headline)
	p.Paragraph(s.detail, box, detail)
}

// heightOf returns the height of a text that is wrapped to a width.
func heightOf(text string, font scene.Font, width float32) float32 {
	if text == "" {
		return 0
	}
	return float32(len(font.Wrap(text, width))) * font.Leading()
}
