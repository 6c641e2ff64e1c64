package table

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
)

var faceIcon = fyne.NewStaticResource("face.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24">
<path d="M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22S2 17.5 2 12S6.5 2 12 2Z M8.5 7.5Q7 7.5 7 9.2T8.5 11T10 9.2T8.5 7.5Z
M15.5 7.5Q14 7.5 14 9.2T15.5 11T17 9.2T15.5 7.5Z M6.5 13.5Q7.5 18.5 12 18.5T17.5 13.5Z"/></svg>`))

// studyButtons are those of a lesson's or a puzzle's header, which has no pause to keep them in.
func (t *gameScreen) studyButtons() []fyne.CanvasObject {
	k, w := t.host.Kit(), t.words()
	buttons := []fyne.CanvasObject{
		k.IconButton(theme.HelpIcon(), w.T("table.button.rules"), t.Actions().Rules).NoFocus(),
		k.IconButton(theme.SettingsIcon(), w.T("table.button.settings"), t.host.To(host.Settings)).NoFocus(),
	}
	if t.occasion.Back == nil {
		buttons = append(buttons, k.IconButton(theme.HomeIcon(), w.T("table.button.home"), t.host.To(host.Start)).NoFocus())
	}
	return buttons
}

// buildHeader names the game, over a subtitle if there is one, between an occasion's way back and some buttons.
func buildHeader(s sitting, subtitle string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	k, w, setup := s.host.Kit(), s.words(), s.game().Setup()
	name, header := rulebook.Name(w, setup.Rules, setup.RulesName), k.Row(2)
	if s.occasion.Title != nil {
		name = s.occasion.Title()
	}
	if s.occasion.Subtitle != nil {
		subtitle = strings.TrimPrefix(subtitle+" · "+s.occasion.Subtitle(), " · ")
	}
	if s.occasion.Back != nil {
		header.Add(k.IconButton(theme.NavigateBackIcon(), w.T("common.back"), s.occasion.Back).NoFocus())
	}
	const longName = 18
	heading := k.TextOfSize(name, 17).Lines(1)
	if utf8.RuneCountInString(name) > longName {
		heading = k.TextOfSize(name, 13).Lines(2)
	}
	title := k.Column(0, heading.Bold())
	if subtitle != "" {
		title.Add(k.TextOfSize(subtitle, 11).Colour(k.Theme.Muted).Lines(1))
	}
	header.Add(kit.Grow(k.Pad(4, 0, kit.Middle(title))))
	header.Add(buttons...)
	return header
}
