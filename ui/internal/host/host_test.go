package host_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/themes"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

// diary is a screen of two buttons that notes what happens to it.
type diary struct {
	*hosttest.Rig
	notes []string
}

func (d *diary) note(what string) func() { return func() { d.notes = append(d.notes, what) } }

func (d *diary) Build() fyne.CanvasObject {
	d.note("build")()
	k := d.Kit()
	return k.Column(8, k.Button("first", d.note("first")), k.Button("second", d.note("second")),
		k.Text(strings.Repeat("wide", 200)))
}

func (d *diary) Enter() { d.Kit().FocusFirst(d.Window.Content()) }
func (d *diary) Leave() { d.note("leave")() }

func (d *diary) SheetsChanged(open bool) {
	d.note(map[bool]string{true: "covered", false: "uncovered"}[open])()
}

func showDiary(t *testing.T) *diary {
	d := &diary{Rig: hosttest.New(t)}
	d.Show(d)
	d.notes = nil
	return d
}

func (d *diary) want(t *testing.T, notes ...string) {
	t.Helper()
	if !slices.Equal(d.notes, notes) {
		t.Errorf("got %q, want %q", d.notes, notes)
	}
}

func TestASheetTrapsTheFocusAndEscapeGivesItBack(t *testing.T) {
	d := showDiary(t)
	d.Press(fyne.KeyDown)
	d.Confirm(kit.Question{Title: "Sure?", Yes: "Yes", Risky: true}, d.note("yes"))
	var visited []string
	for range 4 {
		visited = append(visited, d.Focused())
		d.Press(fyne.KeyTab)
	}
	if want := []string{"Cancel", "Yes", "Close", "Cancel"}; !slices.Equal(visited, want) {
		t.Errorf("Tab visits %q", visited)
	}
	d.Press(fyne.KeyEscape, fyne.KeySpace)
	d.want(t, "covered", "uncovered", "second")
}

func TestAHeldKeyActsOnce(t *testing.T) {
	d := showDiary(t)
	d.Press(fyne.KeyReturn)
	d.Repeat(fyne.KeyReturn)
	d.want(t, "first")
}

func TestAChangeOfLookRebuildsTheScreenAndKeepsTheFocus(t *testing.T) {
	d := showDiary(t)
	d.Tap("second")
	d.Settings.Update(func(s *settings.Settings) { s.Volume = 1 })
	d.Settings.Update(func(s *settings.Settings) { s.Theme = themes.Wood })
	d.Resize(2560, 1500)
	d.Press(fyne.KeySpace)
	d.want(t, "second", "build", "build", "second")
	if d.Theme().ID != themes.Wood || d.Kit().Zoom != 2 {
		t.Errorf("the theme is %s at zoom %v", d.Theme().ID, d.Kit().Zoom)
	}
}

func TestContentNeverForcesTheWindowWider(t *testing.T) {
	if got := showDiary(t).Window.Content().MinSize().Width; got != settings.MinWidth {
		t.Errorf("the window needs %v", got)
	}
}

func TestANoticeGoesByItselfAndAWarningStaysUntilEscape(t *testing.T) {
	d := showDiary(t)
	d.Notify("saved")
	d.Warn("disk", "full")
	d.Warn("disk", "still full")
	d.Advance(time.Minute)
	if d.Shows("saved") || !d.Shows("still full") || len(d.Notices()) != 1 {
		t.Errorf("the notices are %v", d.Notices())
	}
	d.Press(fyne.KeyEscape)
	if d.Shows("full") {
		t.Error("Escape left the warning")
	}
}

func TestShowingAnotherScreenClosesTheSheetsAndLeavesOnce(t *testing.T) {
	d := showDiary(t)
	d.Tell("Title", "Text")
	d.Show(nil)
	d.want(t, "covered", "leave")
	if d.SheetOpen() {
		t.Error("a sheet is still open")
	}
}

func TestAScreenEndsAtTheWindowsEdgeAfterTheMenuBarHasGrown(t *testing.T) {
	r := hosttest.New(t)
	content := r.Window.Content()
	r.Window.Resize(fyne.NewSize(1920, 1080))
	content.Move(fyne.NewPos(0, 11)) // as the desktop driver does when the zoom reaches the menu bar
	r.Advance(time.Second)
	if bottom := content.Position().Y + content.Size().Height; bottom != 1080 {
		t.Errorf("the screen ends at %v", bottom)
	}
}
