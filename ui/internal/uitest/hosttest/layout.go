package hosttest

import (
	"strings"

	"fyne.io/fyne/v2/canvas"

	"parcheesi/resources"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

// Cramped is Spanish in the largest text, with which [Rig.CheckFit] tries every language. Give it to [New].
func Cramped(s *settings.Settings) { s.Language, s.TextSize = "es", settings.LargestText }

// Shrink makes the window as small as a screen can get, under the menu bar.
func (r *Rig) Shrink() {
	size := r.Window.Content().MinSize()
	r.Resize(size.Width, size.Height)
}

// CheckFit fails the test for text that is cut short, squeezed or missing an
// argument, and for a control outside the window that no scrolling reaches.
// With the largest text it checks every language.
func (r *Rig) CheckFit() {
	r.t.Helper()
	r.checkFit()
	if was := r.Settings.Get(); was.TextSize == settings.LargestText {
		for _, language := range resources.Languages() {
			if string(language) != was.Language {
				r.Settings.Update(func(s *settings.Settings) { s.Language = string(language) })
				r.checkFit()
			}
		}
		r.Settings.Update(func(s *settings.Settings) { s.Language = was.Language })
	}
}

func (r *Rig) checkFit() {
	r.t.Helper()
	for _, text := range Find[*kit.Text](r) {
		if size := text.Size(); text.String() != "" && (text.Elided() || text.HeightFor(size.Width) > size.Height+1) {
			r.t.Errorf("%q does not fit in %v", text, size)
		}
	}
	for _, line := range Find[*canvas.Text](r) {
		if strings.Contains(line.Text, "<no value>") {
			r.t.Errorf("%q lacks an argument", line.Text)
		}
	}
	window := r.Window.Canvas().Size()
	for _, control := range Find[Named](r) {
		r.Kit().ScrollTo(control)
		corner := r.App.Driver().AbsolutePositionForObject(control)
		if end := corner.Add(control.Size()); corner.X < 0 || corner.Y < 0 || end.X > window.Width || end.Y > window.Height {
			r.t.Errorf("%q is out of the window, from %v to %v", control.Name(), corner, end)
		}
	}
}

// Choose clicks the option of a choice that stands beside a label.
func (r *Rig) Choose(label, option string) {
	r.t.Helper()
	found, before := false, 0
	for _, text := range r.Texts() {
		if found = found || text == label; !found && text == option {
			before++
		}
	}
	if !found {
		r.t.Fatalf("no %q among %q", label, r.Texts())
	}
	r.TapNth(option, before)
}
