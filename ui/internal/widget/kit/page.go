package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// pageWidth keeps a page's lines readable in a very wide window.
const pageWidth = 1280

// Page returns a whole screen: a bar with a way back, the title and any tools,
// then the body, which gets all the room left, then a footer, which may be nil.
func (k *Kit) Page(title string, back func(), body, footer fyne.CanvasObject, tools ...fyne.CanvasObject) *Box {
	top := k.Row(10, k.IconButton(theme.NavigateBackIcon(), k.Words.T("common.back"), back).Raised(), Grow(k.Title(title)))
	top.Add(tools...)
	page := k.Column(0, k.bar(8, top), k.stripe(), Grow(k.Pad(22, 0, k.narrowed(body))))
	if footer != nil {
		page.Add(k.Rule(), k.bar(12, footer))
	}
	return page
}

func (k *Kit) narrowed(content fyne.CanvasObject) *Box {
	const anyHeight = 1 << 16
	return k.Centred(pageWidth*k.TextScale, anyHeight, content)
}

func (k *Kit) bar(margin float32, content fyne.CanvasObject) *Box {
	return Layers(canvas.NewRectangle(k.Theme.Panel), k.Pad(22, margin, k.narrowed(content)))
}

// stripe is a line in the seats' colours.
func (k *Kit) stripe() *Box {
	stripe := k.Columns(0)
	for _, seat := range k.Theme.Seats {
		stripe.Add(Grow(canvas.NewRectangle(seat.Main)))
	}
	return k.Sized(0, 3, stripe)
}
