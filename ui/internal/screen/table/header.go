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

func svgIcon(name, path string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg",
		[]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24"><path d="`+path+`"/></svg>`))
}

var (
	dieIcon = svgIcon("die", `M7 3H17Q21 3 21 7V17Q21 21 17 21H7Q3 21 3 17V7Q3 3 7 3Z
M8 6Q6 6 6 8T8 10T10 8T8 6Z M12 10Q10 10 10 12T12 14T14 12T12 10Z M16 14Q14 14 14 16T16 18T18 16T16 14Z`)
	handIcon = svgIcon("hand", `M7 13V5.5Q7 4.2 8.2 4.2T9.4 5.5V11H10.2V3.3Q10.2 2 11.4 2T12.6 3.3V11H13.4V4.3Q13.4 3 14.6 3T15.8 4.3V11.5H16.6V7.3
Q16.6 6 17.8 6T19 7.3V16Q19 22 13 22Q9.5 22 7.5 19L3.3 13Q2.6 11.8 3.6 11.2T5.5 11.6Z`)
	faceIcon = svgIcon("face", `M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22S2 17.5 2 12S6.5 2 12 2Z
M8.5 7.5Q7 7.5 7 9.2T8.5 11T10 9.2T8.5 7.5Z M15.5 7.5Q14 7.5 14 9.2T15.5 11T17 9.2T15.5 7.5Z M6.5 13.5Q7.5 18.5 12 18.5T17.5 13.5Z`)
)

// buildHeader names the game, over a subtitle if there is one, between the ways out of it.
func buildHeader(s sitting, subtitle string, actions host.Actions) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	button := func(icon fyne.Resource, name string, act func()) fyne.CanvasObject {
		if act == nil {
			return nil
		}
		return k.IconButton(icon, name, act).NoFocus()
	}
	name, leave := rulebook.Name(w, s.rules(), s.game().Setup().RulesName), button(theme.HomeIcon(), w.T("table.button.home"), s.host.To(host.Start))
	if s.occasion.Title != nil {
		name = s.occasion.Title()
	}
	if s.occasion.Subtitle != nil {
		subtitle = strings.TrimPrefix(subtitle+" · "+s.occasion.Subtitle(), " · ")
	}
	if s.occasion.Back != nil {
		leave = button(theme.NavigateBackIcon(), w.T("common.back"), s.occasion.Back)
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
	return k.Row(2,
		leave,
		kit.Grow(k.Pad(4, 0, kit.Middle(title))),
		button(dieIcon, w.T("table.button.dice"), actions.Dice),
		button(theme.HelpIcon(), w.T("table.button.rules"), actions.Rules),
		button(theme.SettingsIcon(), w.T("table.button.settings"), s.host.To(host.Settings)),
	)
}
