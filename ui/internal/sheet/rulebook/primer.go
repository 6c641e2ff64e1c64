package rulebook

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// mainRules is how many of a course's first lessons teach what matters most.
const mainRules = 3

// OpenPrimer shows a game's three main rules as pictures, for someone who has never played it.
func OpenPrimer(h *host.Host, preset engine.Preset) {
	var pictures CloseUps
	course := lesson.For(preset)
	h.Open(func(m *kit.Modal) kit.Sheet {
		k, w := h.Kit(), Words(h.Words(), course.Rules())
		cards := k.Columns(14)
		for i, each := range course.Lessons()[:mainRules] {
			id := "lessons.lesson." + each.ID
			cards.Add(kit.Grow(k.Column(4,
				k.Sized(0, 170, pictures.Of(k, course, i)), k.TextOfSize(w.T(id+".title"), 18).Bold().Centre(), k.Text(w.T(id+".about")).Centre(),
			)))
		}
		return kit.Sheet{
			Title: w.T("rules.primer.title", words.Args{"Name": w.Preset(preset.String())}), Body: k.Pad(0, 6, cards), Width: 860,
			Buttons: []fyne.CanvasObject{k.Primary(w.T("rules.primer.play"), m.Close).Large().WithIcon(theme.MediaPlayIcon())},
		}
	})
}
