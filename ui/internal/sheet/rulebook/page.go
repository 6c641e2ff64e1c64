package rulebook

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Open shows the rules page as a sheet. The name is that of the house rules, or empty.
func Open(h *host.Host, rules engine.Rules, name string) *kit.Modal {
	return h.Open(func(*kit.Modal) kit.Sheet {
		k, w := h.Kit(), Words(h.Words(), rules)
		body, marked := k.Column(16), 0
		for _, topic := range Topics() {
			lines := linesOf(w, rules, topic)
			if len(lines) == 0 {
				continue
			}
			text := k.Column(6, k.Section(topic.Name(w)))
			for _, line := range lines {
				text.Add(line.view(k))
				if line.house {
					marked++
				}
			}
			body.Add(k.Columns(14, k.Column(0, topic.Picture(k, 56)), kit.Grow(text)))
		}
		lead := w.T("rules.summary." + rules.Base.String())
		if marked > 0 {
			lead = w.N("rules.differs", marked, words.Args{"Preset": w.Preset(rules.Base.String())})
		}
		return kit.Sheet{
			Title:  w.T("rules.title", words.Args{"Name": Name(w, rules, narrate.Printable(name))}),
			Header: k.Text(lead).Colour(k.Theme.Muted), Body: body, Width: 760,
		}
	})
}

func (l line) view(k *kit.Kit) fyne.CanvasObject {
	if !l.house {
		return k.Columns(8, k.Text("•").Bold().Colour(k.Theme.Accent), kit.Grow(k.Text(l.text)))
	}
	tag := k.Row(0, k.Tag(k.Words.T("rules.house"), k.Theme.Accent, k.Theme.OnAccent))
	return k.Columns(10, k.Sized(3, 0, canvas.NewRectangle(k.Theme.Accent)), kit.Grow(k.Column(2, tag, k.Text(l.text))))
}

// Picture returns a small illustration of the topic.
func (t Topic) Picture(k *kit.Kit, side float32) fyne.CanvasObject {
	return k.Sprite("topic "+string(t), side, func(px int) *image.RGBA {
		switch t {
		case aim:
			return art.Pawn(px, k.Theme, engine.Yellow, art.Upright)
		case table:
			return art.Pawn(px, k.Theme, engine.Blue, art.Upright)
		case enter:
			return art.Die(px, dice.Ivory, 5)
		case capture:
			return art.Pawn(px, k.Theme, engine.Red, art.Toppled)
		case blockade:
			return art.Pawn(px, k.Theme, engine.Blue, art.Held)
		case bonus:
			return art.Pawn(px, k.Theme, engine.Green, art.LeanRight)
		case again:
			return art.Die(px, dice.Ruby, 6)
		}
		return art.Die(px, dice.Sapphire, 3)
	})
}
